//! The checks of fields, amounts and tables, which `verify`, `wait_for` and `capture` share.

mod bounds;
mod field;
mod state;
mod table;
mod table_verdict;

pub(crate) use bounds::Bounds;
pub(crate) use field::compare_part;
pub(crate) use state::ControlState;
pub(crate) use table::TableCheck;

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
