//! Scrolls a table from end to end, and captures each screenful.

use super::bridge;
use super::{Cause, Page, Stop, WaitTimer};
use crate::browser::{Fault, Frame};
use crate::screen::Screen;
use crate::screen::snapshot::ElementId;
use crate::screen::table::{Doubt, Strips, Sweep, Table, Target};

/// Far more than the longest table that is read needs. It ends a table that scrolls for ever and brings no rows.
const MOST_SCREENFULS: usize = 4000;
/// How often in a row a sweep looks again at rows that are half drawn.
const MOST_WAITS: usize = 10;
const LONGEST_SILENT_FETCH_MS: u32 = 1500;

/// Whether it moved.
pub(super) async fn scroll(frame: &Frame, Target { pane, left, top }: Target) -> Result<bool, Fault> {
    bridge::scroll_pane(pane, left, top).in_frame(frame).await
}

/// One table as it was read.
pub(super) struct Swept {
    pub sweep: Sweep,
    pub strips: Option<Strips>,
}

/// A frame and its latest capture.
pub(super) struct Sweeper<'a> {
    pub page: &'a Page,
    pub frame: &'a Frame,
    pub screen: &'a mut Screen,
}

pub(super) enum Interrupted {
    /// The table, or its document, went.
    Gone,
    Stopped(Stop),
}

impl From<Fault> for Interrupted {
    fn from(fault: Fault) -> Self {
        if fault == Fault::Gone { Self::Gone } else { Self::Stopped(fault.into()) }
    }
}

impl Page {
    pub(super) async fn let_rows_come(&self) -> Result<(), Stop> {
        self.context.action_begins();
        self.settle(&mut WaitTimer::new(&self.settings, None), Cause::Action).await
    }
}

impl Sweeper<'_> {
    fn with<T>(&self, id: ElementId, work: impl FnOnce(&Table, &[Table]) -> T) -> Result<T, Interrupted> {
        let tables = self.screen.tables();
        tables.iter().find(|table| table.id() == id).map(|table| work(table, &tables)).ok_or(Interrupted::Gone)
    }

    async fn capture_again(&mut self) -> Result<(), Interrupted> {
        let screen = self.page.capture(self.frame, None).await?;
        if screen.document != self.screen.document {
            return Err(Interrupted::Gone);
        }
        *self.screen = screen;
        Ok(())
    }

    /// False if there is nowhere to go.
    async fn scroll(&self, target: Option<Target>) -> Result<bool, Interrupted> {
        let Some(target) = target else { return Ok(false) };
        let has_moved = scroll(self.frame, target).await?;
        if has_moved {
            self.page.let_rows_come().await.map_err(Interrupted::Stopped)?;
        }
        Ok(has_moved)
    }

    async fn go(&mut self, target: Option<Target>) -> Result<bool, Interrupted> {
        let has_moved = self.scroll(target).await?;
        if has_moved {
            self.capture_again().await?;
        }
        Ok(has_moved)
    }

    pub(super) async fn read(&mut self, id: ElementId) -> Result<Swept, Interrupted> {
        let Some(mut strips) = self.with(id, |table, _| Strips::of(table))? else {
            return Ok(Swept { sweep: self.read_down(id).await?, strips: None });
        };
        let first = self.with(id, |table, _| Sweep::new(table))?;
        self.go(Some(strips.beginning())).await?;
        for _ in 0..MOST_SCREENFULS {
            let mut strip = self.read_down(id).await?;
            // A grid may draw the columns of a new strip late.
            if strip.doubt == Some(Doubt::Changed) {
                strip = self.read_down(id).await?;
            }
            let next = self.with(id, |table, _| strips.take(&strip, table))?;
            if !self.go(next).await? {
                return Ok(Swept { sweep: strips.complete(first), strips: Some(strips) });
            }
        }
        Err(endless())
    }

    async fn read_down(&mut self, id: ElementId) -> Result<Sweep, Interrupted> {
        let (mut sweep, beginning) = self.with(id, |table, _| {
            let sweep = Sweep::new(table);
            let beginning = sweep.beginning(table);
            (sweep, beginning)
        })?;
        if sweep.doubt.is_some() {
            return Ok(sweep);
        }
        self.go(Some(beginning)).await?;
        let mut waits = 0;
        for _ in 0..MOST_SCREENFULS {
            let next = self.with(id, |table, _| sweep.take(table))?;
            if sweep.doubt.is_some() {
                return Ok(sweep);
            }
            waits = if sweep.has_unfinished_rows() { waits + 1 } else { 0 };
            if (1..=MOST_WAITS).contains(&waits) {
                self.page.next_change().await;
                self.capture_again().await?;
                continue;
            }
            // A table that is drawn whole is scrolled only to see whether that brings more rows.
            let has_moved = self.scroll(next).await?;
            if has_moved
                && !(sweep.has_seen_end
                    && bridge::is_unchanged(&self.screen.about.stamp, true).in_frame(self.frame).await?)
            {
                self.capture_again().await?;
                continue;
            }
            if let Some((pane, height)) = self.with(id, |table, _| sweep.growth(table))? {
                bridge::await_growth(pane, height, LONGEST_SILENT_FETCH_MS).in_frame(self.frame).await?;
                self.page.let_rows_come().await.map_err(Interrupted::Stopped)?;
                self.capture_again().await?;
            } else {
                self.with(id, |table, tables| sweep.finish(table, tables))?;
                return Ok(sweep);
            }
        }
        Err(endless())
    }
}

fn endless() -> Interrupted {
    Interrupted::Stopped(Stop::check_failed("The table scrolls without end."))
}
