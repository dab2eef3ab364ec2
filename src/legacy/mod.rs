//! Turns the export of a legacy test platform into blueprints.
//!
//! `export` finds and reads a suite's files. `feature` cuts the Gherkin into scenarios, `verbs` says what a line asks
//! for, `sessions` finds where people sign in and out, and `translate` makes the steps. `output` names and spells the
//! files, and `report` lists what deserves a look. Nothing here writes to the disk.

mod data;
mod export;
mod feature;
mod labels;
mod names;
mod output;
mod paste;
mod report;
mod secrets;
mod sessions;
mod table;
mod translate;
mod verbs;

pub(crate) use export::read_exports;
pub use export::{Export, MAX_EXPORT_BYTES};
pub use output::convert;
pub(crate) use output::{Conversion, File};
pub use paste::split;
pub use report::report;
