//! The screens of one attempt, and what the screens around one say about it.

use std::cell::OnceCell;

use super::change::{Kind, View};
use super::data::DataWords;
use super::defaults::Arrival;
use super::runs::Attempt;
use super::shown::{Control, Family, SAME_PAGE, Shown};

/// How alike two screens are, in percent, when they are the same moment on one page.
const SAME_MOMENT: usize = 80;

/// Each is read when it is first needed.
pub(crate) struct Screens<'a> {
    pub attempt: &'a Attempt,
    pub data: &'a DataWords,
    read: Vec<OnceCell<Option<Shown>>>,
}

impl<'a> Screens<'a> {
    pub(crate) fn of(attempt: &'a Attempt, data: &'a DataWords) -> Self {
        Self { attempt, data, read: (0..=attempt.steps.len()).map(|_| OnceCell::new()).collect() }
    }

    pub(crate) fn after(&self, steps: usize) -> Option<&Shown> {
        let first = (0..steps).rev().take_while(|&earlier| self.path(earlier) == self.path(steps)).last();
        let read = || Some(Shown::of(self.attempt.screen_after(steps)?, self.data));
        self.read.get(first.unwrap_or(steps))?.get_or_init(read).as_ref()
    }

    fn path(&self, steps: usize) -> Option<&String> {
        self.attempt.after(steps)?.screen.as_ref()
    }

    pub(crate) fn arrival(&self, steps: usize) -> Option<Arrival<'_>> {
        let previous = (0..steps).rev().find_map(|earlier| self.after(earlier));
        Some(Arrival { shown: self.after(steps)?, previous, url: self.attempt.after(steps)?.url.as_deref() })
    }

    /// Whether the same page had the control a step sooner or later, as one that is slow to come or go does.
    pub(crate) fn has_nearby(&self, steps: usize, key: (Family, &str)) -> bool {
        let Some(own) = self.after(steps) else { return false };
        let nearby = [steps.checked_sub(1), Some(steps + 1)].into_iter().flatten().filter_map(|at| self.after(at));
        nearby
            .filter(|near| near.has(key) && !own.has(key))
            .map(Shown::signature)
            .any(|near| near.is_like(&own.signature(), SAME_MOMENT) || own.signature().is_first_part_of(&near))
    }

    /// Whether the page was still loading here: the other run's screen is more like the one that came next.
    pub(crate) fn is_behind(&self, steps: usize, other: &Shown) -> bool {
        let Some((own, next)) = self.after(steps).zip(self.after(steps + 1)) else { return false };
        let other = other.signature();
        next.signature().likeness(&other) > own.signature().likeness(&other).max(SAME_MOMENT)
    }

    /// Whether the step has not yet left the page that it met, though it has in the other run.
    pub(crate) fn has_yet_to_leave(&self, steps: usize, other: &Self, other_steps: usize) -> bool {
        let has_stayed = |screens: &Self, steps: usize, percent| {
            let (met, left) = (screens.after(steps.checked_sub(1)?)?, screens.after(steps)?);
            Some(met.signature().has_fields_like(&left.signature(), percent))
        };
        has_stayed(self, steps, 100) == Some(true) && has_stayed(other, other_steps, SAME_PAGE) == Some(false)
    }

    /// Whether a field took the other run's state or value one step later, as in a form that is switched off while it loads.
    pub(crate) fn catches_up_with(&self, steps: usize, field: &Control, kind: Kind) -> bool {
        let is_same = |own: &Control| match kind {
            Kind::Default => own.kept.value == field.kept.value,
            _ => (own.is_fixed(), own.kept.required) == (field.is_fixed(), field.kept.required),
        };
        let mut next = self.after(steps + 1).into_iter().flat_map(|next| &next.controls);
        next.any(|own| (own.key(), &own.section) == (field.key(), &field.section) && is_same(own))
    }

    pub(crate) fn view(&self, steps: usize, controls: Vec<usize>) -> View {
        let kept = self.attempt.after(steps);
        let (picture, places) = (kept.and_then(|kept| kept.picture.clone()), kept.and_then(|kept| kept.places.clone()));
        View { folder: self.attempt.folder().to_owned(), picture, places, controls }
    }
}
