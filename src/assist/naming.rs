//! Names the control that a person has used, on the screen as it was at that moment.

use serde::Deserialize;

use super::user_action::Did;
use crate::browser::Frame;
use crate::page::{Page, Query, Seen, Want};
use crate::screen::Screen;
use crate::screen::find::{Document, Part, Window};
use crate::screen::list::{List, ListParts};
use crate::screen::name::{Named, Naming};
use crate::screen::sign_in::{FormUsed, SignInSign};

/// What a document tells before it has reacted.
#[derive(Deserialize)]
pub(super) struct Sighting {
    /// By which later reports refer to it.
    pub sighting: String,
    snapshot: String,
    pub part: Part,
    want: Want,
}

/// What a sighting was of.
pub(super) struct Sighted {
    pub named: Named,
    pub form: Option<FormUsed>,
    /// Nothing that is done on such a page is noted.
    pub is_sign_in: bool,
}

/// The other frames may have the same label. A window that the action has closed, or is sending elsewhere, has none left to ask.
pub(super) async fn other_frames(page: &Page, frame: &Frame) -> Option<Seen> {
    if frame.top().children().is_empty() { None } else { page.see_window(frame.top(), None).await.ok() }
}

impl Sighting {
    /// `is_group` says that the step is at a part of a menu path which has entries.
    pub(super) fn name(
        &self,
        page: &Page,
        frame: &Frame,
        others: Option<Seen>,
        own: Option<&Query>,
        is_group: bool,
    ) -> Option<Sighted> {
        let screen = page.screen_of(&self.snapshot).ok()?;
        let reader = page.sign_in_reader(&screen);
        let is_sign_in = !page.is_sign_in_ruled_out()
            && reader.sign().is_some_and(|sign| sign == SignInSign::Gate || sign >= SignInSign::Alone);
        let form = reader.form_used(self.part.id());
        let (document, window) = match others.and_then(|seen| Some((seen.place_of(frame)?, seen.window))) {
            Some((place, mut window)) => {
                window.documents[place].screen = screen;
                (place, window)
            }
            None => (0, Window { documents: vec![Document { screen, frame: None }] }),
        };
        let named = window.name(&Naming { document, part: &self.part, want: self.want, own, listed_as: None });
        if let Some(target) = named.target.as_ref().filter(|_| is_group) {
            page.note_group(&window.documents[document].screen, self.part.id(), &target.label, true);
        }
        Some(Sighted { named, form, is_sign_in })
    }

    /// What a press on it did in a field's list. None if it was only on the way to an option.
    pub(super) fn as_pick(&self, parts: &ListParts, typed: Option<String>) -> Option<Did> {
        let screen = Screen::parse(&self.snapshot).ok()?;
        let list = List { screen: &screen, parts, before: None };
        match list.value_at(self.part.id(), typed.as_deref()) {
            Some(value) => Some(Did::Choose { value, typed }),
            None => (!list.is_part_of_list(self.part.id())).then_some(Did::Click { double: false }),
        }
    }
}
