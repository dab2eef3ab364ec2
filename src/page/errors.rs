//! What an action has made the application say.

use super::bridge::{self, unless_gone};
use super::{Page, Stop};
use crate::browser::Fault;

impl Page {
    /// Errors, requests and timers from now on are the coming action's.
    pub async fn begin_action(&self) -> Result<(), Fault> {
        let window = self.window()?;
        self.memory().answer_before = window.answer().ok().map(|status| (window.url(), status));
        self.context.action_begins();
        if window.dialog().is_none() {
            unless_gone(self.ask_all(bridge::begin_action()).await)?;
        }
        Ok(())
    }

    /// Absent if a document changed while it was being read. A page that a box has frozen shows nothing new.
    pub async fn new_errors(&self) -> Result<Option<Vec<String>>, Stop> {
        self.require_reached()?;
        let window = self.window()?;
        let answer = window.answer().ok().map(|status| (window.url(), status));
        if answer != self.memory().answer_before {
            self.require_no_error_page()?;
        }
        match self.ask_all(bridge::new_errors()).await {
            Err(Fault::Dialog(_)) => Ok(Some(Vec::new())),
            errors => Ok(unless_gone(errors)?.map(|errors| errors.concat())),
        }
    }
}
