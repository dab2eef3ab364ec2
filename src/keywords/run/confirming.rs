//! Reads back what a step entered. What cannot be read back has not been confirmed.

use crate::browser::Fault;

use super::StepRun;
use super::formatting::is_formatting_of;
use crate::journal::FailureKind;
use crate::keywords::check::{in_words, is_in_state};
use crate::keywords::{Action, Check};
use crate::page::bridge::unless_gone;
use crate::page::keep_looking;
use crate::page::{Control, Entry, Search, Stop, Unconfirmed, WaitTimer, Want, quoted};

impl StepRun<'_> {
    /// An expected error leaves the control in any state, and a box has frozen the page.
    pub(crate) fn is_beyond_confirming(&self) -> bool {
        !self.step.expect_error.is_empty() || self.page.require_no_box().is_err()
    }

    /// While a box of the browser's freezes the page, the read-back is left to the step that answers it.
    pub(crate) fn confirm_later(&self, search: &Search) -> Result<(), Stop> {
        let entry = match (&self.step.action, self.step.action.entered_value()) {
            _ if !self.step.expect_error.is_empty() => return Ok(()),
            (Action::Check(Check { checked, .. }), _) => Entry::State(*checked),
            (_, Some(value)) if !self.has_met_secret_field => Entry::Value(value.to_owned()),
            _ => return Ok(()),
        };
        if self.next.is_none() {
            let cure = "Add a step that clicks OK or Cancel.";
            let message = format!("{} cannot be read back while the browser's box is open.\n{cure}", search.query);
            return Err(Stop::new(FailureKind::Unreadable, message));
        }
        self.page.note_unconfirmed(Some(Unconfirmed { query: search.query.clone(), entry }));
        Ok(())
    }

    /// After Cancel, the entry was not meant to stay.
    pub(crate) async fn confirm_after_box(&mut self, was_accepted: bool) -> Result<(), Stop> {
        if self.page.require_no_box().is_err() {
            return Ok(());
        }
        let earlier = self.page.note_unconfirmed(None).filter(|_| was_accepted && self.step.expect_error.is_empty());
        let Some(Unconfirmed { query, entry }) = earlier else { return Ok(()) };
        let mut search = self.page.search(query);
        let Some(control) = unless_gone(self.page.look(&mut search).await)?.flatten() else {
            return Err(self.unconfirmed(&search));
        };
        let (holds, wanted) = match &entry {
            Entry::State(checked) => (is_in_state(control.read().await?.as_ref(), *checked), in_words(*checked).into()),
            Entry::Value(value) => {
                let choice = control.read_choice().await?;
                let format = self.page.settings.formats.number;
                (
                    choice.is_some_and(|one| {
                        one.is_drawn(std::slice::from_ref(value)) || is_formatting_of(value, &one.value, format)
                    }),
                    quoted(value),
                )
            }
        };
        let fault = || Stop::check_failed(format!("{} is not {wanted}, now that the box is closed.", search.query));
        holds.then_some(()).ok_or_else(fault)
    }

    /// Asks about a control that was acted on, or about what the page has redrawn it as.
    pub(crate) async fn read_again<T>(
        &mut self,
        control: &mut Control,
        search: &mut Search,
        read: impl AsyncFn(&Control) -> Result<Option<T>, Fault>,
    ) -> Result<T, Stop> {
        let (want, mut timer) = (search.query.want, WaitTimer::new(&self.page.settings, self.step.timeout));
        timer.restart(self.page.settings.lov_confirm_timeout);
        keep_looking!(self.page, timer, |is_last| {
            if let Some(answer) = read(control).await? {
                return Ok(answer);
            }
            // A field may be redrawn as plain text.
            for now in [want, Want::Read].into_iter().take(if want == Want::Toggle { 1 } else { 2 }) {
                search.query.want = now;
                let redrawn = unless_gone(self.page.look(search).await)?.flatten();
                let is_it = |one: &Control| {
                    (now == Want::Read || !one.hides_field) && (!one.found.is_ambiguous || control.found.is_ambiguous)
                };
                if let Some(redrawn) = redrawn.filter(is_it)
                    && let Some(answer) = read(&redrawn).await?
                {
                    *control = redrawn;
                    return Ok(answer);
                }
            }
            if is_last {
                return Err(self.unconfirmed(search));
            }
        })
    }

    pub(crate) fn unconfirmed(&self, search: &Search) -> Stop {
        let cure = match self.step.action {
            Action::Check(_) => "use `click` in place of `check`",
            _ => "add `skip_confirm: true` to the step",
        };
        let message = format!(
            "{} was gone afterwards, so it could not be read back.\nIf it is meant to go, {cure}, and check the result in the next step.",
            search.query
        );
        Stop::new(FailureKind::Unreadable, message)
    }
}
