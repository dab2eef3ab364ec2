//! Reads the table that `rows` or `for_each` names: finds its header, and refuses what could be read in two ways.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use regex::Regex;

use super::finder::Wanted;
use super::yaml_cache::YamlCache;
use crate::keywords::TableName;
use crate::syntax::problem::{nearest, shortened};
use crate::syntax::table::{CASE, MAX_ROWS, Table, TableKind, folded};
use crate::syntax::{Position, Problem};
use crate::workspace::Formats;
use crate::workspace::sheet::{CellName, SEPARATORS, SheetRow, Workbook, csv_rows};
use crate::workspace::text::{self, MEGABYTE};

/// How far down the header is looked for.
const TITLE_ROWS: usize = 20;
const MOST_ROWS_READ: usize = TITLE_ROWS + MAX_ROWS + 1;
const MAX_CSV_BYTES: u64 = 10 * MEGABYTE;
const MAX_COLUMNS: usize = 500;
const MAX_CELLS: usize = 2_000_000;

/// The folded names that a blueprint's steps use. The header is the row that has most of them.
pub(crate) type Expected = BTreeSet<String>;

/// A file, its sheet, and the names by which its header is found.
type Reading = (PathBuf, Option<String>, Expected);

#[derive(Default)]
pub(crate) struct Tables(HashMap<Reading, Result<Arc<Table>, Problem>>);

impl Tables {
    /// A problem with no file is the name's, and not the table's.
    pub(crate) fn get(
        &mut self,
        cache: &mut YamlCache,
        name: &TableName,
        expected: &Expected,
    ) -> Result<Arc<Table>, Problem> {
        let wanted = Wanted { what: "table", folders: &cache.data_dirs(), is_yaml: false };
        let path = cache.finder.find(&wanted, &name.file, None)?.swap_remove(0);
        let key = (path, name.sheet.clone(), expected.clone());
        let read = |(path, ..): &Reading| {
            let source = Source { path, shown: cache.workspace.shown(path), expected };
            source.read(name.sheet.as_deref(), &cache.settings.formats).map(Arc::new)
        };
        self.0.entry(key).or_insert_with_key(read).clone()
    }
}

struct Source<'a> {
    path: &'a Path,
    shown: String,
    expected: &'a Expected,
}

/// How well a row would do as the header. More is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fitness {
    known_names: usize,
    /// A title is one cell.
    is_wide: bool,
}

