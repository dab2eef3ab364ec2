//! Counts and badges beside a name, such as a tab's number or a status. They are data, and no part of the name.

use super::node::Node;
use super::pattern::{Words, words};
use super::phrase::Phrase;
use super::snapshot::{Kind, Marking};

pub(super) static BARE_COUNT: Words = words(r"^[0-9][0-9,.]*[+k]?$");
static COUNTER: Words = words(r"^(\([0-9][0-9,.]*\+?\)|\[[0-9]+\]|[0-9_]+ ?(/|of) ?[0-9?]+\+?)$");
static CLOSING_COUNT: Words =
    words(r" ?(\([0-9][0-9,.]*\+?( (total|\pL+s|\pL+\(s\)))?\)|\[[0-9]+\]| [-–] [0-9]+ \pL+\(s\))$");

pub(super) fn without_closing_count(text: &str) -> &str {
    let count = text.ends_with([')', ']']).then(|| CLOSING_COUNT.groups_in(text)).flatten();
    &text[..text.len() - count.map_or(0, |groups| groups[0].len())]
}

impl Node<'_> {
    /// Whether this text is one. The 2 of "Address 2" is part of the name, so a bare number must be drawn as a badge.
    pub(super) fn is_count(self) -> bool {
        let Some(text) = self.piece().text.as_ref().filter(|it| !it.words.starts_with(char::is_alphabetic)) else {
            return false;
        };
        let is_badge = |node: Node| node.has(Marking::Count) || node.has(Marking::Filled);
        COUNTER.are_in(&text.words) || (BARE_COUNT.are_in(&text.words) && self.own_pieces().any(is_badge))
    }

    /// No space is written before this text, and yet a gap is drawn.
    fn is_set_apart(self) -> bool {
        let before = self.neighbourhood().take_while(|it| *it != self).filter(|it| it.text.is_some()).last();
        self.piece().text.as_ref().is_some_and(|text| text.is_joined)
            && before.and_then(|it| it.rect.gap_to(self.rect)).is_some_and(|gap| gap >= self.lines(0.15))
    }

    /// The pieces round a text that have no other.
    fn own_pieces(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(move |node| node.all().all(|it| it == self || it.text.is_none()))
    }

    /// Its words without a badge, a remark in brackets that is set off, or a button of its own such as a tab's cross.
    pub(super) fn text_without_counts(self) -> String {
        let fonts = || self.all().filter_map(|node| Some(node.piece().text.as_ref()?.font));
        let (largest, colour) = (fonts().map(|it| it.size).fold(0.0, f32::max), fonts().next().map(|it| it.colour));
        let is_pill = |node: Node| {
            let Some(text) = &node.text else { return false };
            let (is_small, is_pale) = (text.font.size < largest, Some(text.font.colour) != colour);
            let is_aside = (text.words.starts_with('(') && text.words.ends_with(')')) || BARE_COUNT.are_in(&text.words);
            let is_patch = |node: Node| node != self && (node.has(Marking::Filled) || node.has(Marking::LineBeside));
            (is_small && node.own_pieces().any(is_patch)) || (is_aside && (is_small || is_pale || node.is_set_apart()))
        };
        self.text_without(|node| node.is_count() || is_pill(node) || node.is_a(Kind::Button))
    }
}

impl Phrase<'_> {
    pub(super) fn is_count(self) -> bool {
        !self.text().starts_with(char::is_alphabetic)
            && (COUNTER.are_in(self.text()) || self.texts().all(Node::is_count))
    }
}
