//! Which columns a cell is under, and what it says.

use super::TableCell;
use super::header::{Column, cells_of, is_cell};
use super::words::CURRENCY;
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Role};
use crate::screen::value::are_struck_out;
use crate::syntax::text::tidy;

/// Whether the cells begin where all the named columns do, or each fills one column.
pub(super) fn line_up(cells: &[Node], columns: &[Column]) -> bool {
    let begins = |cell: &Node, column: &Column| (cell.rect.left - column.rect.left).abs() < cell.lines(0.5);
    let mut named = columns.iter().filter(|column| column.is_named());
    let fills_one = |cell: &Node| columns.iter().any(|column| column.rect.has_sides_of(cell.rect));
    (cells.len() > 1 && named.all(|column| cells.iter().any(|cell| begins(cell, column))))
        || (!cells.is_empty() && cells.iter().all(fills_one))
}

/// A row may hold some of its cells in a table of its own, as when they slide past pinned ones.
pub(super) fn cells_in_columns<'a>(row: Node<'a>, columns: &[Column]) -> Vec<Node<'a>> {
    let inner_cells = |cell: Node<'a>| {
        let rows: Vec<_> = cell.outermost(|node| node.is(Role::Row)).take(2).collect();
        let [inner] = rows[..] else { return None };
        let cells: Vec<_> = inner.outermost(is_cell).collect();
        let over: Vec<_> = columns.iter().filter(|it| it.rect.is_in_column_of(inner.rect)).cloned().collect();
        let is_data = cells.iter().all(|cell| cell.is(Role::Cell));
        (is_data && over.len() > 1 && cells.len() > 1 && line_up(&cells, &over)).then_some(cells)
    };
    cells_of(row).into_iter().flat_map(|cell| inner_cells(cell).unwrap_or_else(|| vec![cell])).collect()
}

/// The positions of the columns that a cell is under. A pinned column may lie over others, so equal sides count first.
pub(super) fn columns_over(cell: Node, columns: &[Column], is_taken: impl Fn(usize) -> bool) -> Vec<usize> {
    let same = (0..columns.len()).filter(|at| columns[*at].rect.has_sides_of(cell.rect));
    match same.min_by_key(|at| (columns[*at].index != cell.column_index, is_taken(*at), columns[*at].position)) {
        Some(at) => vec![at],
        None => (0..columns.len()).filter(|at| columns[*at].rect.is_in_column_of(cell.rect)).collect(),
    }
}

/// A currency's sign that stands apart from the number, at the other end of a cell, is not read as part of it.
pub(in crate::screen) fn bare_amount(node: Node) -> Option<String> {
    let phrases = node.phrases().filter(|phrase| !phrase.texts().any(Node::is_struck_out));
    match phrases.take(3).map(|phrase| phrase.text()).collect::<Vec<_>>()[..] {
        [sign, amount] | [amount, sign] if amount.contains(char::is_numeric) && CURRENCY.is_match(sign) => {
            Some(amount.to_owned())
        }
        _ => None,
    }
}

/// A field is read by its value, a checkbox as `true` or `false`, and a picture by its name.
pub(super) fn read_cell(cell: Node) -> TableCell {
    // A cell that is struck out whole is still what its row is known by.
    let is_struck_out = cell.all().any(Node::is_struck_out) && are_struck_out(cell.all());
    let is_replaced = |node: Node| node.is_struck_out() && !is_struck_out;
    let shown = cell.text_without(is_replaced);
    if cell.descendants().len() < 2 && cell.descendants().all(|node| node.text.is_some()) && !cell.is_field() {
        return TableCell { text: shown, is_struck_out, ..TableCell::default() };
    }
    let is_apart = |node: Node| node.is_field() || node.is_a(Kind::Button);
    let fields: Vec<_> = if cell.is_field() { vec![cell] } else { cell.outermost(Node::is_field).collect() };
    let values_of = |is_toggle: bool| -> Vec<_> {
        let fields = fields.iter().filter(|field| field.is_toggle() == is_toggle);
        fields.filter_map(|field| field.shown_value()).map(|value| tidy(&value)).collect()
    };
    let (words, typed, ticks) =
        (cell.text_without(|it| is_apart(it) || is_replaced(it)), values_of(false), values_of(true));
    let is_loose = |node: &Node| !node.upwards().take_while(|around| *around != cell).any(is_apart);
    let icons: Vec<_> = (cell.descendants().filter(is_loose))
        .filter_map(|node| node.hidden_names().next().map(|name| tidy(name)))
        .collect();

    let unsaid = typed.iter().filter(|value| !format!(" {words} ").contains(&format!(" {value} ")));
    let mut text = tidy(&unsaid.chain([&words]).cloned().collect::<Vec<_>>().join(" "));
    if text.is_empty() && typed.is_empty() {
        let others = [shown.clone(), ticks.join(" ")].into_iter().chain(icons.first().cloned());
        text = others.into_iter().find(|other| !other.is_empty()).unwrap_or_default();
    }
    let struck = cell.all().filter(|it| it.is_struck_out()).map(Node::shown_text);
    let lines: Vec<_> = cell.phrases().map(Phrase::text_that_holds).chain(struck).collect();
    let amount = bare_amount(cell);
    let tick = ticks.first().filter(|_| ticks.len() == 1).cloned();
    let others = |texts: Vec<String>| texts.into_iter().filter(|other| !other.is_empty() && *other != text).collect();
    TableCell {
        also: others([shown].into_iter().chain(typed).chain(amount).chain(tick).collect()),
        lines: others([lines, icons].concat()),
        is_carried: false,
        is_struck_out,
        text,
    }
}