impl Source<'_> {
    fn read(&self, sheet: Option<&str>, formats: &Formats) -> Result<Table, Problem> {
        let ending = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (ending.as_str(), sheet) {
            ("xlsx" | "xlsm", _) => self.read_workbook(sheet, formats),
            ("xls" | "xlsb" | "ods" | "numbers", _) => {
                Err(self.problem("is a kind of workbook that cannot be read").help("save it as .xlsx or as CSV"))
            }
            (_, Some(_)) => Err(Problem::at(None, format!("{} has no sheets", self.shown)).help("remove `sheet`")),
            (_, None) => self.read_csv(),
        }
    }

    fn problem(&self, message: impl std::fmt::Display) -> Problem {
        Problem::at(None, message).in_file(&self.shown)
    }

    /// The first of the fittest rows.
    fn header_among(&self, top: &[SheetRow]) -> (usize, Fitness) {
        let fitness = |row: &SheetRow| {
            let names: BTreeSet<_> = row.filled().take(MAX_COLUMNS).map(folded).collect();
            let known_names = names.iter().filter(|name| *name == CASE || self.expected.contains(*name)).count();
            Fitness { known_names, is_wide: names.len() > 1 }
        };
        let rows = top.iter().take(TITLE_ROWS).map(fitness).enumerate();
        rows.rev().max_by_key(|(_, fitness)| *fitness).unwrap_or_default()
    }

    fn read_csv(&self) -> Result<Table, Problem> {
        let text = text::read(self.path, MAX_CSV_BYTES).map_err(|error| self.problem(error))?.content;
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        if text.bytes().filter(|byte| SEPARATORS.contains(byte)).count() > MAX_CELLS {
            return Err(self
                .problem(format!("has more than the limit of {MAX_CELLS} cells"))
                .help("delete the columns that no step uses"));
        }
        let fitness = |separator: &u8| {
            let top: Vec<_> = csv_rows(text, *separator).take(2 * TITLE_ROWS).collect();
            let (at, fitness) = self.header_among(&top);
            let width = top.get(at).map_or(0, |header| header.cells.len());
            (fitness.known_names, top.iter().skip(at).all(|row| row.cells.len() == width), width)
        };
        // A header of one cell has no separator in it, so the one that fits every row is taken.
        let has_columns = |separator: &&u8| {
            let (known_names, _, width) = fitness(separator);
            width > 1 || known_names > 0
        };
        let separator = SEPARATORS.iter().rev().filter(has_columns).max_by_key(|separator| fitness(separator));
        let rows: Vec<_> = csv_rows(text, *separator.unwrap_or(&b',')).take(MOST_ROWS_READ).collect();
        let has_open_quote = text.matches('"').count() % 2 == 1;
        let is_of_several_lines = |row: &&SheetRow| row.cells.iter().any(|cell| cell.contains('\n'));
        let unclosed = rows.iter().rfind(|row| has_open_quote && is_of_several_lines(row)).map(|row| row.number);
        if let Some(line) = unclosed.or_else(|| line_of_stray_quote(text, *separator.unwrap_or(&b','))) {
            let problem = self.problem("a quote is never closed, so the lines after it are read as one cell");
            return Err(problem.placed(Position { line, column: 1 }).help("close it, or write it twice"));
        }
        self.table(TableKind::Csv, rows)
    }

    fn read_workbook(&self, sheet: Option<&str>, formats: &Formats) -> Result<Table, Problem> {
        let mut book = Workbook::open(self.path, formats).map_err(|error| self.problem(error))?;
        let sheets = book.sheets();
        let names = || sheets.iter().map(|(name, _)| name.as_str());
        let sheet = match sheet {
            None => self.only_sheet(&mut book)?,
            Some(wanted) => names().find(|name| folded(name) == folded(wanted)).map(String::from).ok_or_else(|| {
                let help = nearest(wanted, names()).map(|meant| format!("did you mean `{meant}`?"));
                let help = help.unwrap_or_else(|| format!("its sheets are {}", names().collect::<Vec<_>>().join(", ")));
                Problem::at(None, format!("{} has no sheet `{}`", self.shown, shortened(wanted))).help(help)
            })?,
        };
        let rows = book.rows(&sheet, MOST_ROWS_READ).map_err(|error| self.problem(error))?;
        self.table(TableKind::Sheet(sheet), rows)
    }

    /// Empty sheets do not count, nor do those without a column that the steps use, such as a page of instructions.
    fn only_sheet(&self, book: &mut Workbook) -> Result<String, Problem> {
        let mut filled = Vec::new();
        for (name, _) in book.sheets().into_iter().filter(|(_, is_hidden)| !is_hidden) {
            let top = book.rows(&name, TITLE_ROWS).map_err(|error| self.problem(error))?;
            filled.extend((!top.is_empty()).then(|| (name, self.header_among(&top).1.known_names > 0)));
        }
        let has_any_use = filled.iter().any(|(_, is_of_use)| *is_of_use);
        let mut names: Vec<_> = filled.into_iter().filter(|it| it.1 == has_any_use).map(|(name, _)| name).collect();
        match names.len() {
            0 => Err(self.problem("is empty").help("give it a row of column names, and the rows under that")),
            1 => Ok(names.swap_remove(0)),
            _ => {
                let problem = Problem::at(None, format!("{} has several sheets: {}", self.shown, names.join(", ")));
                let file = self.path.file_name().unwrap_or_default().to_string_lossy();
                Err(problem.help(format!("name one, as in `{{ file: {file}, sheet: {} }}`", names[0])))
            }
        }
    }

    fn table(&self, kind: TableKind, mut rows: Vec<SheetRow>) -> Result<Table, Problem> {
        let (at, _) = self.header_among(&rows);
        let Some(header) = rows.drain(..rows.len().min(at + 1)).next_back() else {
            return Err(self.problem("is empty").help("give it a row of column names, and the rows under that"));
        };
        let width = header.cells.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        if rows.len() > MAX_ROWS || width > MAX_COLUMNS {
            let limit = format!("has more than the limit of {MAX_ROWS} rows, or of {MAX_COLUMNS} columns");
            return Err(self.problem(limit).help("split it into several files"));
        }
        // In a workbook, a remark beside the table moves no other cell.
        if kind != TableKind::Csv {
            rows.retain(|row| (0..width).any(|column| !header.cell(column).is_empty() && !row.cell(column).is_empty()));
        }
        let table = Table::new(self.shown.clone(), kind, header.cells.clone(), rows);
        for (column, name) in table.columns.iter().enumerate() {
            if let Some(twin) = table.column(name).filter(|twin| *twin != column) {
                let message =
                    format!("has the same name as cell {}, `{}`", CellName(column, header.number), shortened(name));
                return Err(table.problem_at(twin, header.number, message).help("give each column a name of its own"));
            }
        }
        table.rows.iter().try_for_each(|row| self.check_row(&table, row, width))?;
        if let Some((row, column, kind)) = row_that_is_no_data(&table) {
            let problem = table.problem_at(column, row.number, format!("looks like part of a row of {kind}"));
            return Err(problem.help("delete that row; if it is data, fill in its empty cells or change this one"));
        }
        if table.rows.is_empty() {
            return Err(table
                .problem_at(0, header.number, "begins a header that has no row under it")
                .help("add a row"));
        }
        Ok(table)
    }

    fn check_row(&self, table: &Table, row: &SheetRow, width: usize) -> Result<(), Problem> {
        let beyond = (width..row.cells.len()).find(|column| !row.cell(*column).is_empty());
        if let Some(column) = beyond.filter(|_| table.kind == TableKind::Csv) {
            let problem = table.problem_at(column, row.number, "is beyond the last column");
            return Err(
                problem.help("put a value that holds the separator in double quotes, or give the column a name")
            );
        }
        let is_used = |column: usize| {
            table
                .columns
                .get(column)
                .map(|name| folded(name))
                .is_some_and(|name| name == CASE || self.expected.contains(&name))
        };
        match row.faults.iter().find(|(column, _)| is_used(*column)) {
            Some((column, fault)) => Err(table.problem_at(*column, row.number, fault)),
            None => Ok(()),
        }
    }
}

