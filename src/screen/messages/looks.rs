//! The colours, icons and buttons of a message.

use super::suspicion::severity_of_title;
use super::{Severity, Tone};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking};

/// A message has no more pieces than this that could be its icon.
const MOST_PARTS: usize = 120;
const MOST_BUTTONS: usize = 20;
/// In lines.
const ICON_SIZES: std::ops::Range<f32> = 0.35..6.0;

/// The colour of a message, and whether that is its box's.
pub(super) type Colouring = (Option<Tone>, bool);

impl<'a> Node<'a> {
    pub(super) fn is_button(self) -> bool {
        (self.is_a(Kind::Button) && !self.has(Marking::Summary)) || self.has(Marking::LinkAsButton)
    }

    /// The words on its buttons.
    pub(super) fn buttons(self) -> Vec<String> {
        let words = self.outermost(Node::is_button).take(MOST_BUTTONS).map(Node::shown_text);
        words.filter(|words| words.contains(char::is_alphabetic)).collect()
    }

    pub(super) fn is_badge(self) -> bool {
        self.has(Marking::Badge) && !self.has(Marking::Message)
    }

    /// That of its first text.
    pub(super) fn tone_of_words(self) -> Option<Tone> {
        self.all().find_map(|node| node.piece().text.as_ref())?.font.tone
    }

    /// Whether a field is drawn as wrong, by its own edge or that of the frame round it.
    pub(super) fn has_red_edge(self) -> bool {
        let parent = self.parent().filter(|parent| !parent.is_large());
        let drawn_over = parent.into_iter().flat_map(Node::children).filter(|other| other.has(Marking::Floats));
        let mut frames = [self, self.frame()].into_iter().chain(parent).chain(drawn_over);
        frames.any(|frame| frame.tone == Some(Tone::Red) || frame.has(Marking::RedGlow))
    }

    /// The boxes and pictures in a message, but for its buttons and badges.
    fn painted_parts(self) -> impl Iterator<Item = Self> {
        let is_apart =
            move |node: Self| node.upwards().take_while(|it| *it != self).any(|it| it.is_button() || it.is_badge());
        self.descendants().take(MOST_PARTS).filter(move |node| node.text.is_none() && !is_apart(*node))
    }

    fn is_icon_of_message(self) -> bool {
        let sides = [self.rect.width(), self.rect.height()];
        sides.iter().all(|side| ICON_SIZES.contains(&(side / self.lines(1.0))))
            && self.worded_phrases().next().is_none()
    }

    /// What its icon, or the markup of a part that holds most of its words, says.
    pub(super) fn severity_within(self) -> Option<Severity> {
        let length = self.shown_text().len();
        let of_part = |part: Self| match part.is_icon_of_message() {
            true => part.hidden_names().next().and_then(|name| severity_of_title(name)).or(part.severity).or(part.icon),
            false => part.severity.filter(|_| part.has(Marking::Message) || part.shown_text().len() * 3 > length),
        };
        self.painted_parts().filter_map(of_part).min()
    }

    /// The colour of its box, or else of its words, or else of its icon.
    pub(super) fn colouring(self, phrases: &[Phrase]) -> Colouring {
        let is_band = |part: &Self| part.rect.width() > self.rect.width() * 0.7 && part.has_text();
        let boxed = [self].into_iter().chain(self.painted_parts().filter(is_band)).find_map(|part| part.tone);
        // Links have the application's own colour.
        let unlinked = phrases.iter().filter(|phrase| !phrase.first().upwards().any(|it| it.is_a(Kind::Link)));
        let inked = match unlinked.map(|phrase| phrase.font().tone).collect::<Vec<_>>()[..] {
            [first, second] => first.or(second),
            [first, ..] => first,
            [] => None,
        };
        let drawn = || self.painted_parts().filter(|part| part.is_icon_of_message()).find_map(|part| part.ink);
        match (boxed, inked) {
            // Red words on a pale yellow are an error.
            (None, _) | (Some(Tone::Amber), Some(Tone::Red)) => (inked.or_else(drawn), boxed.is_some()),
            _ => (boxed, true),
        }
    }
}
