//! Tooltips that a script draws only while the pointer rests on an icon.

use super::Screen;
use super::find::{Form, Part};
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::{ElementId, Marking};
use super::words::SHORTCUT;

const MOST_ICONS: usize = 40;
const LONGEST_TOOLTIP: usize = 80;
/// In lines.
const WIDEST_BUTTON: f32 = 4.0;
const FURTHEST_TOOLTIP: f32 = 2.0;

impl Phrase<'_> {
    /// Whether it is all that a tooltip says.
    pub(super) fn is_tooltip(self) -> bool {
        let words = self.first();
        let mut own =
            words.upwards().take_while(|it| it.text_lines().len() <= 2 && !it.is_large() && !it.is_pressable());
        own.any(|it| it.has(Marking::Floats) && (it.has(Marking::Tooltip) || it.has(Marking::NamedTooltip)))
            && words.pressable_around().is_none()
    }
}

impl Screen {
    /// Whether a layer over the page has this line.
    pub(crate) fn floats_words(&self, line: &str) -> bool {
        self.root().phrases().any(|phrase| phrase.text() == line && phrase.first().is_in(Marking::Floats))
    }

    /// The icons in the window whose markup has no tooltip: those that have a name for screen readers, or the others.
    pub(super) fn icons_without_title(&self, are_named: bool, admits: impl Fn(Node) -> bool) -> Vec<Part> {
        let is_one = |icon: &Node| {
            icon.rect.width() <= icon.lines(WIDEST_BUTTON)
                && icon.worded_phrases().next().is_none()
                && icon.all().all(|it| it.tooltip.is_none() && !it.is_toggle())
                && icon.all().any(|it| !it.names.is_empty()) == are_named
        };
        let is_seen = |icon: &Node| !icon.is_behind && icon.share_of_window() > 0.0 && admits(*icon);
        let icons =
            self.root().all().filter(|it| it.is_pressable() && !it.descendants().any(Node::is_declared_control));
        let icons = icons.filter(is_seen).filter(is_one).filter(|it| !it.ancestors().any(Node::is_declared_control));
        icons.take(MOST_ICONS).map(|icon| Part::of(icon, Form::Whole)).collect()
    }

    /// The words that have come up beside an icon, without the keys that they may end with.
    pub(crate) fn tooltip_of(&self, icon: ElementId, before: &Self) -> Option<String> {
        let icon = self.with_id(icon)?;
        let is_old = |words: Node| {
            before.with_id(words.id).is_some_and(|old| old.rect == words.rect && old.shown_text() == words.shown_text())
        };
        let is_near = |layer: &Node| {
            let (across, down) = (layer.rect.overlap_across(icon.rect), layer.rect.overlap_down(icon.rect));
            across.max(down) > 0.0 && -across.min(down) < icon.lines(FURTHEST_TOOLTIP)
        };
        let is_note =
            |layer: &Node| !layer.is_large() && !layer.all().any(Node::is_control) && layer.text_lines().len() <= 2;
        let new = self.root().worded_phrases().map(Phrase::first).filter(|words| !is_old(*words));
        let mut layers = new.filter_map(|words| words.ancestors().find(|it| it.has(Marking::Floats)));
        let text = layers.find(|layer| is_note(layer) && is_near(layer))?.worded_phrases().next()?.text();
        let is_keys = |rest: &str| SHORTCUT.is_match(rest.trim_end_matches(')'));
        let name = text.split_once(" (").filter(|(_, rest)| is_keys(rest)).map_or(text, |(name, _)| name);
        Some(name.to_owned()).filter(|_| text.len() <= LONGEST_TOOLTIP)
    }

    pub(crate) fn add_tooltip(&mut self, icon: ElementId, words: &str) {
        if let Some(at) = self.with_id(icon).map(Node::position) {
            self.pieces[at].tips = vec![words.to_owned()];
        }
    }
}
