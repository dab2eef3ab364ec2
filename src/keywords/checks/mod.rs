//! The checks of fields, amounts and tables, which `verify`, `wait_for` and `capture` share.

mod bounds;
mod field;
mod state;
mod table;
mod table_verdict;

pub use bounds::Bounds;
pub use field::compare;
pub use state::ControlState;
pub use table::TableCheck;

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
