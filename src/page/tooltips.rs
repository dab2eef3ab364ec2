//! Finds out what only the pointer brings up: the names of icons, and notes that are no message.

use std::time::Duration;

use super::bridge::{Aim, unless_gone};
use super::{Cause, Page, Query, Stop, WaitTimer, keep_looking, require_test_site};
use crate::browser::{Frame, Point};

const OFF_THE_PAGE: Point = Point { x: -1.0, y: -1.0 };
const SLOWEST_TOOLTIP: Duration = Duration::from_millis(1200);

/// A screen reader's name for an icon is usually its tooltip too, so such icons are tried only before a step gives up.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Tooltips {
    None,
    OfUnnamed,
    All,
}

impl Page {
    /// What they say holds until the step ends. All are read, since two may say the same.
    pub(super) async fn read_tooltips(&self, query: &Query, are_named: bool) -> Result<(), Stop> {
        let Some(seen) = unless_gone(Box::pin(self.see(query)).await)? else { return Ok(()) };
        let icons: Vec<_> = seen
            .window
            .asked(query)
            .map(|(at, screen, query)| (at, screen.icons_to_point_at(&query, are_named)))
            .collect();
        let mut has_pointed = false;
        for (at, icon) in icons.into_iter().flat_map(|(at, icons)| icons.into_iter().map(move |icon| (at, icon))) {
            let (shown, screen) = (&seen.frames[at], &seen.window.documents[at].screen);
            let Some(Some(icon)) = unless_gone(self.take(shown, screen, icon).await)? else { continue };
            let Some(Aim::At(aimed)) = unless_gone(icon.aim(false).await)? else { continue };
            if require_test_site(&shown.frame).is_err() {
                continue;
            }
            let Some((before, _)) = unless_gone(self.watch(&shown.frame, true).await)? else { continue };
            has_pointed = true;
            aimed.hover().await?;
            self.settle(&mut WaitTimer::new(&self.settings, None), Cause::Action).await?;
            let now = unless_gone(self.screen_in(&shown.frame).await)?;
            if let Some(words) = now.and_then(|now| now.tooltip_of(icon.piece, &before)) {
                self.memory().tooltips.push((screen.document.clone(), icon.piece, words));
            }
        }
        if has_pointed {
            self.move_pointer_away().await?;
        }
        Ok(())
    }

    pub(super) async fn move_pointer_away(&self) -> Result<(), Stop> {
        Ok(self.window()?.point(OFF_THE_PAGE, 0).await?)
    }

    /// Whether these words go when the pointer leaves, and come again when it is back.
    pub(crate) async fn follows_pointer(&self, words: &str) -> Result<bool, Stop> {
        let Some((frame, point)) = self.context.pointer().filter(|_| self.require_no_box().is_ok()) else {
            return Ok(false);
        };
        if !self.until_shown(&frame, words, true, Duration::ZERO).await? {
            return Ok(false);
        }
        self.move_pointer_away().await?;
        let has_gone = self.until_shown(&frame, words, false, SLOWEST_TOOLTIP).await?;
        frame.point(point, 0).await?;
        Ok(has_gone && self.until_shown(&frame, words, true, SLOWEST_TOOLTIP).await?)
    }

    async fn until_shown(&self, frame: &Frame, words: &str, is_shown: bool, limit: Duration) -> Result<bool, Stop> {
        let mut timer = WaitTimer::new(&self.settings, None);
        timer.restart(limit);
        keep_looking!(self, timer, |is_last| {
            let is_so = unless_gone(self.screen_in(frame).await)?.is_some_and(|it| it.floats_words(words) == is_shown);
            if is_so || is_last {
                return Ok(is_so);
            }
        })
    }
}
