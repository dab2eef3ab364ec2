//! The fields that a caption names although they are not next to it.

use super::{CLOSE, Distance, TALLEST_SETTING};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking, Rect, Role};
use crate::screen::words::SEARCH;

/// Two rows of an editor's toolbar and its tabs.
const TALLEST_TOOLBAR: f32 = 9.5;

impl<'a> Phrase<'a> {
    /// Whether each of two fields after it has a heading over it, such as Min and Max, and it has none.
    pub(super) fn heads_row_of_matrix(self, one: Node<'a>, other: Node<'a>) -> bool {
        let Some(row) = one.record().filter(|row| row.holds(other) && row.holds(self.first())) else { return false };
        let earlier = std::iter::successors(row.previous_sibling(), |row| row.previous_sibling());
        earlier.into_iter().find(|row| row.fields().next().is_none()).is_some_and(|headings| {
            let over = |place: Rect| headings.worded_phrases().find(|words| words.rect.drop_to(place).is_some());
            over(self.rect).is_none() && over(one.rect).zip(over(other.rect)).is_some_and(|(one, other)| one != other)
        })
    }

    /// The smallest part of the page with a field after it, and the fields there that no other words part from it.
    fn run_of_fields(self, own: &[(Node<'a>, Distance)]) -> Option<(Node<'a>, Vec<Node<'a>>, Option<Phrase<'a>>)> {
        // A line that a checkbox switches on has the checkbox's label for its caption.
        let is_switch = |field: Node| field.is_toggle() && own.iter().any(|(it, _)| *it == field);
        let is_one = |node: Node| node.is_field() || node.is_a(Kind::Date) || node.has(Marking::Frame);
        let later = self.last().neighbourhood().filter(|node| node.position() > self.last().position());
        let is_own = |node: Node| is_switch(node) || (node.is_toggle() && self.first().labelled().any(|it| it == node));
        let is_outermost = |node: Node| is_one(node) && !node.ancestors().any(is_one);
        let fields: Vec<_> = later.filter(|node| is_outermost(*node) && !is_own(*node)).collect();
        let group = self.first().common_ancestor(*fields.first()?);
        let is_other = |phrase: &Phrase| {
            let words = phrase.first();
            words.position() > self.last().position()
                && !phrase.is_prefix()
                && !words.upwards().take_while(|it| *it != group).any(|it| it.is_control() || it.has(Marking::Toolbar))
                && !fields.iter().take(4).any(|field| field.frame().holds(words))
        };
        let end = group.worded_phrases().find(is_other);
        Some((group, fields.into_iter().filter(|field| group.holds(*field)).collect(), end))
    }

    /// Those that are not next to it: far along its line, under a toolbar or a note, or alone in its box.
    pub(super) fn later_fields(self, near: &[(Node<'a>, Distance)]) -> Vec<Node<'a>> {
        let words = self.first();
        if words.is_in_control() || words.is_in_header() {
            return Vec::new();
        }
        let Some((group, fields, end)) = self.run_of_fields(near) else { return Vec::new() };
        let run: Vec<_> =
            fields.iter().copied().filter(|it| end.is_none_or(|end| it.position() < end.first().position())).collect();
        let is_on_line = |field: &Node| words.as_read(self.rect).gap_to(words.as_read(field.rect)).is_some();
        match run.first() {
            Some(first) if is_on_line(first) && self.reaches_along_line(*first) => {
                run.into_iter().filter(is_on_line).collect()
            }
            Some(first) if is_on_line(first) && !first.is_toggle() => Vec::new(),
            _ => Vec::from_iter(self.editor_under(&run, group).or_else(|| self.only_field_of(group))),
        }
    }

    fn reaches_along_line(self, field: Node<'a>) -> bool {
        let (words, is_label) = (self.first(), self.first().nearest(Role::Label).is_some());
        let searches =
            field.hidden_names().chain(field.state().and_then(|it| it.prompt.as_ref())).any(|it| SEARCH.are_in(it));
        let is_caption = self.is_declared_caption() && (is_label || !self.ends_in_colon() || !searches);
        ((is_label && !field.is_toggle()) || self.is_prefix() || field.caption().is_none_or(|other| other == self))
            && (is_caption || !field.names_itself())
            && !self.has_empty_value()
            && !self.is_panel_apart(field)
            && words.column().is_none()
            && words.nearest(Role::Heading).is_none()
            && (!field.is_toggle() || words.record().is_none_or(|record| !record.is(Role::Row)) || is_caption)
    }

    fn editor_under(self, run: &[Node<'a>], group: Node<'a>) -> Option<Node<'a>> {
        let editor = run.iter().copied().find(|field| !field.is_a(Kind::List))?;
        let is_tool = |node: Node| {
            (node.is_pressable() || node.has(Marking::Toolbar) || node.tooltip.is_some())
                && node.rect.top >= self.rect.top - node.lines(0.5)
                && node.rect.is_above(editor.rect)
        };
        let is_under =
            editor.rect.top >= self.rect.top && editor.rect.top - self.rect.bottom < editor.lines(TALLEST_TOOLBAR);
        let is_marked = self.first().nearest(Role::Label).is_some() || self.first().is_in(Marking::Legend);
        let is_editor = editor.has(Marking::Editor) || editor.has(Marking::Frame);
        (is_editor && is_under && (is_marked || group.descendants().any(is_tool))).then_some(editor)
    }

    /// The first words of a box with one field name it, if they are marked as a caption or the rest is in smaller print.
    fn only_field_of(self, group: Node<'a>) -> Option<Node<'a>> {
        let is_legend = self.first().is_in(Marking::Legend);
        let mut fields = group.fields().filter(|field| !(is_legend && field.is_toggle()));
        let field = fields.next().filter(|_| fields.next().is_none() && group.worded_phrases().next() == Some(self))?;
        let is_between = |other: &Phrase| *other != self && other.first().position() < field.position();
        let mut between = group.worded_phrases().filter(is_between).filter(|it| !it.first().is_in_control());
        let is_note = |other: Phrase| {
            let is_smaller = other.font().size < self.font().size || other.is_marked(Marking::Help);
            !other.is_declared_caption() && (is_smaller || field.frame().holds(other.first()))
        };
        let is_named = if is_legend {
            between.next().is_none()
        } else if field.is_toggle() {
            let is_before = |other: Phrase| field.as_read(other.rect).right <= field.as_read(field.rect).left;
            let is_plain = !group.is(Role::Row) && group.rect.height() < field.lines(TALLEST_SETTING);
            let mut others = group.worded_phrases().filter(|other| other.may_caption(field));
            is_plain && others.all(|it| is_before(it) && (it.rect.left - self.rect.left).abs() < field.lines(CLOSE))
        } else {
            let is_near = field.rect.top - self.rect.bottom < field.lines(TALLEST_SETTING);
            let has_help = between.clone().any(|other| other.is_marked(Marking::Help));
            let is_caption = self.first().nearest(Role::Label).is_some()
                || (has_help && self.first().nearest(Role::Heading).is_none());
            is_near && is_caption && between.all(is_note) && !self.has_empty_value()
        };
        is_named.then_some(field)
    }
}
