//! Where the section under a title ends.

use super::Section;
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking, Role};
use crate::screen::title::LARGER;

impl<'a> Phrase<'a> {
    pub(super) fn section(self) -> Option<Section> {
        let (words, prominence) = (self.first(), self.prominence());
        let opener = words.upwards().take_while(|it| !it.is_large()).find(|it| {
            it.opens.is_some()
                && !it.is_field()
                && (it.has(Marking::Open) || it.has(Marking::Closed) || it.is_a(Kind::Tab))
        });
        if let Some(opened) = opener.and_then(|opener| opener.opens) {
            let panel = words.screen.with_id(opened)?;
            // A lone tab is the title of a window, whose bar has that window's buttons.
            let window = words.common_ancestor(panel);
            let is_lone = opener.is_some_and(|it| it.is_a(Kind::Tab))
                && window.phrases().next() == Some(self)
                && window.outermost(|it| it == panel || it.text.is_some()).count() == 2;
            return Some(Section::all_of(if is_lone { window } else { panel }));
        }
        let heading = words.heading().unwrap_or(self.own_box());
        let is_body = |node: Node| {
            node.rect.bottom > heading.rect.bottom + node.lines(0.5)
                && node.rect.top > heading.rect.top
                && !node.rect.is_empty()
        };
        // A fieldset, or a panel that is folded shut, ends its own section.
        let is_last = |it: &Node<'a>| {
            it.later_siblings().any(is_body)
                || it.parent().is_some_and(|it| it.has(Marking::Section) || it.has(Marking::Dialog))
        };
        let container = heading.upwards().find(is_last)?.parent()?;
        if prominence.is_none() && !self.is_title_of_box(container) {
            return None;
        }
        let peers: Vec<_> =
            container.worded_phrases().filter_map(|other| self.peer(other, heading, container, prominence)).collect();
        let (beside, others): (Vec<&Node>, Vec<_>) =
            peers.iter().partition(|peer| peer.rect.is_on_line_of(heading.rect));
        let edges = || beside.iter().map(|peer| peer.rect.left);
        let left = if edges().any(|edge| edge < heading.rect.left) {
            heading.rect.left - heading.lines(1.0)
        } else {
            f32::MIN
        };
        let right = edges().filter(|edge| *edge > heading.rect.left).fold(f32::MAX, f32::min) - heading.lines(1.0);
        // Only titles that each have a box of their own can head columns.
        let is_in_columns = !beside.is_empty()
            && words.pressable_around().is_none()
            && heading.text.is_none()
            && !heading.is_right_to_left();
        let across = Some((left, right)).filter(|_| is_in_columns);
        let later = if is_in_columns { others } else { peers.iter().collect() };
        let end = later.into_iter().map(|peer| peer.position()).find(|peer| *peer > heading.position());
        let heading = Some(heading.position()).filter(|_| !peers.is_empty() || !container.is_boxed());
        Some(Section { container: container.position(), heading, end, across })
    }

    /// The first words in a drawn box are its title, however plain they look.
    fn is_title_of_box(self, container: Node<'a>) -> bool {
        let mut boxes = container.upwards().take_while(|node| node.phrases().next() == Some(self));
        let words = self.first();
        boxes.any(|node| node.is_boxed() && !node.is(Role::Table))
            && !(words.nearest(Role::Label).is_some() || words.is_in_header() || words.is_in_control())
    }

    /// Where the other words' section would begin, if they are a title that ranks as high.
    fn peer(self, other: Self, heading: Node<'a>, container: Node<'a>, prominence: Option<f32>) -> Option<Node<'a>> {
        let (own, its) = (prominence?, other.first().heading());
        if heading.holds(other.first()) || other.overlaps(self) {
            return None;
        }
        let is_as_large = || other.prominence().is_some_and(|size| size >= own - 0.1);
        let is_peer = match (self.first().heading(), its) {
            (Some(_), Some(its)) if its.is(Role::Heading) => match (heading.level, its.level) {
                (Some(own), Some(level)) => {
                    (level < own && !self.heads_dialog(other, container))
                        || (level == own && !self.is_over_subtitle(other, container))
                }
                (None, Some(_)) => true,
                // What titles a fieldset, a table or a panel that folds lasts as long as that does.
                (None, None) => heading.is(Role::Heading) && !heading.has(Marking::Legend) && !its.has(Marking::Legend),
                (Some(_), None) => false,
            },
            (Some(_), _) => {
                let stands_out = heading.level.is_some() && own > heading.screen.font_size * LARGER;
                stands_out
                    && other.font().size >= self.font().size - 0.1
                    && other.own_box().parent() == Some(container)
                    && other.own_box().text.is_none()
                    && is_as_large()
            }
            (None, Some(_)) => is_as_large(),
            (None, None) if other.font() == self.font() => is_as_large(),
            // Nothing says that a band of the same size lies under this title, and not beside it.
            (None, None) => {
                other.font().size >= self.font().size - 0.1
                    && other.own_box().parent() == Some(container)
                    && other.is_in_title_bar()
                    && !self.is_in_title_bar()
            }
        };
        is_peer.then(|| its.unwrap_or(other.own_box()))
    }

    /// A dialog's title may be smaller than those in its body.
    fn heads_dialog(self, other: Self, container: Node<'a>) -> bool {
        let dialog = container.upwards().find(|node| node.has(Marking::Dialog));
        dialog.is_some_and(|dialog| dialog.phrases().find(|it| it.is_plain()) == Some(self))
            && other.own_box().parent() != Some(container)
    }

    /// Some pages give every title the same level, and show the nesting by size, indent or a box.
    fn is_over_subtitle(self, other: Self, container: Node<'a>) -> bool {
        let words = self.first();
        let indent = (words.as_read(other.rect).left - words.as_read(self.rect).left) / words.lines(1.0);
        let is_first = container.phrases().next() == Some(self) && !container.is_page();
        let is_set_back = (0.5..5.0).contains(&indent) || container.is_boxed();
        other.first().depth() > words.depth()
            && self.rect.is_above(other.rect)
            && (other.prominence() < self.prominence() || (is_first && is_set_back))
    }

    /// Plain words on a line of their own head what follows them, up to the next words like them.
    pub(super) fn section_of_plain_words(self) -> Option<Section> {
        let is_title = |phrase: Self| {
            let words = phrase.first();
            phrase.is_plain()
                && !words.is_in_header()
                && words.column().is_none()
                && !words.labelled().any(Node::is_field)
        };
        let is_alone = |line: Node<'a>| {
            !line.is_large() && line.fields().next().is_none() && line.phrases().filter(|it| it.is_plain()).count() == 1
        };
        let is_line = |node: &Node| node.rect.height() < self.rect.height() * 2.0 + node.lines(1.0);
        let line =
            self.holder().upwards().take_while(is_line).last().filter(|line| is_title(self) && is_alone(*line))?;
        let (container, mut later) =
            (line.parent()?, line.later_siblings().filter(|it| !it.rect.is_empty()).peekable());
        later.next().filter(|body| line.rect.is_above(body.rect))?;
        let after_body = later.peek().copied();
        let is_alike =
            |other: &Node<'a>| is_alone(*other) && other.phrases().any(|it| it.font() == self.font() && is_title(it));
        // With no next caption to end at, only the one block under it is sure to be its own.
        let is_first = container.phrases().next() == Some(self) && !container.is_page();
        let end = later.find(is_alike).or(after_body.filter(|_| !is_first)).map(Node::position);
        Some(Section { container: container.position(), heading: Some(line.position()), end, across: None })
    }
}
