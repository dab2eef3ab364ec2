//! The controls that the window shows, in all of its frames.

use std::collections::HashMap;
use std::time::Duration;

use super::Page;
use super::control::in_window;
use crate::browser::Frame;
use crate::journal::Outline;
use crate::journal::screen::{Places, Screen, VERSION};
use crate::screen::kept::Kept;
use crate::screen::snapshot::ElementId;

/// A screen is not worth holding up a run for.
const PATIENCE: Duration = Duration::from_secs(5);
/// Of one document.
const MOST_CONTROLS: usize = 600;

/// What each field of a frame's document held when it first showed, and whether that was confirmed by a second reading.
#[derive(Default)]
pub(super) struct FirstValues {
    document: String,
    values: HashMap<ElementId, (String, bool)>,
}

impl FirstValues {
    /// A form that was still loading has its values by the next reading. A field with the focus has been used since.
    fn restore(&mut self, screen: &crate::screen::Screen, controls: &mut [Kept]) {
        if self.document != screen.document {
            *self = Self { document: screen.document.clone(), ..Self::default() };
        }
        for Kept { id, control, is_in_use, .. } in
            controls.iter_mut().filter(|it| !it.control.read_only && !it.control.disabled)
        {
            let known = self.values.get(id).cloned();
            if let Some((value, _)) = known.clone().filter(|(_, is_settled)| *is_settled || *is_in_use) {
                control.value = value;
            }
            self.values.insert(*id, (control.value.clone(), known.is_some()));
        }
    }
}

impl Page {
    /// None if the page does not answer, as while a box of the browser's is open.
    pub async fn screen(&self) -> Option<(Screen, Places)> {
        tokio::time::timeout(PATIENCE, self.read_screen()).await.ok()?
    }

    async fn read_screen(&self) -> Option<(Screen, Places)> {
        let (mut kept, mut places) = (Screen { version: VERSION, ..Screen::default() }, Places::default());
        for shown in self.shown_frames().await.ok()?.into_iter().filter(|shown| !shown.is_behind) {
            let screen = self.screen_in(&shown.frame).await.ok()?;
            let mut controls = screen.kept_controls(MOST_CONTROLS + 1);
            kept.is_cut |= controls.len() > MOST_CONTROLS;
            controls.truncate(MOST_CONTROLS);
            self.memory().first_values.entry(shown.frame.id.clone()).or_default().restore(&screen, &mut controls);
            if shown.name.is_none() {
                (places.width, places.height) = screen.size();
            }
            let corner = corner_of(&shown.frame, screen.size()).await;
            let in_window = |[x, y, width, height]: [i32; 4]| match corner {
                Some((left, top)) => [x.saturating_add(left), y.saturating_add(top), width, height],
                None => [0; 4],
            };
            places.boxes.extend(controls.iter().map(|it| in_window(it.place)));
            kept.controls.extend(controls.into_iter().map(|it| it.control));
        }
        Some((kept, places))
    }
}

/// Where a frame begins in the window. None if it is out of sight.
async fn corner_of(frame: &Frame, (width, height): (u32, u32)) -> Option<(i32, i32)> {
    let (width, height) = (f64::from(width), f64::from(height));
    let whole = Outline { width, height, viewport_width: width, viewport_height: height, ..Outline::default() };
    in_window(whole, frame).await.map(|outline| (outline.x as i32, outline.y as i32))
}
