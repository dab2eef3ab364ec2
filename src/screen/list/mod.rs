//! What a field offers: the options of its list, or the rows of its search dialog.

mod commands;
mod options;
mod search_dialog;

use serde::Deserialize;

pub(crate) use self::commands::Tally;
pub(crate) use self::options::Offer;
pub(crate) use self::search_dialog::SearchDialog;
use super::Screen;
use super::label::{Wanted, fit, fittest};
use super::node::Node;
use super::snapshot::ElementId;
use super::words::ABOUT_TYPED;
use crate::syntax::text::{has_part, tidy};

/// The most that are named in a message.
const MOST_OFFERED: usize = 40;

/// What the page tells of a field and its list.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListParts {
    pub field: ElementId,
    /// The lists that it names as its own, or else the layers that have appeared beside it.
    popups: Vec<ElementId>,
    /// Of a group whose options are all on show.
    choices: Vec<ElementId>,
    /// Some option floats somewhere.
    has_floating_option: bool,
    pub is_expanded: bool,
    /// It has the keyboard.
    pub is_focused: bool,
    /// It says that it completes what is typed, and names no list.
    pub completes: bool,
}

impl ListParts {
    pub(crate) fn may_have_options(&self) -> bool {
        self.has_floating_option || !self.popups.is_empty() || !self.choices.is_empty()
    }
}

pub(crate) struct List<'a> {
    pub screen: &'a Screen,
    pub parts: &'a ListParts,
    /// The screen before the field was used. Without it, what has come since the last action is new.
    pub before: Option<&'a Screen>,
}

impl List<'_> {
    fn is_new(&self, node: Node) -> bool {
        self.before.map_or(node.is_new, |before| before.with_id(node.id).is_none())
    }
}

/// The option that a step asks for.
#[derive(Clone, Copy)]
pub(crate) struct WantedOption<'a> {
    pub value: &'a str,
    pub may_contain: bool,
}

impl WantedOption<'_> {
    /// Each option has its whole text first, and then its cells or lines.
    pub(crate) fn best_among<T>(self, options: &[T], texts_of: impl Fn(&T) -> &[String]) -> Vec<&T> {
        let whole = |option: &T| texts_of(option).first().cloned().unwrap_or_default();
        if Wanted::whole(self.value).label.bare.is_empty() {
            return options.iter().filter(|option| tidy(&whole(option)).is_empty()).collect();
        }
        // `No results for "Acme"` and `Add Acme as a supplier` only repeat what was typed.
        let is_echo = |text: &str| {
            let is_quoted =
                |quote: char| !text.starts_with(quote) && has_part(text, &format!("{quote}{}{quote}", self.value));
            ['"', '\''].into_iter().any(is_quoted) || (ABOUT_TYPED.are_in(text) && !ABOUT_TYPED.are_in(self.value))
        };
        let has_it = |option: &&T| self.may_contain && has_part(&whole(option), self.value) && !is_echo(&whole(option));
        let fitting = [2, usize::MAX]
            .into_iter()
            .map(|most| fittest(options, |it| fit(texts_of(it).iter().take(most), self.value)));
        fitting.into_iter().find(|found| !found.is_empty()).unwrap_or_else(|| options.iter().filter(has_it).collect())
    }
}
