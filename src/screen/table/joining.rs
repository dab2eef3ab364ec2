//! Finds the tables of a screen, and joins the elements that draw the headers of each.

use std::collections::HashSet;

use super::Table;
use super::drawn::drawn_tables;
use super::header::{Column, cells_of, columns_of, declared_rows, drawn_header, header_rows, is_frame};
use crate::screen::label::has_words;
use crate::screen::node::Node;
use crate::screen::rect::is_same_place;
use crate::screen::snapshot::{Marking, Rect, Role};

/// So many rows tell how many columns a table without headers has.
const ROWS_TRIED: usize = 5;
/// So many tables may come between the parts of one, in the order of the markup.
const MOST_BETWEEN: usize = 4;

/// A grid may keep its header and its rows in tables of their own.
fn is_part_of_grid(frame: Node) -> bool {
    frame.ancestors().find(|node| node.is(Role::Row) || node.is(Role::Grid)).is_some_and(|node| node.is(Role::Grid))
}

pub(super) fn tables_in(window: Node) -> Vec<Table> {
    let frames = window.all().filter(|node| is_frame(*node) && !node.is_behind && !is_part_of_grid(*node));
    let (headed, bare): (Vec<_>, Vec<_>) = frames.map(Table::in_frame).partition(Table::has_headers);
    let mut tables: Vec<Table> = Vec::new();
    for part in headed {
        match tables.iter_mut().rev().take(MOST_BETWEEN).find(|table| table.is_beside(&part)) {
            Some(table) => table.widen(part),
            None => tables.push(part),
        }
    }
    // A bold first row may be a record, under the header of another element.
    let declared = tables.iter().filter(|table| !header_rows(&table.header_rows).is_empty());
    let heads: HashSet<_> = declared.flat_map(|table| &table.heads).map(|head| head.position()).collect();
    let bare_frames: Vec<_> = bare.iter().map(|part| part.root).collect();
    for table in &mut tables {
        table.add_rows_below(&heads);
        table.root = table.elements().fold(table.root, Node::common_ancestor);
        if table.row_parts.is_empty() {
            table.doubt_frames_below(&bare_frames);
        }
    }
    let bodies: HashSet<_> = tables.iter().flat_map(|table| &table.bodies).map(|body| body.position()).collect();
    tables.retain(|table| !bodies.contains(&table.heads[0].position()));
    tables.extend(drawn_tables(window, &tables, &heads));
    let taken: HashSet<_> = tables.iter().flat_map(Table::extent).map(Node::position).collect();
    let free = bare.into_iter().filter(|part| !part.root.upwards().any(|node| taken.contains(&node.position())));
    tables.extend(free.filter_map(Table::without_headers));
    tables.sort_by_key(|table| table.heads[0].position());
    tables
}

impl<'a> Table<'a> {
    fn in_frame(frame: Node<'a>) -> Self {
        let mut rows = declared_rows(frame);
        let mut header_rows = header_rows(&rows);
        if header_rows.is_empty() {
            header_rows.extend(drawn_header(frame, &rows));
        }
        rows.retain(|row| !header_rows.contains(row));
        Self::new(frame, header_rows, rows)
    }

    pub(super) fn new(frame: Node<'a>, header_rows: Vec<Node<'a>>, rows: Vec<Node<'a>>) -> Self {
        let columns = columns_of(&header_rows);
        let (bodies, feet) = (Vec::new(), Vec::new());
        Self { root: frame, heads: vec![frame], bodies, header_rows, columns, row_parts: rows, feet, stray: None }
    }

    /// What holds its header and its rows, unless that is a part of the page with titles or tables of its own.
    pub(in crate::screen) fn extent(&self) -> Vec<Node<'a>> {
        let own: HashSet<_> = self.elements().map(Node::position).collect();
        let is_part = |node: Node| own.contains(&node.position());
        let is_other = |node: Node| node.is(Role::Heading) || node.is(Role::Header) || node.is(Role::ColumnHeader);
        match is_part(self.root) || self.root.outermost(|node| is_part(node) || is_other(node)).all(is_part) {
            true => vec![self.root],
            false => self.elements().collect(),
        }
    }

    /// None if it only lays out a form or a page.
    fn without_headers(self) -> Option<Self> {
        let is_layout = self.root.has(Marking::Layout)
            || self.root.descendants().any(|node| node.is(Role::Table) || node.is(Role::Label));
        let rows = self.row_parts.iter().take(ROWS_TRIED).rev();
        let widest =
            rows.map(|row| cells_of(*row)).max_by_key(Vec::len).filter(|cells| cells.len() > 1 && !is_layout)?;
        Some(Self { columns: widest.into_iter().map(|cell| Column::new(cell, Vec::new())).collect(), ..self })
    }

    pub(super) fn has_worded_rows(&self) -> bool {
        self.row_parts.iter().any(|row| has_words(&row.shown_text()))
    }

    pub(super) fn seen_heads(&self) -> Rect {
        self.heads.iter().map(|head| head.seen()).reduce(Rect::with).unwrap_or_default()
    }

    /// Whether the other has more of the same table's columns, as when some are pinned and the rest slide.
    fn is_beside(&self, other: &Self) -> bool {
        let (own, its, last) = (self.seen_heads(), other.seen_heads(), self.heads[self.heads.len() - 1]);
        let touches = is_same_place(own.top, its.top) && own.overlap_across(its) > -last.lines(0.25);
        let has_same_rows = || {
            let rows = self.row_parts.iter().filter(|row| last.holds(**row));
            rows.clone().count() == other.row_parts.len()
                && rows.zip(&other.row_parts).all(|(one, other)| is_same_place(one.rect.top, other.rect.top))
        };
        let is_named_apart = || {
            let (own, its) = (self.own_names(), other.own_names());
            !own.is_empty() && !its.is_empty() && own != its && self.has_worded_rows()
        };
        // Two lists of the same kind have the same headers, in other places.
        let is_twin = |column: &Column| {
            self.columns.iter().any(|own| own.name() == column.name() && !own.rect.has_sides_of(column.rect))
        };
        let is_nested = self.heads.iter().any(|head| head.holds(other.root));
        let has_title = |own: Node, other: Node| {
            let branch = own.upwards().take_while(|node| !node.holds(other)).last().unwrap_or(own);
            branch.all().any(|node| node.text.is_some() && node.rect.is_above(own.rect))
        };
        let is_titled_apart = || has_title(last, other.root) && has_title(other.root, last);
        touches
            && !is_nested
            && has_same_rows()
            && !is_named_apart()
            && !is_titled_apart()
            && !other.columns.iter().all(is_twin)
    }

    fn widen(&mut self, other: Self) {
        self.heads.extend(other.heads);
        self.header_rows.extend(other.header_rows);
        self.row_parts.extend(other.row_parts);
        self.columns = columns_of(&self.header_rows);
    }
}
