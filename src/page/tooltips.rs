//! Rests the pointer on each icon that has no name, as a person does who is looking for one.

use super::bridge::{Aim, unless_gone};
use super::{Cause, Page, Query, Stop, WaitTimer, require_test_site};
use crate::browser::Point;

impl Page {
    /// What they say holds until the step ends. All are read, since two may say the same.
    pub(super) async fn read_tooltips(&self, query: &Query) -> Result<(), Stop> {
        let Some(seen) = unless_gone(Box::pin(self.see(query)).await)? else { return Ok(()) };
        let icons: Vec<_> =
            seen.window.asked(query).map(|(at, screen, query)| (at, screen.icons_to_point_at(&query))).collect();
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
            self.window()?.point(Point { x: -1.0, y: -1.0 }, 0).await?;
        }
        Ok(())
    }
}
