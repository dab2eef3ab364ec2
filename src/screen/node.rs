//! A piece in its place among the others, and the text that it shows.

use std::ops::Deref;

use super::Screen;
use super::snapshot::{Marking, Piece, Rect, Role};
use crate::syntax::text::tidy;

/// In pieces.
const NEIGHBOURHOOD: usize = 150;
const MOST_OF_A_PART: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub screen: &'a Screen,
    at: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl Deref for Node<'_> {
    type Target = Piece;

    fn deref(&self) -> &Piece {
        self.piece()
    }
}

impl<'a> Node<'a> {
    pub(super) fn at(screen: &'a Screen, at: usize) -> Self {
        Self { screen, at }
    }

    pub(super) fn piece(self) -> &'a Piece {
        &self.screen.pieces[self.at]
    }

    /// Its place in the order of the markup.
    pub(super) fn position(self) -> usize {
        self.at
    }

    /// So many lines of text, in pixels.
    pub(super) fn lines(self, count: f32) -> f32 {
        self.screen.line * count
    }

    /// The position after the last piece that it holds.
    pub(super) fn end(self) -> usize {
        self.screen.ends[self.at]
    }

    fn other(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub(super) fn parent(self) -> Option<Self> {
        (self.at > 0).then(|| self.other(self.parent))
    }

    /// Itself, and then each piece that holds it.
    pub(super) fn upwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        self.upwards().skip(1)
    }

    /// It holds itself too.
    pub(super) fn holds(self, other: Self) -> bool {
        (self.at..self.end()).contains(&other.at)
    }

    pub(super) fn common_ancestor(self, other: Self) -> Self {
        self.upwards().find(|node| node.holds(other)).unwrap_or(self.other(0))
    }

    pub(super) fn descendants(self) -> impl ExactSizeIterator<Item = Self> {
        (self.at + 1..self.end()).map(move |at| self.other(at))
    }

    /// Itself, and then what it holds.
    pub(super) fn all(self) -> impl Iterator<Item = Self> {
        (self.at..self.end()).map(move |at| self.other(at))
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        self.outermost(|_| true)
    }

    /// Those of its descendants that are of a kind, and in no other of that kind.
    pub(super) fn outermost(self, is_one: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut at = self.at + 1;
        std::iter::from_fn(move || {
            let found = (at..self.end()).map(|at| self.other(at)).find(|node| is_one(*node))?;
            at = found.end();
            Some(found)
        })
    }

    /// Its next sibling, or else that of the nearest ancestor that has one.
    pub(super) fn after(self) -> Option<Self> {
        (self.end() < self.screen.pieces.len()).then(|| self.other(self.end()))
    }

    pub(super) fn is(self, role: Role) -> bool {
        self.role == Some(role)
    }

    pub(super) fn has(self, mark: Marking) -> bool {
        self.marks.contains(&mark)
    }

    /// Text or a control, as against a box.
    pub(super) fn is_content(self) -> bool {
        self.text.is_some() || self.is_control()
    }

    pub(super) fn value(self) -> Option<&'a str> {
        self.piece().control.as_ref()?.value.as_deref()
    }

    /// Its names that are not drawn, and then its tooltip.
    pub(super) fn hidden_names(self) -> impl Iterator<Item = &'a String> {
        self.piece().names.iter().chain(&self.piece().tooltip)
    }

    /// As much of it as the panes round it leave in sight.
    pub(super) fn seen(self) -> Rect {
        let panes = self.ancestors().filter(|node| node.scroll.is_some() && node.at > 0);
        panes.fold(self.rect, |rect, pane| rect.clipped_by(pane.rect))
    }

    pub(super) fn shown_text(self) -> String {
        self.text_without(|_| false)
    }

    pub(super) fn text_without(self, is_left_out: impl Fn(Self) -> bool) -> String {
        let (mut all, mut at, mut is_parted) = (String::new(), self.at, false);
        while at < self.end() {
            let node = self.other(at);
            at += 1;
            if node != self && is_left_out(node) {
                (at, is_parted) = (node.end(), true);
            } else if let Some(text) = &node.text {
                all.extend([if text.is_joined && !is_parted { "" } else { " " }, &text.words]);
                is_parted = false;
            } else if node.control.as_ref().is_some_and(|control| control.is_value_page_text) {
                all.extend([" ", node.value().unwrap_or_default()]);
            }
        }
        tidy(&all)
    }

    /// Whether it has no words but those of a piece in it.
    pub(super) fn says_only(self, inner: Self) -> bool {
        self == inner || (!self.is_large() && self.shown_text() == inner.shown_text())
    }

    /// Whether its first words are bold.
    pub(super) fn begins_bold(self) -> bool {
        self.all().find_map(|node| node.piece().text.as_ref()).is_some_and(|text| text.font.is_bold())
    }

    pub(super) fn has_text(self) -> bool {
        self.all().any(|node| node.text.is_some())
    }

    /// Whether it is, or is in, a piece with that mark.
    pub(super) fn is_in(self, mark: Marking) -> bool {
        self.upwards().any(|node| node.has(mark))
    }

    /// Itself or the nearest piece round it that has that role.
    pub(super) fn nearest(self, role: Role) -> Option<Self> {
        self.upwards().find(|node| node.is(role))
    }

    /// How many pieces hold it.
    pub(super) fn depth(self) -> usize {
        self.ancestors().count()
    }

    /// The children of its parent that come after it.
    pub(super) fn later_siblings(self) -> impl Iterator<Item = Self> {
        let next = move |node: &Self| node.after().filter(|next| next.parent == self.parent);
        std::iter::successors(next(&self), next)
    }

    pub(super) fn previous_sibling(self) -> Option<Self> {
        let before = self.other(self.at.checked_sub(1)?);
        before.upwards().take_while(|node| node.at > self.parent).last()
    }

    /// The pieces that come just before and after it in the markup, which is as far as a caption reaches.
    pub(super) fn neighbourhood(self) -> impl Iterator<Item = Self> {
        let end = (self.at + NEIGHBOURHOOD).min(self.screen.pieces.len());
        (self.at.saturating_sub(NEIGHBOURHOOD)..end).map(move |at| self.other(at))
    }

    /// It has so many pieces that it is a part of the page, and no control or caption.
    pub(super) fn is_large(self) -> bool {
        self.descendants().len() > MOST_OF_A_PART
    }

    pub(super) fn has_border(self) -> bool {
        self.has(Marking::LineBelow) && self.has(Marking::LineBeside)
    }

    pub(super) fn is_right_to_left(self) -> bool {
        let declares = |node: &Self| node.has(Marking::RightToLeft) || node.has(Marking::LeftToRight);
        self.upwards().find(declares).is_some_and(|node| node.has(Marking::RightToLeft))
    }

    /// A rectangle as it would be if this piece's lines ran from left to right.
    pub(super) fn as_read(self, rect: Rect) -> Rect {
        match self.screen.has_right_to_left && self.is_right_to_left() {
            true => Rect { left: -rect.right, right: -rect.left, ..rect },
            false => rect,
        }
    }
}
