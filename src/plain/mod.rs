//! The run as plain lines, for a log or a terminal that scrolls.

mod lines;
mod printer;
mod results;
mod text;

pub use printer::Printer;
pub use results::{results, totals};
pub use text::printable;
