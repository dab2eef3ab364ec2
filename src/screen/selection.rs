//! How a table's row is selected, and whether it is.

use super::Screen;
use super::find::{Form, Part};
use super::label::has_words;
use super::node::Node;
use super::snapshot::{ElementId, Kind, Marking, Role};
use super::table::is_cell;
use super::words::{ROW_SELECTION, SELECT_ROW, SELECTS};

pub(crate) struct Selector {
    /// What to click.
    pub part: Part,
    pub is_selected: bool,
    /// How many boxes of the other drawn rows are ticked.
    pub others_ticked: usize,
    /// If there are any, nothing says that a click selects the row, unless a style sheet has a look for one of these.
    pub unproved_parts: Vec<ElementId>,
}

impl<'a> Node<'a> {
    pub(super) fn is_ticked(self) -> bool {
        if self.is_toggle() { self.value() == Some("true") } else { self.has(Marking::Checked) }
    }

    /// Not a box under a header such as "Approved", which is the record's own data.
    pub(super) fn selects_row(self) -> bool {
        let own = self.hidden_names().next().map_or("", String::as_str);
        let header = self.column().map(|(_, column)| column);
        let shown = header.and_then(|it| it.names.first()).map_or("", |name| &name.text);
        // A picture may head the column, in place of words.
        let pictured = || {
            let rows =
                header.into_iter().flat_map(|it| &it.header_rows).flat_map(|at| self.screen.node(*at).descendants());
            let over: Vec<_> = rows.filter(|it| it.rect.is_in_column_of(self.rect)).collect();
            let picture = over.iter().find(|it| it.has(Marking::Picture) && !it.names.is_empty());
            picture.filter(|_| !over.iter().any(|it| it.is_toggle())).map_or("", |it| it.piece().names[0].as_str())
        };
        let column = if shown.is_empty() { pictured() } else { shown };
        // A box may be named after another cell of its row.
        let names_row =
            || self.nearest(Role::Row).is_none_or(|row| row.outermost(is_cell).any(|cell| cell.shown_text() == own));
        let cell_of = |node: Self| node.upwards().find(|it| is_cell(*it));
        let is_own_label = |label: Self| cell_of(label) == cell_of(self) && label.worded_phrases().next().is_some();
        let is_nameless = || {
            !has_words(column)
                && (!has_words(own) || SELECTS.are_in(own) || names_row())
                && !self.shown_labels().any(is_own_label)
        };
        self.is_toggle()
            && !self.is_a(Kind::Switch)
            && (ROW_SELECTION.are_in(own) || SELECT_ROW.are_in(column) || is_nameless())
    }

    fn is_marked_selected(self) -> bool {
        !self.has(Marking::Unselected) && (self.has(Marking::Selected) || self.has(Marking::NamedSelected))
    }

    fn cells_of_record(self) -> Vec<Self> {
        match self.outermost(is_cell).filter(|cell| !cell.rect.is_empty()).collect::<Vec<_>>() {
            cells if !cells.is_empty() => cells,
            _ if self.is(Role::Row) || self.has(Marking::Item) => vec![self],
            _ => self.children().filter(|child| child.text.is_none()).collect(),
        }
    }
}

impl Screen {
    /// None if the row gives no sign that it can be selected. A click on such a row may open its record.
    pub(crate) fn selector_of(&self, row: ElementId) -> Option<Selector> {
        let row = self.with_id(row)?;
        let (parts, others) =
            (row.parts_of_row(), || row.parent().into_iter().flat_map(Node::children).filter(move |it| *it != row));
        let mut cells: Vec<_> = parts.iter().flat_map(|part| part.cells_of_record()).collect();
        cells.sort_by(|one, other| one.rect.left.total_cmp(&other.rect.left));
        let is_ticked = |it: Node| it.is_a(Kind::Checkbox) && it.is_ticked() && it.selects_row();
        let others_ticked = others().filter(|other| other.descendants().any(is_ticked)).count();
        let mut boxes = cells.iter().flat_map(|cell| cell.descendants()).filter(|it| it.selects_row());
        if let Some(own) = boxes.find(|it| !it.descendants().any(Node::selects_row)) {
            return Some(Selector {
                part: Part::of(own, Form::Whole),
                is_selected: own.is_ticked(),
                others_ticked,
                unproved_parts: Vec::new(),
            });
        }
        // If rows are ticked by a box that was not recognised, a click elsewhere in the row would clear the others.
        let has_tick =
            |other: Node| other.is_marked_selected() && other.descendants().any(|it| it.is_toggle() && it.is_ticked());
        if cells.first()?.descendants().any(Node::is_toggle) && others().chain([row]).any(has_tick) {
            return None;
        }
        let is_plain = |cell: &Node| !cell.is_declared_control() && !cell.descendants().any(Node::is_control);
        let header = cells.first().copied().filter(|cell| !cell.has_text() && is_plain(cell));
        let are_cells_selected =
            header.map_or_else(|| cells.iter().all(|it| it.is_marked_selected()), Node::is_marked_selected);
        let is_selectable = parts.iter().chain(&cells).any(|it| it.has(Marking::Selectable))
            || row.is_in(Marking::TakesSelection)
            || others().chain([row]).any(Node::is_marked_selected);
        let cell = header
            .or(cells.iter().copied().find(is_plain))
            .or(cells.iter().copied().find(|it| !it.is_declared_control()))?;
        Some(Selector {
            part: Part { avoids_controls: true, ..Part::of(cell, Form::Whole) },
            is_selected: are_cells_selected || parts.iter().any(|part| part.is_marked_selected()),
            others_ticked,
            unproved_parts: parts.iter().filter(|_| !is_selectable).map(|part| part.id).collect(),
        })
    }
}
