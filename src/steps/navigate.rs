//! `navigate` and `refresh`.

use super::{Reached, StepRun, Stop};
use crate::blueprint::Target;
use crate::journal::FailureKind;
use crate::page::{Cause, Query, Want, bridge};

impl StepRun<'_> {
    pub(super) async fn open(&mut self, address: &str) -> Result<(), Stop> {
        let unreadable = |error| Stop::new(FailureKind::Invalid, format!("\"{address}\" is not an address: {error}."));
        let address = self.page.base_url.join(address.trim()).map_err(unreadable)?;
        self.page.open_address(&address, &mut self.timer).await?;
        self.arrive().await
    }

    pub(super) async fn refresh(&mut self) -> Result<(), Stop> {
        self.page.reload(&mut self.timer).await?;
        self.arrive().await
    }

    /// The messages that a page opens with are no answer to an action.
    async fn arrive(&mut self) -> Result<(), Stop> {
        match self.step.expect_error.as_deref() {
            Some(expected) => self.judge(Some(expected)).await,
            None => self.page.require_no_error_page(),
        }
    }

    pub(super) async fn follow(&mut self, path: &[String], is_continued: bool) -> Result<(), Stop> {
        let query_for = |part: usize| {
            let label = path.get(part)?;
            Some(Query {
                in_menu: part > 0 || is_continued,
                opens_menu: part + 1 < path.len(),
                ..Query::new(&Target::new(label), Want::Press)
            })
        };
        for (part, query) in (0..).map_while(query_for).enumerate() {
            self.facts.reached = Reached::Part(part);
            self.timer.restart(self.page.settings.resolve_timeout);
            let mut search = self.page.search(query);
            let reached = self.reach(&mut search).await?;
            let Some(next) = query_for(part + 1) else {
                let control = self.press(&mut search, reached).await?;
                return self.conclude(Some(&control)).await;
            };
            let is_open: bool = reached.0.call(bridge::enter_group(&search.query, &next)).await?;
            if !is_open {
                self.press(&mut search, reached).await?;
                self.settle(Cause::Action).await?;
                self.judge(None).await?;
            }
        }
        Ok(())
    }
}
