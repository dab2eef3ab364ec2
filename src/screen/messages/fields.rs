//! Fields that the page has marked as wrong.

use super::news::Change;
use super::reading::Placed;
use super::suspicion::might_commit;
use super::words::{DEMAND, spaced};
use super::{Mark, MarkKind, Severity, Tone};
use crate::screen::label::{fit, has_words, is_among};
use crate::screen::node::Node;
use crate::screen::snapshot::{ElementId, Marking};
use crate::screen::words::PROMPT;

/// A wrapper of more fields than this is a form, and its mark is about none of them.
const MOST_IN_WRAPPER: usize = 3;

pub(super) struct Invalid<'a> {
    field: Node<'a>,
    /// The field, or the wrapper that carries the mark.
    marked: Node<'a>,
    /// What the page says is wrong, if it ties that to the field.
    note: String,
    is_red: bool,
}

impl<'a> Node<'a> {
    pub(super) fn invalid_field(self) -> Option<Invalid<'a>> {
        let (is_stated, is_declared) = (self.has(Marking::Invalid), self.has(Marking::DeclaredError));
        let is_wrapper = !self.is_large() && !self.has(Marking::Announced) && !self.has(Marking::Dialog);
        let field = match () {
            () if !is_stated && !is_declared && self.severity != Some(Severity::Error) => return None,
            () if is_stated || self.is_field() => self,
            () => self.fields().next().filter(|_| is_wrapper && self.fields().count() <= MOST_IN_WRAPPER)?,
        };
        let is_red = field.has_red_edge();
        let is_complaint = |note: &Self| {
            let tone = || note.colouring(&note.phrases().collect::<Vec<_>>()).0;
            is_red || note.severity == Some(Severity::Error) || tone() == Some(Tone::Red)
        };
        let shown = |ids: &'a [ElementId]| ids.iter().filter_map(|id| self.screen.with_id(*id));
        let others =
            shown(&field.piece().notes).filter(|note| !field.error_notes.contains(&note.id)).filter(is_complaint);
        let notes: Vec<_> = shown(&field.piece().error_notes).chain(others).map(Node::shown_text).collect();
        // Some kits keep a class such as `ng-invalid` on every empty required field.
        (is_stated || is_declared || is_red).then(|| Invalid {
            field,
            marked: self,
            note: notes.join(" ").trim().to_owned(),
            is_red,
        })
    }
}

impl<'a> Change<'a> {
    /// Whether it only tells what is yet to be filled in, in a form that keeps its Save disabled until then.
    pub(super) fn is_reminder(&self, message: &Placed<'a>) -> bool {
        let is_commit = |node: &Node| node.is_button() && might_commit(&node.shown_text());
        let is_possible = self.before.is_some() && !self.action.expects_error && message.lines.len() == 1;
        let mut around = message.node.ancestors().take_while(|_| is_possible);
        let Some(form) = around.find(|it| it.descendants().any(|it| is_commit(&it))) else { return false };
        let buttons: Vec<_> = form.descendants().filter(is_commit).collect();
        let was_pressed = |button: &Node| fit(&self.action.pressed, &button.shown_text()).is_some();
        buttons.iter().any(|button| button.state().is_some_and(|it| it.is_disabled))
            && !buttons.iter().any(was_pressed)
            && self.asks_for_something_in(form, &message.text)
    }

    /// After a click, a field that was there before may be why the click was refused.
    fn asks_for_something_in(&self, form: Node<'a>, text: &str) -> bool {
        let (is_demand, lower) = (DEMAND.is_in(&spaced(text)), text.to_lowercase());
        let is_named = |field: &Node| {
            let column = field.column().and_then(|(_, column)| column.names.first()).map(|name| name.bare.clone());
            let mut names = column.into_iter().chain([field.name_of_field()]).map(|name| name.to_lowercase());
            // Its caption may turn red too.
            names.any(|name| has_words(&name) && (name == lower || (is_demand && is_among(&name, &lower))))
        };
        let is_untouched = |field: Node| {
            field.state().is_some_and(|it| !it.is_edited && !it.was_typed_in)
                && field.shown_value().is_some_and(|value| value.is_empty())
                && if self.action.pressed.is_some() { field.is_new } else { !self.action.has_written }
        };
        // The field that was just filled may have the same name.
        let is_edited = |field: Node| field.state().is_some_and(|it| it.is_edited);
        let named = || form.typed_fields().filter(is_named);
        (named().any(is_untouched) && !named().any(is_edited))
            || (PROMPT.are_in(text) && form.is_all_new() && form.descendants().any(Node::is_toggle))
    }

    /// A form may open with its empty required fields marked, so a mark alone is no answer.
    pub(super) fn mark_of(&self, invalid: &Invalid<'a>, earlier: &[Invalid]) -> Option<Mark> {
        let Invalid { field, marked, ref note, is_red } = *invalid;
        let (name, is_declared) = (field.name_of_field(), marked.has(Marking::DeclaredError));
        let old = earlier.iter().find(|old| old.field.id == field.id || self.is_redrawn(field, old.field));
        let (context, is_commit) = (self.context_of(marked, 0, false), self.commits() || self.action.has_posted);
        let is_edited = field.all().any(|it| it.state().is_some_and(|it| it.is_edited));
        let has_value = field.shown_value().map_or_else(|| field.has_text(), |value| !value.is_empty());
        let is_visible = is_red || is_declared || !note.is_empty();
        let is_error = match old {
            Some(old) => {
                let is_about_it =
                    |text: &str| if note.is_empty() { text.starts_with(&format!("\"{name}\"")) } else { text == note };
                let is_refused_again =
                    self.action.refusals.iter().any(|it| is_about_it(&it.text) && it.pressed == self.action.pressed);
                !old.note.contains(note)
                    || (is_commit && ((is_red && !old.is_red) || (is_refused_again && !context.was_sent)))
            }
            None if is_edited => true,
            None if self.before.is_some() && marked.company().is_none() => match is_commit {
                true => is_visible || !context.was_sent,
                false => is_declared || !note.is_empty() || (is_red && has_value),
            },
            None => is_visible && (context.is_form_back || (is_declared && has_value)),
        };
        let kind = if is_edited || has_value { MarkKind::Invalid } else { MarkKind::Required };
        is_error.then(|| Mark { kind, name, note: note.clone() })
    }

    /// Fields that a commit painted red, with no mark that says why. Red may also be the colour of the focus.
    pub(super) fn reddened_fields(&self, marked: &[Invalid]) -> Vec<Mark> {
        let is_reddened = |field: &Node| {
            field.state().is_some_and(|it| it.is_restyled)
                && field.has_red_edge()
                && marked.iter().all(|it| it.field.id != field.id)
        };
        let fields =
            self.now.root().typed_fields().filter(|_| self.before.is_some() && self.commits()).filter(is_reddened);
        fields.map(|field| Mark { kind: MarkKind::RedEdge, name: field.name_of_field(), note: String::new() }).collect()
    }
}
