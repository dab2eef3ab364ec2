//! Which rows are a table's headers, and the columns that they make.

use std::collections::HashSet;

use crate::screen::label::{as_label, fit, fittest, has_words};
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking, Rect, Role};

const MOST_HEADER_ROWS: usize = 8;
const SORT_MARKS: &str = " ▲▼△▽↑↓⇅↕";

#[derive(Clone)]
pub(super) struct Column {
    /// The first is the one on show, and may be empty.
    pub names: Vec<String>,
    pub rect: Rect,
    /// The number that the markup gives it.
    pub index: Option<u32>,
    /// Of its header, in the order of the markup.
    pub position: usize,
    /// Another header, with the same sides, stands over it.
    pub is_second_line: bool,
}

impl Column {
    pub(super) fn new(cell: Node, names: Vec<String>) -> Self {
        Self { names, rect: cell.rect, index: cell.column_index, position: cell.position(), is_second_line: false }
    }

    pub(super) fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub(super) fn is_named(&self) -> bool {
        !self.name().is_empty()
    }
}

pub(in crate::screen) fn is_cell(node: Node) -> bool {
    matches!(node.role, Some(Role::Cell | Role::Header | Role::ColumnHeader))
}

pub(super) fn is_frame(node: Node) -> bool {
    node.is(Role::Table) || node.is(Role::Grid)
}

/// Not those of a table in one of its cells, nor of one with its own headers between its rows.
pub(super) fn declared_rows(frame: Node) -> Vec<Node> {
    let is_header = |node: Node| node.is(Role::Header) || node.is(Role::ColumnHeader);
    let (mut rows, mut first_record) = (Vec::new(), None::<Node>);
    let mut next = frame.children().next();
    while let Some(node) = next.filter(|node| frame.holds(*node)) {
        let is_among_records = is_frame(node) && first_record.is_some_and(|record| record.rect.is_above(node.rect));
        let is_detail = is_among_records && node.outermost(is_cell).take(2).filter(|cell| is_header(*cell)).count() > 1;
        if node.is(Role::Row) {
            first_record = first_record
                .or(Some(node).filter(|row| !row.all().any(is_header) && row.all().any(|it| it.text.is_some())));
            rows.push(node);
        }
        next = if node.is(Role::Row) || is_detail { node.after() } else { node.children().next().or(node.after()) };
    }
    rows
}

/// Some tables draw their rows and cells as plain boxes.
pub(super) fn cells_of(row: Node) -> Vec<Node> {
    let declared: Vec<_> = row.outermost(is_cell).collect();
    match declared.is_empty() {
        false => declared,
        true if row.is(Role::Row) => vec![row],
        true => plain_cells(row).collect(),
    }
}

/// An empty box that lies over a row, as its highlight does, is no cell.
pub(super) fn plain_cells(row: Node) -> impl Iterator<Item = Node> {
    let is_overlay = move |part: &Node| {
        part.has(Marking::Floats) && part.rect.width() > row.rect.width() / 2.0 && !part.all().any(Node::is_content)
    };
    row.children().filter(move |part| !is_overlay(part) && (part.rect.width() > 1.0 || part.has_text()))
}

pub(super) fn is_bold_throughout(row: Node) -> bool {
    row.begins_bold() && row.all().filter_map(|node| node.piece().text.as_ref()).all(|text| text.font.is_bold())
}

/// A header that starts a row of data heads that row.
fn heads_columns(row: Node) -> bool {
    let cells = cells_of(row);
    let plain = || cells.iter().filter(|cell| cell.is(Role::Cell));
    let has_data = plain().any(|cell| !cell.shown_text().is_empty());
    cells.iter().any(|cell| cell.is(Role::Header) && (cell.has(Marking::HeadsColumn) || !has_data))
        && !plain().any(|cell| cell.descendants().any(Node::is_field))
}

/// Those of a frame's rows that its markup makes headers.
pub(super) fn header_rows<'a>(rows: &[Node<'a>]) -> Vec<Node<'a>> {
    let rows = rows.iter().copied().filter(|row| !row.has(Marking::InFoot));
    let top: Vec<_> = rows.clone().take(MOST_HEADER_ROWS).collect();
    let is_declared =
        |row: &Node| row.has(Marking::InHead) || row.outermost(is_cell).any(|it| it.is(Role::ColumnHeader));
    let declared: Vec<_> = rows.filter(is_declared).collect();
    if !declared.is_empty() {
        return declared;
    }
    let leading = top.iter().take_while(|row| heads_columns(**row) || !has_words(&row.shown_text()));
    // Under the headers, a band names the first group of rows, and a lone header names its own row.
    let has_several = |row: Node| cells_of(row).iter().filter(|cell| cell.is(Role::Header)).count() > 1;
    let is_beside_first = |row: &Node| row.rect.is_on_line_of(top[0].rect) || !has_words(&top[0].shown_text());
    let is_header =
        |(at, row): &(usize, &Node)| heads_columns(**row) && (*at == 0 || has_several(**row) || is_beside_first(row));
    leading.enumerate().filter(is_header).last().map_or(Vec::new(), |(last, _)| top[..=last].to_vec())
}

/// Whether a row that only its looks make a header may be a record: it has a time, or a number, a date or a code of the
/// same pattern as the one under it. A year is a heading.
pub(super) fn may_be_record(row: Node, next: Node) -> bool {
    let pattern = |text: &str| {
        let mut letters: Vec<_> = text.chars().map(|it| if it.is_ascii_digit() { '0' } else { it }).collect();
        letters.dedup();
        String::from_iter(letters)
    };
    let is_value = |(cell, under): (Node, Node)| {
        let (text, own) = (cell.shown_text(), pattern(&cell.shown_text()));
        own.contains("0:0")
            || (own.contains('0') && !matches!(text.parse(), Ok(1900..2100)) && own == pattern(&under.shown_text()))
    };
    let is_declared = |it: Node| it.is(Role::Header) || it.is(Role::ColumnHeader) || it.has(Marking::InHead);
    !row.all().any(is_declared)
        && !row.has(Marking::Title)
        && cells_of(row).into_iter().zip(cells_of(next)).any(is_value)
}

