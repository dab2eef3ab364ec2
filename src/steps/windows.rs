//! `switch_window` and `close_window`.

use super::{StepRun, Stop};
use crate::blueprint::Window;
use crate::page::Cause;

impl StepRun<'_> {
    pub(super) async fn switch_window(&mut self, window: Window) -> Result<(), Stop> {
        self.page.require_no_box()?;
        match window {
            Window::New => self.page.follow_popup(&mut self.timer).await?,
            Window::Main => self.page.enter(None),
        }
        self.settle_and_judge().await
    }

    pub(super) async fn close_window(&mut self) -> Result<(), Stop> {
        self.page.require_no_box()?;
        self.page.close_popup().await?;
        self.settle_and_judge().await
    }

    async fn settle_and_judge(&mut self) -> Result<(), Stop> {
        self.settle(Cause::Action).await?;
        self.judge_finally().await
    }
}
