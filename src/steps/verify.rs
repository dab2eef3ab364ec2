//! `verify`, and the single checks that a wait makes too.

use super::check::{in_words, is_in_state};
use super::showing::{as_found, as_shown};
use super::{StepRun, Stop, quoted};
use crate::blueprint::Expectation;
use crate::browser::Fault;
use crate::journal::FailureKind;
use crate::page::bridge::{self, Comparison, unless_gone};
use crate::page::{Cause, Control, Moment, Search, Want};

impl StepRun<'_> {
    pub(super) async fn verify(&mut self, expectation: &Expectation) -> Result<(), Stop> {
        let (target, want, expected) = match expectation {
            Expectation::TextContains(text) => return self.verify_text(text, true).await,
            Expectation::TextAbsent(text) => return self.verify_text(text, false).await,
            Expectation::Checked { target, checked } => (target, Want::Toggle, in_words(*checked).to_owned()),
            Expectation::Equals { target, value } => (target, Want::Read, quoted(value)),
            Expectation::Contains { target, value } => (target, Want::Read, format!("a text with {}", quoted(value))),
        };
        let mut search = self.search_for(target);
        let mut found = None;
        loop {
            let is_last = self.timer.is_spent();
            let control = self.find_to_read(&mut search).await.map_err(|stop| Stop {
                // No repair may turn a value that was seen to be wrong into a pass.
                repairable: stop.repairable && (found.is_none() || stop.kind == FailureKind::SignedOut),
                ..stop
            })?;
            let comparison = match expectation {
                Expectation::Checked { checked, .. } => control.read().await?.map(|reading| Comparison {
                    value: if reading.is_mixed { "half checked" } else { in_words(reading.is_checked) }.to_owned(),
                    holds: is_in_state(Some(&reading), *checked),
                }),
                Expectation::Equals { value, .. } => compare(&control, value, false).await?,
                Expectation::Contains { value, .. } => compare(&control, value, true).await?,
                _ => None,
            };
            let holds = comparison.as_ref().is_some_and(|comparison| comparison.holds);
            found = comparison.map(|comparison| comparison.value).or(found);
            if holds || is_last {
                self.note_read(&control).await;
                self.facts.value_used = found.clone();
                self.facts.actual = found.as_deref().map(|found| match found {
                    _ if want != Want::Toggle => as_found(found),
                    "checked" => "Ticked".into(),
                    "unchecked" => "Not ticked".into(),
                    _ => "Half ticked".into(),
                });
                let found = found.unwrap_or_default();
                let found = if want == Want::Toggle { found } else { quoted(&found) };
                let message = format!("{} shows {found}, not {expected}.", search.query);
                return if holds { Ok(()) } else { Err(Stop::check_failed(message)) };
            }
            self.page.next_change().await;
        }
    }

    pub(super) async fn find_to_read(&mut self, search: &mut Search) -> Result<Control, Stop> {
        let control = self.page.find(search, &mut self.timer).await?;
        self.note_readable(&control, search).map(|()| control)
    }

    pub(super) fn note_readable(&mut self, control: &Control, search: &Search) -> Result<(), Stop> {
        self.note_found(control);
        if control.is_secret {
            let message = format!("{} is a password field, which is never read.", search.query);
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
        Ok(())
    }

    async fn verify_text(&mut self, text: &str, is_wanted: bool) -> Result<(), Stop> {
        let mut has_adopted_roots = false;
        loop {
            self.page.settle(&mut self.timer, Cause::Action).await?;
            let is_last = self.timer.is_spent();
            let is_shown = self.is_text_shown(text, &mut has_adopted_roots).await?;
            self.facts.actual = is_shown.map(as_shown);
            if is_shown == Some(true) && (is_wanted || is_last) {
                self.note_text(text).await;
            }
            if is_shown == Some(is_wanted) {
                return Ok(());
            } else if is_last {
                let (shows, waited) = (if is_wanted { "does not show" } else { "shows" }, self.timer.in_words());
                return Err(Stop::check_failed(format!("The page {shows} {}. Waited {waited}.", quoted(text))));
            }
            self.page.next_change().await;
        }
    }

    /// Absent if the page changed meanwhile. "No" is only said of the application, and once all of it has been seen.
    pub(super) async fn is_text_shown(&self, text: &str, has_adopted_roots: &mut bool) -> Result<Option<bool>, Stop> {
        self.page.require_reached()?;
        let mut is_shown = unless_gone(self.page.shows_text(text).await)?;
        if is_shown == Some(false) && !std::mem::replace(has_adopted_roots, true) {
            self.page.adopt_closed_roots().await?;
            is_shown = unless_gone(self.page.shows_text(text).await)?;
        }
        if is_shown == Some(false) {
            self.page.require_signed_in(Moment::AfterMiss).await?;
        }
        Ok(is_shown)
    }
}

/// Absent if the control has gone.
pub(super) async fn compare(control: &Control, expected: &str, may_contain: bool) -> Result<Option<Comparison>, Fault> {
    control.ask(bridge::compare_value(expected, may_contain)).await
}
