//! Tells a field's default from what an existing record happens to hold.

use std::sync::LazyLock;

use regex::Regex;

use super::data::DataWords;
use super::shown::{Control, Family, Shown};

static RECORD_IN_ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(/|[?&;]\w*id=)(\w*-?\d+|[\da-f-]{16,})([/?#&;]|$)").expect("the pattern is a constant")
});
static NAMES_A_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(number|no|id|code|reference|ref|sequence|position|year|week|day|period|hour|minute)\b")
        .expect("the pattern is a constant")
});

/// One side of a comparison: a screen, the one before it, and its address.
pub(crate) struct Arrival<'a> {
    pub shown: &'a Shown,
    pub previous: Option<&'a Shown>,
    pub url: Option<&'a str>,
}

impl Arrival<'_> {
    /// Whether the field has just appeared, on a form that nobody has filled in.
    pub(crate) fn shows_default_of(&self, field: &Control, data: &DataWords) -> bool {
        let fields =
            || self.shown.controls.iter().filter(|control| control.family == Family::Field && !control.is_fixed());
        if !self.is_new(field) {
            return false;
        }
        // A record cannot have been saved without its required values.
        let mut required = fields().filter(|control| control.kept.required).peekable();
        if required.peek().is_some() {
            return required.any(|control| control.kept.value.is_empty() && self.is_new(control));
        }
        let has_words = |control: &Control| {
            let value = &control.kept.value;
            control.kept.kind == "field" && value.contains(char::is_alphabetic) && !data.holds_data(value)
        };
        let is_of_record = self.url.is_some_and(|url| RECORD_IN_ADDRESS.is_match(url));
        let has_empty_field = fields().any(|control| control.kept.kind == "field" && control.kept.value.is_empty());
        !is_of_record && has_empty_field && !fields().any(has_words)
    }

    fn is_new(&self, field: &Control) -> bool {
        // A form that is still loading shows its fields switched off, and without their values.
        let mut earlier = self.previous.into_iter().flat_map(|previous| &previous.controls);
        !earlier.any(|control| control.key() == field.key() && !control.is_fixed())
    }
}

/// Whether a difference between two first values is more than a date that has moved on, or the next number.
pub(crate) fn is_another_default(before: &Control, after: &Control, data: &DataWords) -> bool {
    let [was, now] = [before, after].map(|field| field.kept.value.as_str());
    let is_data = |value: &str| value == "…" || data.holds_data(value) || data.was_typed(value);
    let is_counting = NAMES_A_NUMBER.is_match(&before.words) && data.lasting(was) == data.lasting(now);
    let is_record = before.kept.lists_records && after.kept.lists_records && !was.is_empty() && !now.is_empty();
    // A date that is now filled in for the user is a change, though which date it is is none.
    let is_both_filled = !was.is_empty() && !now.is_empty();
    was != now
        && before.kept.kind == after.kept.kind
        && !is_record
        && !(is_both_filled && (is_data(was) || is_data(now) || is_counting))
}
