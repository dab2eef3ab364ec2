//! The search dialog that a list of values opens when its text names no single record.

use super::options::Entry;
use super::{List, MOST_OFFERED, WantedOption};
use crate::screen::find::{Form, Part};
use crate::screen::label::{Label, Wanted, as_label};
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking, Role};
use crate::screen::words::{ACCEPT, PROMPT, SEARCH};

/// What there is to use in it.
pub(crate) struct SearchDialog {
    pub offered: Vec<String>,
    /// How many rows have the value as a whole cell.
    pub matching: usize,
    /// What selects the first of them, and its texts.
    pub row: Option<(Part, Vec<String>)>,
    pub is_selected: bool,
    pub accept: Option<Part>,
    pub field: Option<Part>,
    pub search: Option<Part>,
}

impl<'a> Node<'a> {
    fn search_button(self) -> Option<Self> {
        let searches = |button: &Self| button.all_names().iter().any(|name| SEARCH.are_in(name) && !name.contains(' '));
        self.descendants().filter(|it| it.is_a(Kind::Button) && it.openness().is_none()).find(searches)
    }

    fn has_headers(self) -> bool {
        self.descendants().any(|it| it.is(Role::ColumnHeader) || (it.is(Role::Row) && it.is_in_header()))
    }

    fn is_for_searching(self) -> bool {
        let title = self.worded_phrases().next().map_or("", |title| title.text());
        let has_list = || self.descendants().any(|it| it.is_declared_record() || it.has(Marking::Frame));
        !self.is_calendar()
            && (SEARCH.are_in(title)
                || self.search_button().is_some()
                || self.has_headers()
                || (PROMPT.are_in(title) && has_list()))
    }

    /// The rows that only show a record.
    fn found_records(self) -> Vec<Entry<'a>> {
        let (has_headers, has_grid) = (self.has_headers(), self.descendants().any(Node::is_row_of_grid));
        let is_row = |it: &Self| match (has_headers, has_grid) {
            (true, true) => it.is_row_of_grid(),
            (true, false) => it.is(Role::Row) && it.column().is_some(),
            (false, _) => it.is_declared_record(),
        };
        let is_more = |it: Self| {
            (it.is(Role::Row) && is_row(&it))
                || it.is(Role::ColumnHeader)
                || it.takes_text()
                || (it.is_a(Kind::Button) && it.has_text())
        };
        let rows = self
            .descendants()
            .filter(is_row)
            .filter(|row| !row.descendants().any(is_more) && row.worded_phrases().next().is_some());
        rows.map(Entry::of).collect()
    }
}

impl<'a> List<'a> {
    /// The dialog that has opened since the field was first used.
    fn opened_dialog(&self) -> Option<Node<'a>> {
        let field = self.screen.with_id(self.parts.field);
        let is_new = |it: &Node| self.is_new(*it) && field.is_none_or(|field| !it.holds(field));
        let declared = self.screen.root().all().filter(|it| it.has(Marking::Dialog)).filter(is_new).last();
        let floats = |it: Node| it.has(Marking::Floats) && !it.is_behind && it.has_text() && is_new(&it);
        declared
            .or_else(|| self.screen.root().outermost(floats).last().filter(|_| field.is_some_and(|it| it.is_behind)))
    }

    pub(crate) fn search_dialog(&self, wanted: WantedOption) -> Option<SearchDialog> {
        let dialog = self.opened_dialog().filter(|dialog| dialog.is_for_searching())?;
        let rows = dialog.found_records();
        let found = wanted.best_among(&rows, |row| &row.texts);
        let record = found.first().map(|row| row.node.record().unwrap_or(row.node));
        let is_unnamed = |it: &Node| {
            it.column().is_none_or(|(_, column)| column.names.first().is_none_or(|name| name.text.is_empty()))
        };
        let tick = record.and_then(|record| {
            record
                .descendants()
                .filter(|it| it.is_toggle() && it.state().is_some_and(|it| !it.is_disabled))
                .find(is_unnamed)
        });
        let part = Wanted { label: Label::new(wanted.value), is_partial: true };
        let row = found.first().and_then(|row| {
            let words = row.node.phrases().find(|it| part.fit(it.name()).is_some()).or(row.node.phrases().next())?;
            Some((
                tick.map_or(Part::of(words.first(), Form::Words(words)), |it| Part::of(it, Form::Whole)),
                row.texts.clone(),
            ))
        });
        let accepts = |it: Node| {
            it.is_declared_control()
                && ACCEPT.are_in(&as_label(&it.shown_text()))
                && !rows.iter().any(|row| row.node.holds(it))
        };
        let accept: Vec<_> = dialog.outermost(accepts).collect();
        let fields: Vec<_> = dialog
            .descendants()
            .filter(|it| it.takes_text() && it.state().is_some_and(|it| !it.is_read_only))
            .collect();
        let own_names =
            self.before.unwrap_or(self.screen).with_id(self.parts.field).map(Node::all_names).unwrap_or_default();
        let field =
            fields.iter().find(|it| fields.len() == 1 || it.all_names().iter().any(|name| own_names.contains(name)));
        let whole = |node: &Node| Part::of(*node, Form::Whole);
        Some(SearchDialog {
            offered: rows.iter().take(MOST_OFFERED).map(|row| row.texts[0].clone()).collect(),
            matching: found.len(),
            row,
            is_selected: tick.map_or(record.is_some_and(Node::shows_chosen), Node::is_ticked),
            accept: accept.first().filter(|_| accept.len() == 1).map(whole),
            field: field.map(whole),
            search: dialog.search_button().as_ref().map(whole),
        })
    }
}
