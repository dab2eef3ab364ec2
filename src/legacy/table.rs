//! Reads a CSV as a spreadsheet may have saved it: with any of three separators, empty rows and a title on top.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::names::folded;

/// How far down the header is looked for.
const TITLE_ROWS: usize = 20;
/// A row costs far more memory than its few bytes in the file, so the limit on a file's size is not enough.
pub(crate) const MAX_ROWS: usize = 200_000;
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

#[derive(Debug, Default)]
pub(crate) struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub line: u64,
    cells: csv::StringRecord,
}

/// Why a table cannot be used. Its text follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TableError {
    #[error("has more than the limit of {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("has more than the limit of {MAX_ROWS} rows")]
    TooManyRows,
    #[error("has no column `{0}`")]
    MissingColumn(&'static str),
}

impl Table {
    /// The header is the row with most of the `expected` names, which are folded, and then with most cells.
    pub(crate) fn parse(text: &str, expected: &HashSet<String>) -> Result<Self, TableError> {
        let text = &text.replace("\r\n", "\n");
        let candidates = [b',', b';', b'\t'].into_iter().flat_map(|separator| {
            let top: Vec<_> = rows(text, separator).take(TITLE_ROWS).collect();
            let fitness = |(at, row): (usize, &Row)| {
                let filled = || row.cells().take(MAX_COLUMNS).filter(|cell| !cell.is_empty());
                let (known, filled) =
                    (filled().filter(|cell| expected.contains(&folded(cell))).count(), filled().count());
                (Reverse((known, at + 1 < top.len(), filled)), at, separator)
            };
            top.iter().enumerate().map(fitness).collect::<Vec<_>>()
        });
        let Some((_, at, separator)) = candidates.min_by_key(|(fitness, at, _)| (*fitness, *at)) else {
            return Ok(Self::default());
        };
        let mut rows = rows(text, separator).skip(at);
        let cells = |row: Row| row.cells().take(MAX_COLUMNS + 1).map(String::from).collect();
        let header: Vec<_> = rows.next().map(cells).unwrap_or_default();
        if header.len() > MAX_COLUMNS {
            return Err(TableError::TooManyColumns);
        }
        let rows: Vec<_> = rows.take(MAX_ROWS + 1).collect();
        if rows.len() > MAX_ROWS {
            return Err(TableError::TooManyRows);
        }
        Ok(Self { header, rows })
    }

    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| folded(cell) == folded(name))
    }

    /// A row with a cell beyond the last column has a separator inside a value, and its later cells are misplaced.
    pub(crate) fn overflowing_line(&self) -> Option<u64> {
        let overflows = |row: &&Row| row.cells().skip(self.header.len()).any(|cell| !cell.is_empty());
        self.rows.iter().find(overflows).map(|row| row.line)
    }
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }
}

/// Those that are not empty.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // The reader's only errors are of input, encoding and row length, and none of those can arise here.
    let (mut reader, mut record) = (reader.from_reader(text.as_bytes()), csv::StringRecord::new());
    // A clone would copy the reader's whole buffers, which stay as large as the largest row so far.
    let records = std::iter::from_fn(move || {
        reader
            .read_record(&mut record)
            .ok()?
            .then(|| (record.position().map_or(0, csv::Position::line), record.iter().collect()))
    });
    let rows = records.map(|(line, cells)| Row { line, cells });
    rows.filter(|row| row.cells().any(|cell| !cell.is_empty()))
}
