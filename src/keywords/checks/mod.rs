//! The checks of fields, amounts and tables, which `verify`, `wait_for` and `capture` share.

mod bounds;
mod field;
mod state;
mod table;
mod table_verdict;

pub(crate) use bounds::Bounds;
pub(crate) use field::{compare_part, find_text, find_to_read, note_readable, verify};
pub(crate) use state::ControlState;
pub(crate) use table::TableCheck;
pub(crate) use table::count_rows;

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
