//! What all acting steps share: reach the control, act once, and judge what the application then shows.

use std::time::Instant;

use serde::de::DeserializeOwned;

use super::{StepRun, milliseconds};
use crate::journal::FailureKind;
use crate::page::bridge::{OfControl, unless_gone};
use crate::page::{Aimed, Cause, Control, Moment, Search, Stop, Want};

impl StepRun<'_> {
    pub(crate) async fn reach(&mut self, search: &mut Search) -> Result<(Control, Aimed), Stop> {
        // Boxed, because every action holds several of these, and an unoptimised build copies them on the stack.
        let (control, aimed) = Box::pin(self.page.find_usable(search, &mut self.timer)).await?;
        self.note_found(&control);
        Box::pin(self.note_aim(search, (control, aimed))).await
    }

    /// Clicks what `reach` gave. If the page moved under the pointer, it heard nothing, and is looked at again.
    pub(crate) async fn press(
        &mut self,
        search: &mut Search,
        (mut control, mut aimed): (Control, Aimed),
    ) -> Result<Control, Stop> {
        loop {
            self.page.begin_action().await?;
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
        let judged = self.judge_finally().await;
        if let Some(control) = control {
            Box::pin(self.note_afterwards(control)).await;
        }
        judged?;
        self.require_session_to_the_end().await
    }

    /// An expected error leaves the control in any state, and a box has frozen the page.
    pub(crate) fn is_beyond_confirming(&self) -> bool {
        self.step.expect_error.is_some() || self.page.require_no_box().is_err()
    }

    /// Asks about a control that was acted on, or about what the page has redrawn it as. Absent if there is neither.
    pub(crate) async fn read_again<T: DeserializeOwned>(
        &mut self,
        control: &mut Control,
        search: &mut Search,
        call: impl Fn() -> OfControl<Option<T>>,
    ) -> Result<Option<T>, Stop> {
        if let answer @ Some(_) = control.ask(call()).await? {
            return Ok(answer);
        }
        // A field may be redrawn as plain text.
        for want in [search.query.want, Want::Read] {
            search.query.want = want;
            if let Some(redrawn) = unless_gone(self.page.look(search).await)?.flatten()
                && (want == Want::Read || !redrawn.hides_field)
            {
                *control = redrawn;
                return Ok(control.ask(call()).await?);
            } else if want == Want::Toggle {
                break;
            }
        }
        self.remark("the control was gone afterwards, so it could not be read back");
        Ok(None)
    }

    /// An action that is answered by a sign-in page was lost. Any step but the last has a successor to notice that.
    async fn require_session_to_the_end(&self) -> Result<(), Stop> {
        let is_meant = || self.facts.label.as_ref().is_some_and(|label| self.page.oracle.is_about_signing_out(label));
        if self.next.is_some() || is_meant() {
            return Ok(());
        }
        match unless_gone(self.page.is_sign_in_page(Moment::AfterLastStep).await)? {
            Some(true) => Err(Stop::new(
                FailureKind::SignedOut,
                "The application answered the last step with a sign-in page, so it may not have been done.",
            )),
            _ => Ok(()),
        }
    }
}
