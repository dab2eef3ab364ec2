//! What a control shows now.

use super::bridge::{self, ControlNow, unless_gone};
use super::{Control, Kind, Page};
use crate::browser::{Fault, Frame};
use crate::screen::Screen;
use crate::screen::find::Part;
use crate::screen::list::Tally;
use crate::screen::pick::AfterPick;
use crate::screen::shown::Shown;
use crate::screen::snapshot::Sought;
use crate::screen::words::is_prompt;
use crate::syntax::text::{as_typed, tidy};

/// What a control was taken from.
pub(super) struct Origin {
    pub page: Page,
    pub part: Part,
    /// The records of a long list that a capture needs, to have it.
    pub sought: Sought,
}

pub struct Reading {
    pub value: String,
    pub is_checked: bool,
    pub is_mixed: bool,
    /// The value is a list's "Select one".
    pub is_prompt: bool,
}

pub struct Comparison {
    pub value: String,
    pub holds: bool,
}

impl Control {
    async fn on_screen<T>(&self, read: impl Fn(&Screen) -> Option<T>) -> Result<Option<T>, Fault> {
        let Origin { page, sought, .. } = &*self.origin;
        let screen = Box::pin(page.shared_capture(&self.frame, Some(sought))).await?;
        Ok(match read(&screen) {
            _ if screen.document != self.handle.document => return Err(Fault::Gone),
            None if screen.is_sampled() => read(&*Box::pin(page.shared_capture(&self.frame, None)).await?),
            found => found,
        })
    }

    /// None if it is no longer in the page.
    async fn shown(&self, wants_choices: bool) -> Result<Option<(ControlNow, Shown)>, Fault> {
        let Some(now) = self.ask(bridge::read_control(wants_choices)).await? else { return Ok(None) };
        let (part, is_drawn_list) = (&self.origin.part, wants_choices && !self.is_native_list);
        let is_group =
            self.kind == Kind::Group || part.is_for_group || (wants_choices && self.kind == Kind::RadioButton);
        let shown = match now.chosen.as_ref().filter(|_| is_group) {
            Some(chosen) => unless_gone(self.on_screen(|screen| screen.shown_by_choices(chosen)).await)?.flatten(),
            None if now.is_own_value && !is_drawn_list => Some(Shown::plainly(now.value.clone())),
            None => unless_gone(self.on_screen(|screen| screen.shown_by(part, &now.around)).await)?.and_then(|shown| {
                match shown {
                    Some(shown) if now.is_own_value => Some(Shown { value: now.value.clone(), ..shown }),
                    // What is no longer drawn still has its own value.
                    None if part.texts.is_none() => Some(Shown { value: now.value.clone(), ..Shown::default() }),
                    shown => shown,
                }
            }),
        };
        Ok(shown.map(|shown| (now, shown)))
    }

    /// Absent if it is no longer in the page.
    pub async fn read(&self) -> Result<Option<Reading>, Fault> {
        Ok(self.shown(false).await?.map(|(now, Shown { value, .. })| Reading {
            is_checked: now.is_checked,
            is_mixed: now.is_mixed,
            is_prompt: is_prompt(now.is_blank_offered, &value),
            value,
        }))
    }

    /// In a box that is typed in, spaces inside the value count.
    pub(crate) async fn compare(&self, expected: &str) -> Result<Option<Comparison>, Fault> {
        Ok(self.shown(false).await?.map(|(now, shown)| {
            let plain = if now.is_own_value && self.is_native_box { as_typed } else { tidy };
            let (value, wanted) = (plain(&shown.value), plain(expected));
            Comparison { holds: value == wanted || shown.bare_amount == Some(wanted), value }
        }))
    }

    /// All that it shows of what is chosen in it.
    pub(crate) async fn read_choice(&self) -> Result<Option<AfterPick>, Fault> {
        let Some((now, Shown { value, mut choices, .. })) = self.shown(true).await? else { return Ok(None) };
        choices.retain(|choice| !now.in_boxes.contains(choice));
        let choosing = self.origin.page.memory().choosing.clone();
        Ok(Some(AfterPick {
            value,
            drawn: choices,
            in_boxes: now.in_boxes,
            takes_text: self.takes_text,
            value_before: choosing.value_before,
            typed: now.typed,
            was_written: now.was_written,
            other_options: choosing.other_options,
        }))
    }

    /// None unless it is a list that shows only its prompt.
    pub(crate) async fn tally(&self, option: &str) -> Result<Option<Tally>, Fault> {
        let Some(now) = self.ask(bridge::read_control(false)).await? else { return Ok(None) };
        let screen = unless_gone(Box::pin(self.origin.page.screen_in(&self.frame)).await)?;
        Ok(screen.and_then(|screen| screen.tally(self.piece, option, self.frame.url(), now.requests)))
    }
}

impl Page {
    /// The value of what a person has pointed at, and its state if it has two. None for a secret.
    pub(crate) async fn read_pointed(
        &self,
        frame: &Frame,
        part: &Part,
    ) -> Result<Option<(String, Option<bool>)>, Fault> {
        let screen = self.shared_capture(frame, None).await?;
        let control = self.take_in(frame, &screen, part.clone(), super::control::Found::plainly(None)).await?;
        let Some(control) = control.filter(|it| !it.is_secret) else { return Ok(None) };
        let is_toggle = matches!(control.kind, Kind::Checkbox | Kind::RadioButton | Kind::Switch);
        let read = control.shown(false).await?.filter(|(_, shown)| !shown.has_password);
        Ok(read.map(|(now, shown)| (shown.value, is_toggle.then_some(now.is_checked))))
    }
}
