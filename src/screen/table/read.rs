//! A table as it was read, from top to bottom.

use std::fmt;

use super::header::columns_named;
use super::kinds::{Kind, kinds_of};
use super::{Doubt, Sweep};
use crate::journal::words::quoted;

const MOST_ROWS_SHOWN: usize = 12;
const LONGEST_CELL_SHOWN: usize = 200;

pub(crate) struct TableRead {
    pub columns: Vec<String>,
    /// For each column that the step names, those that have its name.
    pub places: Vec<Vec<usize>>,
    pub rows: Vec<TableRow>,
    pub doubt: Option<Doubt>,
}

pub(crate) struct TableRow {
    pub cells: Vec<TableCell>,
    /// It may be data, or a total, or a group's heading.
    pub is_unsure: bool,
    /// Its amounts may be the sums of theirs.
    pub has_own_rows: bool,
}

#[derive(Clone, Default)]
pub(crate) struct TableCell {
    pub text: String,
    /// Other ways to read the whole of it, such as without a currency's sign that stands apart.
    pub also: Vec<String>,
    /// Its lines, badges and icons, if it has several.
    pub lines: Vec<String>,
    /// It reaches down from an earlier row.
    pub is_carried: bool,
    /// A line runs through all its words.
    pub is_struck_out: bool,
}

impl TableCell {
    /// For two cells under one header.
    pub(super) fn followed_by(self, next: Self) -> Self {
        if self.text.is_empty() {
            return next;
        }
        let text = format!("{} {}", self.text, next.text);
        Self { lines: [vec![self.text, next.text], self.lines, next.lines].concat(), text, ..next }
    }
}

impl Sweep {
    pub(super) fn kinds(&self) -> Vec<Kind> {
        kinds_of(&self.rows.iter().collect::<Vec<_>>(), self.columns.iter().any(|column| column.is_named()))
    }

    /// `wanted` are the columns that the step names.
    pub(crate) fn read(&self, wanted: &[&str]) -> TableRead {
        let rows = self.rows.iter().zip(self.kinds()).filter(|(_, kind)| *kind != Kind::Other);
        let rows = rows.map(|(row, kind)| TableRow {
            cells: row.cells.clone(),
            is_unsure: kind == Kind::Unsure,
            has_own_rows: row.is_open == Some(true),
        });
        TableRead {
            columns: self.columns.iter().map(|column| column.name().to_owned()).collect(),
            places: wanted.iter().map(|name| columns_named(&self.columns, name)).collect(),
            rows: rows.collect(),
            doubt: self.doubt.clone(),
        }
    }
}

impl TableRead {
    /// The end of a sentence about the first of the step's columns that the table does not have just once.
    pub(crate) fn column_fault(&self, names: &[&str]) -> Option<String> {
        let (name, places) = names.iter().zip(&self.places).find(|(_, places)| places.len() != 1)?;
        let own: Vec<_> = self.columns.iter().filter(|name| !name.is_empty()).map(|name| quoted(name)).collect();
        Some(match places.len() {
            0 if own.is_empty() => "has no headers".to_owned(),
            0 => format!("shows no column {}. It shows {}", quoted(name), own.join(", ")),
            count => format!("has {count} columns {}", quoted(name)),
        })
    }
}

impl fmt::Display for TableRow {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<_> = self.cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty()).collect();
        formatter.write_str(&texts.join(" | "))
    }
}

/// A line for the headers, and one for each of the first rows.
impl fmt::Display for TableRead {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_named = self.columns.iter().any(|name| !name.is_empty());
        let line = |texts: Vec<&str>| {
            // A long text is left out and not cut, since half a secret would not be masked.
            let short = |text| if str::len(text) > LONGEST_CELL_SHOWN { "…" } else { text };
            let shown = texts.into_iter().zip(&self.columns).filter(|(_, name)| !is_named || !name.is_empty());
            shown.map(|(text, _)| short(text)).collect::<Vec<_>>().join(" | ")
        };
        write!(formatter, "The table as it was read:\n{}", line(self.columns.iter().map(String::as_str).collect()))?;
        for row in self.rows.iter().take(MOST_ROWS_SHOWN) {
            write!(formatter, "\n{}", line(row.cells.iter().map(|cell| cell.text.as_str()).collect()))?;
        }
        match self.rows.len() {
            0 => write!(formatter, "\n(no rows)"),
            1..=MOST_ROWS_SHOWN => Ok(()),
            count => write!(formatter, "\n(and {} more)", count - MOST_ROWS_SHOWN),
        }
    }
}