/// A first row that only its looks make a header.
pub(super) fn drawn_header<'a>(frame: Node, rows: &[Node<'a>]) -> Option<Node<'a>> {
    let [first, second, ..] = *rows else { return None };
    let stands_out = cells_of(first).len() > 1 && is_bold_throughout(first) && !is_bold_throughout(second);
    (stands_out && !frame.has(Marking::Layout) && !first.has(Marking::InFoot)).then_some(first)
}

fn shown_name(cell: Node) -> String {
    let name = as_label(&cell.text_without(Node::is_field));
    let is_filter = cell.is(Role::Cell) && cell.descendants().any(Node::is_field);
    if !is_filter && (has_words(&name) || name == "#" || name == "%") { name } else { String::new() }
}

/// The lowest header with words over each column. One that is under a wider one also goes by both their names.
pub(super) fn columns_of(header_rows: &[Node]) -> Vec<Column> {
    let is_header = |node: Node| node.is(Role::ColumnHeader);
    let is_leaf = |node: &Node| is_header(*node) && !node.descendants().any(is_header);
    // Plain cells or buttons right under the headers are filters or totals.
    let is_plain = |row: &&Node| {
        let is_button = |node: Node| node.is_a(Kind::Button);
        let mut names = cells_of(**row).into_iter().map(Node::shown_text).filter(|name| has_words(name));
        let repeats =
            names.next().is_some_and(|first| names.next() == Some(first.clone()) && names.all(|it| it == first));
        cells_of(**row).iter().all(|cell| cell.is(Role::Cell)) || (repeats && !has_words(&row.text_without(is_button)))
    };
    let headers: Vec<_> = header_rows.iter().filter(|row| !is_plain(row)).flat_map(|row| cells_of(*row)).collect();
    let has_header = |cell: &Node| {
        let over = headers.iter().find(|header| header.rect.is_above(cell.rect) && header.rect.has_sides_of(cell.rect));
        !has_words(&cell.shown_text()) || over.is_some_and(|header| has_words(&header.shown_text()))
    };
    let is_under = |row: &&Node| is_plain(row) && !headers.is_empty() && cells_of(**row).iter().all(has_header);
    let cells: Vec<_> = (header_rows.iter().filter(|row| !is_under(row)).flat_map(|row| cells_of(*row)))
        .flat_map(|cell| {
            let inner: Vec<_> = cell.descendants().filter(is_leaf).collect();
            if inner.is_empty() { vec![cell] } else { inner }
        })
        .collect();
    let named: Vec<_> = cells.iter().map(|cell| (*cell, shown_name(*cell))).filter(|it| !it.1.is_empty()).collect();
    let is_over = |upper: &Node, lower: &Node| {
        upper.rect.is_above(lower.rect) && upper.rect.overlap_across(lower.rect) > lower.rect.width() / 2.0
    };
    let mut columns: Vec<Column> = Vec::new();
    for (cell, name) in named.iter().filter(|(cell, _)| !named.iter().any(|(other, _)| is_over(cell, other))) {
        let bare = name.trim_matches(|letter| SORT_MARKS.contains(letter)).to_owned();
        let first_phrase = cell.phrases().next().map(|phrase| phrase.text().to_owned());
        let over = named.iter().filter(|(other, _)| is_over(other, cell)).map(|(_, upper)| format!("{upper} {name}"));
        // A pinned column may be a copy that lies over the original.
        if !columns.iter().any(|column| column.name() == bare && column.rect.has_sides_of(cell.rect)) {
            let others = cell.names.iter().cloned().chain(first_phrase).chain(over).map(|name| as_label(&name));
            let is_second_line =
                named.iter().any(|(other, _)| is_over(other, cell) && other.rect.has_sides_of(cell.rect));
            columns.push(Column { is_second_line, ..Column::new(*cell, [bare].into_iter().chain(others).collect()) });
        }
    }
    for cell in cells {
        if !columns.iter().any(|column| column.rect.overlap_across(cell.rect) > 2.0) {
            let hidden = cell.names.iter().map(|name| as_label(name));
            columns.push(Column::new(cell, [String::new()].into_iter().chain(hidden).collect()));
        }
    }
    columns.sort_by(|one, other| one.rect.left.total_cmp(&other.rect.left));
    columns
}

/// The positions of the columns with that header. A name on show is preferred to any other.
pub(super) fn columns_named(columns: &[Column], name: &str) -> Vec<usize> {
    let shown: Vec<_> = (0..columns.len()).filter(|at| fit(columns[*at].names.first(), name).is_some()).collect();
    let among = if shown.is_empty() { (0..columns.len()).collect() } else { shown };
    fittest(among, |at| fit(&columns[*at].names, name))
}

/// Whether each column has a second header, so that a record may take two rows. Units, dates and totals are no names.
pub(super) fn have_two_lines(columns: &[Column]) -> bool {
    let named: Vec<_> = columns.iter().filter(|column| column.is_named()).collect();
    let is_name = |name: &str| {
        name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) && !name.contains(char::is_numeric)
    };
    let names: HashSet<_> = named.iter().map(|column| column.name()).filter(|name| is_name(name)).collect();
    named.len() > 1 && names.len() == named.len() && named.iter().all(|column| column.is_second_line)
}
