//! Tables that no markup declares: a line of headings, over boxes whose parts have the same sides as those headings.

use std::collections::HashSet;

use super::Table;
use super::header::{cells_of, is_bold_throughout, is_frame};
use crate::screen::label::has_words;
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking, Role};

/// In lines.
const TALLEST_HEADER: f32 = 4.5;
/// Headings over one line of values are as often the captions of a form, unless the markup speaks of a table.
const FEWEST_ROWS: usize = 2;

fn has_caption(row: Node) -> bool {
    row.descendants().any(|node| node.is(Role::Label) && has_words(&node.shown_text()))
}

fn is_line_of_headings(row: Node) -> bool {
    if row.role.is_some() || row.descendants().len() < 2 || row.rect.height() > row.lines(TALLEST_HEADER) {
        return false;
    }
    let mut worded = row.children().filter(|cell| cell.worded_phrases().next().is_some());
    let Some(font) = worded.nth(1).and_then(|cell| cell.worded_phrases().next()).map(|words| words.font()) else {
        return false;
    };
    let is_beside_last = |cell: Node| {
        cell.text.is_none()
            && cell
                .previous_sibling()
                .is_none_or(|last| cell.as_read(last.rect).gap_to(cell.as_read(cell.rect)).is_some())
    };
    let is_other = |node: Node| (node.is_field() && !node.is_toggle()) || is_frame(node) || node.is(Role::Heading);
    (is_bold_throughout(row) || row.has(Marking::Title))
        && row.children().all(is_beside_last)
        && row.worded_phrases().all(|words| words.font().size == font.size && !words.ends_in_colon())
        && row.children().all(|cell| cell.worded_phrases().nth(2).is_none())
        && !has_caption(row)
        && !row.descendants().any(is_other)
        && !row.upwards().any(|it| it.is_declared_control() || it.has(Marking::Navigation))
        && !row.all().any(|it| it.is_a(Kind::Tab) || it.has(Marking::Tabs))
}

impl<'a> Table<'a> {
    fn under_headings(header: Node<'a>, heads: &HashSet<usize>) -> Option<Self> {
        let mut table = Self::new(header, vec![header], Vec::new());
        table.add_rows_below(heads);
        table.root = table.elements().fold(header, Node::common_ancestor);
        let is_record = |row: &Node| {
            let cells = cells_of(*row);
            cells.len() == header.children().count()
                && cells.iter().zip(header.children()).all(|(cell, heading)| cell.rect.has_sides_of(heading.rect))
                && !has_caption(*row)
        };
        let is_begun_by = |node: &Node| node.phrases().next() == header.phrases().next();
        let is_named = header.upwards().take_while(is_begun_by).any(|it| it.has(Marking::NamedTable));
        let first = &table.row_parts[..table.row_parts.len().min(FEWEST_ROWS)];
        let is_shown = first.len() == FEWEST_ROWS && !first.iter().any(|row| is_bold_throughout(*row));
        let is_said =
            is_named && header.upwards().take_while(|it| it.says_only(header)).any(|it| it.has(Marking::Title));
        // A bold record, such as an unread letter, has a line like it above, or the same buttons as the next.
        let repeats = |row: &Node| {
            let mut pairs = cells_of(*row).into_iter().zip(header.children());
            pairs.any(|(cell, heading)| {
                heading.all().any(Node::is_declared_control)
                    && heading.has_text()
                    && cell.shown_text() == heading.shown_text()
            })
        };
        let is_like_it = |row: Node| is_record(&row) && row.children().all(|cell| cell.has_text());
        let is_bold_record = header.previous_sibling().is_some_and(is_like_it) || first.iter().any(repeats);
        (first.iter().all(is_record) && (is_shown || is_said) && !is_bold_record).then_some(table)
    }
}

/// `declared` are the other tables, and `heads` the positions of the elements that have their headers.
pub(super) fn drawn_tables<'a>(window: Node<'a>, declared: &[Table<'a>], heads: &HashSet<usize>) -> Vec<Table<'a>> {
    let parts = |table: &Table<'a>| table.elements().map(Node::position).collect::<Vec<_>>();
    let mut taken: HashSet<_> = declared.iter().flat_map(parts).collect();
    let (mut tables, mut next) = (Vec::new(), window.children().next());
    while let Some(node) = next {
        let is_free = !node.is_behind && !node.is(Role::Grid) && !taken.contains(&node.position());
        let table = (is_free && is_line_of_headings(node)).then(|| Table::under_headings(node, heads)).flatten();
        let is_passed = table.is_some() || taken.contains(&node.position());
        next = node.children().next().filter(|_| !is_passed).or(node.after());
        taken.extend(table.iter().flat_map(parts));
        tables.extend(table);
    }
    tables
}
