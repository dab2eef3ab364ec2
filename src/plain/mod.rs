//! The run as plain lines, for a log or a terminal that scrolls.

mod lines;
mod printer;
mod results;
mod text;

pub(crate) use printer::Printer;
pub(crate) use results::{results, totals};
pub(crate) use text::printable;
