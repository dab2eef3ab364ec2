//! Trees whose markup says nothing of them: a node has an arrow before its name, and is open if the next line is set in.

use super::disclosure::Disclosure;
use super::label::has_words;
use super::node::Node;
use super::phrase::Phrase;
use super::rect::is_same_place;
use super::snapshot::{Marking, Rect};
use super::words::FOLDS;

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
        // Such as "Move up".
        let is_other = |part: Node| {
            part.is_field() || (part.is_declared_control() && part.hidden_names().any(|name| !FOLDS.are_in(name)))
        };
        words.arrow_among(&[self.line_of_tree()?]).filter(|arrow| is_before(arrow) && !arrow.all().any(is_other))
    }

    /// Where it starts, its picture included, and where the innermost box starts that runs on to the end of its line.
    fn starts(self, arrow: Node<'a>) -> Option<[Rect; 2]> {
        let (words, line) = (self.first(), self.line_of_tree()?);
        // A leaf may have a blank in place of the arrow.
        let is_like_arrow =
            |it: &Node| arrow.has(Marking::Picture) && is_same_place(it.rect.width(), arrow.rect.width());
        let is_picture = |it: &Node| it.has(Marking::Picture) && !arrow.holds(*it) && !is_like_arrow(it);
        let first = line.all().take_while(|it| *it != words).find(is_picture).unwrap_or(words);
        let ends_line = |it: &Node| is_same_place(words.as_read(it.rect).right, words.as_read(line.rect).right);
        Some([first.rect, first.ancestors().find(ends_line).unwrap_or(line).rect])
    }

    /// None if what follows is drawn unlike it, as a panel's contents are, which need not be set in.
    pub(super) fn node_of_tree(self) -> Option<Disclosure<'a>> {
        let (words, line, opener) = (self.first(), self.line_of_tree()?, self.arrow_before()?);
        let pane = line.ancestors().find(|it| it.scroll.is_some() && it.rect.height() > line.rect.height() * 1.5)?;
        let later = line.neighbourhood().filter(|it| it.position() >= line.end() && pane.holds(*it));
        let is_under = |node: &Node| {
            line.rect.drop_to(node.rect).is_some_and(|gap| gap < node.lines(FURTHEST_NEXT))
                && (node.is_field()
                    || node.has(Marking::Frame)
                    || node.begun_phrase().is_some_and(|it| has_words(it.text())))
        };
        let Some(next) = later.into_iter().find(is_under) else { return Some(Disclosure { opener, is_open: false }) };
        let next = next.begun_phrase()?;
        let is_set_in = |(own, its)| words.as_read(its).left - words.as_read(own).left > words.lines(LEAST_INDENT);
        let is_open = match next.arrow_before() {
            Some(arrow) => is_set_in((opener.rect, arrow.rect)),
            None if next.font().styling != self.font().styling => return None,
            None => self.starts(opener)?.into_iter().zip(next.starts(opener)?).any(is_set_in),
        };
        Some(Disclosure { opener, is_open })
    }
}
