//! What the page's scripts are asked, and answer, about tables.

use serde::{Deserialize, Serialize};

/// The hints that need the whole table to be read. A row must satisfy all that are given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RowChoice {
    /// Headers, each with the value under it.
    pub cells: Vec<(String, String)>,
    pub contains: Option<String>,
    /// From 1, or `last`.
    pub number: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Survey {
    /// How many tables the step could mean.
    pub meant: usize,
    /// Of all the tables that are shown. One may have none.
    pub names: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableRead {
    pub columns: Vec<String>,
    /// For each column that the step names, those that have its name.
    pub places: Vec<Vec<usize>>,
    pub rows: Vec<TableRow>,
    pub doubt: Option<Doubt>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableRow {
    pub cells: Vec<TableCell>,
    /// It may be data, or a total, or a group's heading.
    pub is_unsure: bool,
    /// Its amounts may be the sums of theirs.
    pub has_own_rows: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableCell {
    pub text: String,
    /// Other ways to read the whole of it, such as without a currency's sign that stands apart.
    pub also: Vec<String>,
    /// Its lines, badges and icons, if it has several.
    pub lines: Vec<String>,
    /// It reaches down from an earlier row.
    pub is_carried: bool,
}

/// Why the rows that were read may not be all.
#[derive(Clone, Deserialize, PartialEq, Eq)]
#[serde(tag = "why", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Doubt {
    Loading,
    Changed,
    TooLong { detail: String },
    Pages { detail: String },
    Fewer { detail: String },
    Closed { detail: String },
    Unread { detail: String },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RowsChosen {
    /// The text of each.
    pub rows: Vec<String>,
    /// The text of a row that may or may not count towards a position.
    pub unsure: Option<String>,
    pub tables: Vec<TableRead>,
}
