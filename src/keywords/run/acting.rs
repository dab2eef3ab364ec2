//! What all acting steps share: reach the control, act once, and judge what the application then shows.

use std::time::Instant;

use super::{StepRun, milliseconds};
use crate::journal::FailureKind;
use crate::page::bridge::unless_gone;
use crate::page::{Aimed, Cause, Control, Moment, Search, Stop};

impl StepRun<'_> {
    pub(crate) async fn reach(&mut self, search: &mut Search) -> Result<(Control, Aimed), Stop> {
        self.timer.is_reaching = !self.facts.has_acted;
        // Boxed, because every action holds several of these, and an unoptimised build copies them on the stack.
        let found = Box::pin(self.page.find_usable(search, &mut self.timer)).await;
        self.timer.is_reaching = false;
        let (control, aimed) = found?;
        self.note_found(&control);
        Box::pin(self.note_aim(search, (control, aimed))).await
    }

    /// Clicks what `reach` gave. If the page moved under the pointer, it heard nothing, and is looked at again.
    pub(crate) async fn press(
        &mut self,
        search: &mut Search,
        (mut control, mut aimed): (Control, Aimed),
    ) -> Result<Control, Stop> {
        self.look_before_following(&control).await?;
        loop {
            self.begin_action().await?;
            if aimed.click(1).await? {
                return Ok(control);
            }
            if self.timer.is_spent() {
                let message = format!("{} kept moving away from the pointer.", search.query);
                return Err(Stop::repairable(FailureKind::NotActionable, message));
            }
            (control, aimed) = self.reach(search).await?;
        }
    }

    pub(crate) async fn reach_and_press(&mut self, search: &mut Search) -> Result<Control, Stop> {
        let reached = self.reach(search).await?;
        self.press(search, reached).await
    }

    pub(crate) async fn settle(&mut self, cause: Cause) -> Result<(), Stop> {
        let began = Instant::now();
        self.timer.restart(self.page.settings.resolve_timeout);
        let settled = self.page.settle(&mut self.timer, cause).await;
        self.facts.timings.settle_ms += milliseconds(began.elapsed());
        settled
    }

    /// Ends an action: waits for the application, and judges what it shows.
    pub(crate) async fn conclude(&mut self, control: Option<&Control>) -> Result<(), Stop> {
        self.settle(Cause::Action).await?;
        self.page.begin_picture().await;
        self.require_session().await?;
        let judged = self.judge_finally().await;
        if let Some(control) = control {
            Box::pin(self.note_afterwards(control)).await;
        }
        judged
    }

    /// An action that a sign-in page answers is not known to have worked.
    pub(crate) async fn require_session(&self) -> Result<(), Stop> {
        if self.facts.label.as_ref().is_some_and(|label| self.page.oracle.is_about_signing_out(label))
            || self.page.is_signing_out()
        {
            return Ok(());
        }
        match unless_gone(self.page.is_sign_in_page(Moment::AfterAction).await)? {
            Some(true) => Err(Stop {
                repairable: self.next.is_some(),
                ..Stop::new(FailureKind::SignedOut, "A sign-in page answered this step, so it may not have been done.")
            }),
            _ => Ok(()),
        }
    }
}
