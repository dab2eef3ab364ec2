//! Reads a CSV as a spreadsheet may have saved it: with any of three separators, empty rows and a title on top.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::names::folded;

/// How far down the header is looked for.
const TITLE_ROWS: usize = 20;

#[derive(Debug, Default)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Table {
    /// The header is the row with most of the `expected` names, which are folded, and then with most cells.
    pub fn parse(text: &str, expected: &HashSet<String>) -> Self {
        let candidates = [b',', b';', b'\t'].into_iter().flat_map(|separator| {
            let top: Vec<_> = rows(text, separator).take(TITLE_ROWS).collect();
            let fitness = |(at, row): (usize, &Row)| {
                let known = row.cells.iter().filter(|cell| expected.contains(&folded(cell))).count();
                let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
                (Reverse((known, at + 1 < top.len(), filled)), at, separator)
            };
            top.iter().enumerate().map(fitness).collect::<Vec<_>>()
        });
        let Some((_, at, separator)) = candidates.min_by_key(|(fitness, at, _)| (*fitness, *at)) else {
            return Self::default();
        };
        let mut rows = rows(text, separator).skip(at);
        Self { header: rows.next().map(|row| row.cells).unwrap_or_default(), rows: rows.collect() }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| folded(cell) == folded(name))
    }

    /// A row with a cell beyond the last column has a separator inside a value, and its later cells are misplaced.
    pub fn overflowing_line(&self) -> Option<u64> {
        let overflows = |row: &&Row| row.cells.iter().skip(self.header.len()).any(|cell| !cell.is_empty());
        self.rows.iter().find(overflows).map(|row| row.line)
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Those that are not empty.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // The reader's only errors are of input, encoding and row length, and none of those can arise here.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(|cell| cell.trim().replace("\r\n", "\n")).collect(),
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}
