//! Trees whose markup says nothing of them: a node has an arrow before its name, and is open if the next line is set in.

use super::disclosure::Disclosure;
use super::node::Node;
use super::phrase::Phrase;
use super::snapshot::Marking;

/// In lines.
const TALLEST_NODE: f32 = 2.75;
const LEAST_INDENT: f32 = 0.4;
/// Words that are further under a node are no part of its tree.
const FURTHEST_NEXT: f32 = 3.0;

impl<'a> Phrase<'a> {
    /// The largest box of one line that these words begin.
    fn line_of_tree(self) -> Option<Node<'a>> {
        let is_own = |line: &Node<'a>| {
            line.rect.height() <= line.lines(TALLEST_NODE) && line.worded_phrases().next() == Some(self)
        };
        self.holder().upwards().take_while(is_own).last()
    }

    fn arrow_before(self) -> Option<Node<'a>> {
        let words = self.first();
        let is_before = |arrow: &Node| words.as_read(arrow.rect).gap_to(words.as_read(self.rect)).is_some();
        words.arrow_among(&[self.line_of_tree()?]).filter(|arrow| is_before(arrow) && !arrow.all().any(Node::is_field))
    }

    /// None if what follows is drawn unlike it, as a panel's contents are, which need not be set in.
    pub(super) fn node_of_tree(self) -> Option<Disclosure<'a>> {
        let (words, line, opener) = (self.first(), self.line_of_tree()?, self.arrow_before()?);
        let pane = line.ancestors().find(|it| it.scroll.is_some() && it.rect.height() > line.rect.height() * 1.5)?;
        let later = line.neighbourhood().filter(|it| it.position() >= line.end() && pane.holds(*it));
        let is_under = |node: &Node| {
            line.rect.drop_to(node.rect).is_some_and(|gap| gap < node.lines(FURTHEST_NEXT))
                && (node.is_field() || node.has(Marking::Frame) || node.begun_phrase().is_some())
        };
        let Some(next) = later.into_iter().find(is_under) else { return Some(Disclosure { opener, is_open: false }) };
        let next = next.begun_phrase()?;
        let (own, its) = match next.arrow_before() {
            Some(arrow) => (opener.rect, arrow.rect),
            None if next.font().styling == self.font().styling => (self.rect, next.rect),
            None => return None,
        };
        let is_open = words.as_read(its).left - words.as_read(own).left > words.lines(LEAST_INDENT);
        Some(Disclosure { opener, is_open })
    }
}
