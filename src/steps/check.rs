//! `check`.

use super::{StepRun, Stop};
use crate::blueprint::Target;
use crate::journal::FailureKind;
use crate::page::{Control, Kind, Reading, Search, bridge};

impl StepRun<'_> {
    pub(super) async fn check(&mut self, target: &Target, checked: bool) -> Result<(), Stop> {
        self.facts.value_used = Some(checked.to_string());
        let mut search = self.search_for(target);
        let control = self.page.find(&mut search, &mut self.timer).await?;
        self.note_found(&control);
        let before = control.read().await?;
        if is_in_state(before.as_ref(), checked) && self.step.expect_error.is_none() {
            self.remark(format!("it was {} already", in_words(checked)));
            self.note_read(&control).await;
            return Ok(());
        }
        if control.kind == Kind::RadioButton && !checked {
            let message = format!("{} is a radio button, which only choosing another one clears.", search.query);
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
        let mut control = self.reach_and_press(&mut search).await?;
        // A box that is half ticked is two clicks from one of its states.
        if before.is_some_and(|before| before.is_mixed) {
            self.settle(crate::page::Cause::Action).await?;
            if is_in_state(control.read().await?.as_ref(), !checked) {
                control = self.reach_and_press(&mut search).await?;
            }
        }
        self.conclude(Some(&control)).await?;
        if self.is_beyond_confirming() { Ok(()) } else { self.confirm_state(control, &mut search, checked).await }
    }

    async fn confirm_state(&mut self, mut control: Control, search: &mut Search, checked: bool) -> Result<(), Stop> {
        self.timer.restart(self.page.settings.lov_confirm_timeout);
        loop {
            let is_last = self.timer.is_spent();
            let Some(reading) = self.read_again(&mut control, search, bridge::read_control).await? else {
                return Ok(());
            };
            if is_in_state(Some(&reading), checked) {
                return Ok(());
            } else if is_last {
                let message = format!("{} was clicked, and is still not {}.", search.query, in_words(checked));
                return Err(Stop::check_failed(message));
            }
            self.page.next_change().await;
        }
    }
}

pub(super) fn is_in_state(reading: Option<&Reading>, checked: bool) -> bool {
    reading.is_some_and(|reading| reading.is_checked == checked && !reading.is_mixed)
}

pub(super) fn in_words(checked: bool) -> &'static str {
    if checked { "checked" } else { "unchecked" }
}
