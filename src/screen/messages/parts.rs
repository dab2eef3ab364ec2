//! Gathers the pieces that might be part of a message.

use super::suspicion::{has_two_letters, might_be_sentence, might_complain};
use super::{Severity, Tone};
use crate::screen::Screen;
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking};
use crate::screen::words::SHORTCUT;

/// Up to this many pieces, a change may be one message and nothing else.
pub(super) const LARGEST_LONE_CHANGE: usize = 60;
/// More changes at once than this are a page being drawn.
const MOST_LONE_CHANGES: usize = 40;
const LONGEST_LINE: usize = 1500;

impl<'a> Node<'a> {
    /// The markup says in so many words that it is one, or that something is wrong with it.
    fn is_stated_message(self) -> bool {
        use Marking::*;
        [Announced, Dialog, Invalid, DeclaredError, DeclaredMessage].into_iter().any(|mark| self.has(mark))
    }

    fn is_named_as_message(self) -> bool {
        let is_named = self.severity.is_some_and(|severity| severity != Severity::Info)
            || (self.has(Marking::Message) && (self.has(Marking::Toast) || self.has(Marking::Component)));
        (self.has(Marking::Live) && !self.is_large())
            || (is_named && !(self.is_pressable() && self.is_declared_control()))
    }

    /// In a row of a list so long that only some of it is captured, which nobody is typing in.
    pub(super) fn is_in_long_list(self) -> bool {
        let row = self.upwards().find(|node| node.parent().is_some_and(|list| list.has(Marking::Sampled)));
        row.is_some_and(|row| row.is_declared_record() && !row.has_typed_field())
    }

    /// As "Select an item" is.
    fn is_prompt_of_list(self) -> bool {
        let is_marked = |it: Self| it.has(Marking::Placeholder) || it.has(Marking::NamedPlaceholder);
        let is_its_list = |list: Self| list.is_a(Kind::List) && list.frame().holds(self);
        self.parent().is_some_and(is_marked) && self.neighbourhood().any(is_its_list)
    }

    fn might_say_message(self, text: &str) -> bool {
        let is_red =
            || self.tone_of_words() == Some(Tone::Red) || self.ancestors().take(3).any(|it| it.tone == Some(Tone::Red));
        let is_control = |node: Self| node.is_a(Kind::Link) || node.is_a(Kind::Button);
        !self.upwards().any(is_control) && ((might_be_sentence(text) && is_red()) || might_complain(text))
    }
}

impl Screen {
    /// The small things that were added since the action began, and those that were uncovered and float.
    pub(super) fn lone_changes(&self) -> Vec<Node<'_>> {
        let is_small = |node: &Node| node.descendants().len() <= LARGEST_LONE_CHANGE;
        let mut added: Vec<_> = self.root().outermost(|node| node.has(Marking::Added)).collect();
        if added.len() > MOST_LONE_CHANGES {
            added.clear();
        }
        let uncovered = self.root().outermost(|node| node.is_new && node.has(Marking::Lifted) && node.is_all_new());
        added.into_iter().chain(uncovered.take(MOST_LONE_CHANGES)).filter(is_small).collect()
    }

    /// `is_suspect` names further texts, whatever they say.
    pub(super) fn message_parts<'a>(&'a self, is_suspect: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
        let part_at = |node: Node<'a>| match &node.piece().text {
            None if node.is_stated_message() => Some(node),
            None => Some(node).filter(|node| node.is_named_as_message() && !node.is_in_long_list()),
            Some(text) => {
                let words = text.words.as_str();
                let could_be = words.len() <= LONGEST_LINE && has_two_letters(words) && !SHORTCUT.is_match(words);
                (could_be
                    && (is_suspect(node) || node.might_say_message(words))
                    && !node.is_in_long_list()
                    && !node.is_prompt_of_list())
                .then_some(node)
            }
        };
        self.root().descendants().filter_map(part_at).collect()
    }
}
