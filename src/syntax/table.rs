//! Rows of named values: a spreadsheet's, or a list in a data profile.

use std::collections::HashMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{Position, Problem};
use crate::workspace::secret::is_secret_name;
use crate::workspace::sheet::{CellName, SheetRow};

/// The column that names a row, and ties lines to it.
pub(crate) const CASE: &str = "case";
pub(crate) const MAX_ROWS: usize = 10_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// As it is shown, such as `data/invoices.csv`.
    pub file: String,
    pub kind: TableKind,
    /// As they are written. A column without a name is not used.
    pub columns: Vec<String>,
    pub rows: Vec<SheetRow>,
    by_name: HashMap<String, usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum TableKind {
    #[default]
    Csv,
    Sheet(String),
    /// A list in a profile. Its values may hold `{{names}}` as the profile's others do, where a cell is plain text.
    List,
}

#[derive(Clone, Debug, Eq)]
pub struct Row {
    pub table: Arc<Table>,
    pub at: usize,
}

impl Table {
    pub fn new(file: String, kind: TableKind, columns: Vec<String>, rows: Vec<SheetRow>) -> Self {
        let named = columns.iter().enumerate().filter(|(_, name)| !name.is_empty());
        let by_name = named.map(|(at, name)| (folded(name), at)).collect();
        Self { file, kind, columns, rows, by_name }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).or_else(|| self.by_name.get(&folded(name))).copied()
    }

    /// `message` follows the cell's name. `row` is the row's number in the file.
    pub fn problem_at(&self, column: usize, row: usize, message: impl std::fmt::Display) -> Problem {
        let (position, cell) = (Position { line: row, column: column + 1 }, CellName(column, row));
        let problem = match &self.kind {
            TableKind::Csv => Problem::at(position, format!("cell {cell} {message}")),
            TableKind::Sheet(sheet) => Problem::at(None, format!("cell {cell} of the sheet {sheet} {message}")),
            TableKind::List => {
                let name = self.columns.get(column).map_or("", String::as_str);
                Problem::at(Position { line: row, column: 1 }, format!("`{name}` {message}"))
            }
        };
        problem.in_file(&self.file)
    }
}

impl Row {
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(self.written().cell(self.table.column(name)?))
    }

    /// Each named column, with this row's value.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        let columns = self.table.columns.iter().enumerate().filter(|(_, name)| !name.is_empty());
        columns.map(|(at, name)| (name.as_str(), self.written().cell(at)))
    }

    pub fn written(&self) -> &SheetRow {
        &self.table.rows[self.at]
    }

    /// For a row that is known by its number alone, which another row has once the table is sorted.
    pub fn digest(&self) -> Option<String> {
        let open = self.values().filter(|(name, _)| !is_secret_name(name));
        let digest =
            || open.fold(Sha256::new(), |all, (_, value)| all.chain_update(value).chain_update([0])).finalize();
        self.table.column(CASE).is_none().then(|| format!("{:x}", digest())[..8].to_owned())
    }

    /// `data/book.xlsx, sheet Invoices, row 5`.
    pub fn place(&self) -> String {
        let (file, number) = (&self.table.file, self.written().number);
        match &self.table.kind {
            TableKind::Csv => format!("{file}, row {number}"),
            TableKind::Sheet(sheet) => format!("{file}, sheet {sheet}, row {number}"),
            TableKind::List => format!("{file}, line {number}"),
        }
    }
}

/// By what it says, so that comparing the rows of a table does not compare the whole table each time.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.values().eq(other.values())
    }
}

/// Letter case and spacing do not count in a column's name, or in a case.
pub(crate) fn folded(name: &str) -> String {
    if name.is_ascii() && !name.contains(char::is_whitespace) {
        return name.to_ascii_lowercase();
    }
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}