/// Where a quote opens that only the opening quote of a later line closes.
fn line_of_stray_quote(text: &str, separator: u8) -> Option<usize> {
    let edge = format!("{}\n", char::from(separator));
    let quoted = Regex::new(&format!(r#"(?:^|[{edge}])("(?:[^"]|"")*") *([^{edge}]?)"#)).ok()?;
    let stray = quoted.captures_iter(text).find(|found| found[1].contains('\n') && !found[2].is_empty())?;
    Some(text[..stray.get(1)?.start()].matches('\n').count() + 1)
}

/// A last row that says "Total", or a first one that has only words over columns of numbers. Both have empty cells.
fn row_that_is_no_data(table: &Table) -> Option<(&SheetRow, usize, &'static str)> {
    const TOTALS: [&str; 8] = ["total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal"];
    let [first, between @ .., last] = &table.rows[..] else { return None };
    let columns = || (0..table.columns.len()).filter(|column| !table.columns[*column].is_empty());
    let has_gap = |row: &SheetRow| columns().any(|column| row.cell(column).is_empty());
    let has_digit = |cell: &str| cell.contains(|letter: char| letter.is_ascii_digit());
    let opening = columns().find(|column| !last.cell(*column).is_empty())?;
    if has_gap(last) && TOTALS.contains(&folded(last.cell(opening)).trim_end_matches(':')) {
        return Some((last, opening, "totals"));
    }
    let is_over_numbers = |column: &usize| between.iter().chain([last]).all(|row| has_digit(row.cell(*column)));
    let filled: Vec<_> = columns().filter(|column| !first.cell(*column).is_empty()).collect();
    let is_of_units = has_gap(first) && !first.filled().any(has_digit) && filled.iter().all(is_over_numbers);
    Some((first, *filled.first()?, "units")).filter(|_| is_of_units && !between.is_empty())
}
