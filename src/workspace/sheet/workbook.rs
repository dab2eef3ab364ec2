//! The rows of an Excel workbook, with numbers and dates in their displayed formats.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use calamine::{DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use chrono::{NaiveDate, TimeDelta};
use ssfmt::{DateSystem, FormatOptions, Locale};

use super::{CellFault, SheetRow};
use crate::workspace::Formats;
use crate::workspace::text::MEGABYTE;

const MAX_FILE_BYTES: u64 = 20 * MEGABYTE;
/// A workbook is a zip archive, so a small file may hold far more.
const MAX_UNPACKED_BYTES: u64 = 200 * MEGABYTE;
/// With the empty cells before a row's last.
const MAX_CELLS: usize = 4_000_000;
/// Excel's "short date", which each computer shows in its own way, without and with the time.
const SHORT_DATE: u32 = 14;
const SHORT_DATE_AND_TIME: u32 = 22;

/// Worded to follow the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WorkbookError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error(
        "is larger than the limit of 20 MB, or of 200 MB unpacked\nhelp: copy the rows that you need to a new workbook"
    )]
    TooLarge,
    #[error(
        "cannot be opened as a workbook: {0}\nhelp: in Excel, save it as \"Excel Workbook (.xlsx)\" with no password"
    )]
    Damaged(#[from] XlsxError),
    #[error(
        "has more than the limit of {MAX_CELLS} cells in a sheet\nhelp: copy the rows that you need to a new workbook"
    )]
    TooManyCells,
}

pub(crate) struct Workbook {
    book: Xlsx<Cursor<Vec<u8>>>,
    options: FormatOptions,
    short_date: String,
}

impl Workbook {
    pub(crate) fn open(path: &Path, formats: &Formats) -> Result<Self, WorkbookError> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        let unpacked = zip::ZipArchive::new(Cursor::new(&bytes)).ok().and_then(|archive| archive.decompressed_size());
        if bytes.len() as u64 > MAX_FILE_BYTES || unpacked > Some(MAX_UNPACKED_BYTES.into()) {
            return Err(WorkbookError::TooLarge);
        }
        let book = Xlsx::new(Cursor::new(bytes))?;
        let date_system = if book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let (thousands_separator, decimal_separator) = formats.number.marks();
        let locale = Locale { decimal_separator, thousands_separator, ..Locale::default() };
        Ok(Self { book, options: FormatOptions { date_system, locale }, short_date: formats.date.clone() })
    }

    /// Each worksheet's name, and whether it is hidden.
    pub(crate) fn sheets(&self) -> Vec<(String, bool)> {
        let sheets = self.book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
    }

    /// The first `most` rows that are not empty.
    pub(crate) fn rows(&mut self, sheet: &str, most: usize) -> Result<Vec<SheetRow>, WorkbookError> {
        let (mut rows, mut cells, mut has_blanks) = (BTreeMap::<u32, SheetRow>::new(), 0, false);
        let mut reader = self.book.worksheet_cells_reader(sheet)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = displayed(cell.get_value(), format, &self.options, &self.short_date);
            let (row, column) = cell.get_position();
            has_blanks |= *cell.get_value() == DataRef::Empty;
            if shown.as_ref().is_ok_and(String::is_empty) {
                continue;
            } else if rows.len() == most && !rows.contains_key(&row) {
                return Ok(rows.into_values().collect());
            }
            cells += put(rows.entry(row).or_default(), (row, column), shown);
            if cells > MAX_CELLS {
                return Err(WorkbookError::TooManyCells);
            }
        }
        drop(reader);
        if has_blanks {
            self.mark_uncalculated(sheet, &mut rows)?;
            self.fill_merged(sheet, &mut rows)?;
        }
        Ok(rows.into_values().collect())
    }

    /// Programs other than Excel may save a formula without its result, which would read as an empty cell.
    fn mark_uncalculated(&mut self, sheet: &str, rows: &mut BTreeMap<u32, SheetRow>) -> Result<(), WorkbookError> {
        let mut reader = self.book.worksheet_cells_reader(sheet)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata()? {
            if let Some(row) =
                rows.get_mut(&cell.pos.0).filter(|_| cell.formula.is_some() && cell.value == DataRef::Empty)
            {
                row.faults.push((cell.pos.1 as usize, CellFault::NotCalculated));
            }
        }
        Ok(())
    }

    /// A cell that is merged downwards shows its value beside each of its rows.
    fn fill_merged(&mut self, sheet: &str, rows: &mut BTreeMap<u32, SheetRow>) -> Result<(), WorkbookError> {
        for merged in self.book.merge_cells_by_sheet_name(sheet)?.into_iter().filter(|it| it.start.0 < it.end.0) {
            let (top, column) = merged.start;
            let Some(value) = rows.get(&top).map(|row| row.cell(column as usize).to_owned()) else { continue };
            for (&number, row) in rows.range_mut(top + 1..=merged.end.0) {
                put(row, (number, column), Ok(value.clone()));
            }
        }
        Ok(())
    }
}

/// Returns how many cells the row has gained.
fn put(row: &mut SheetRow, (number, column): (u32, u32), shown: Result<String, CellFault>) -> usize {
    let (column, before) = (column as usize, row.cells.len());
    row.number = number as usize + 1;
    row.cells.resize(before.max(column + 1), String::new());
    row.cells[column] = shown.unwrap_or_else(|fault| {
        let text = if let CellFault::Error(text) = &fault { text.clone() } else { "#".to_owned() };
        row.faults.push((column, fault));
        text
    });
    row.cells.len() - before
}

fn displayed(
    value: &DataRef<'_>,
    format: Option<&NumberFormat>,
    options: &FormatOptions,
    short_date: &str,
) -> Result<String, CellFault> {
    let number = match value {
        DataRef::Empty => return Ok(String::new()),
        DataRef::SharedString(text) => return Ok(text.trim().to_owned()),
        DataRef::String(text) | DataRef::DurationIso(text) => return Ok(text.trim().to_owned()),
        DataRef::Bool(is_true) => return Ok(is_true.to_string().to_uppercase()),
        DataRef::Error(error) => return Err(CellFault::Error(error.to_string())),
        DataRef::DateTimeIso(text) => match serial_of(text, options.date_system) {
            Some(serial) => serial,
            None => return Ok(text.clone()),
        },
        DataRef::Int(number) => *number as f64,
        DataRef::Float(number) => *number,
        DataRef::DateTime(moment) => moment.as_f64(),
    };
    let code = format.map_or("General", |format| &format.format_code);
    let by_code = |code: &str| {
        ssfmt::format(with_half_rounding_up(number), code, options).map_err(|_| CellFault::Format(code.to_owned()))
    };
    let day = || {
        let day = by_code("yyyy-mm-dd")?.parse::<NaiveDate>().map_err(|_| CellFault::Format(code.to_owned()))?;
        Ok(day.format(short_date).to_string())
    };
    let text = match format.and_then(|format| format.format_id) {
        Some(SHORT_DATE) => day()?,
        Some(SHORT_DATE_AND_TIME) => format!("{} {}", day()?, by_code("h:mm")?),
        _ if ["General", "@"].iter().any(|plain| code.eq_ignore_ascii_case(plain)) => general(number, options),
        _ => by_code(code)?,
    };
    Ok(text.trim().to_owned())
}

/// Excel rounds the decimal number, so 1.005 shows as 1.01. In binary it is a little less, and would give 1.00.
fn with_half_rounding_up(number: f64) -> f64 {
    if number.fract() == 0.0 || number.abs() >= 1e9 { number } else { number * (1.0 + 2.0 * f64::EPSILON) }
}

/// As the formula bar shows it. A narrow column would show a long account number as `1.23E+11`, which nobody means.
fn general(number: f64, options: &FormatOptions) -> String {
    let fifteen_digits = format!("{number:.14e}").parse().unwrap_or(number);
    fifteen_digits.to_string().replace('.', &options.locale.decimal_separator.to_string())
}

/// A "strict" workbook spells its dates out, where others count days.
fn serial_of(text: &str, system: DateSystem) -> Option<f64> {
    let text = text.trim_end_matches('Z');
    let moment = text.parse().ok().or_else(|| text.parse::<NaiveDate>().ok()?.and_hms_opt(0, 0, 0))?;
    let (year, month, day) = if system == DateSystem::Date1904 { (1904, 1, 1) } else { (1899, 12, 30) };
    let since: TimeDelta = moment - NaiveDate::from_ymd_opt(year, month, day)?.and_hms_opt(0, 0, 0)?;
    Some(since.as_seconds_f64() / TimeDelta::days(1).as_seconds_f64())
}

#[test]
fn a_half_is_rounded_as_a_decimal_number() {
    let shown = |(number, code)| ssfmt::format(with_half_rounding_up(number), code, &FormatOptions::default()).unwrap();
    let cases = [(1.005, "0.00"), (-1.005, "0.00"), (0.285, "0%"), (1.00499, "0.00"), (0.1, "0.0000000000")];
    assert_eq!(cases.map(shown), ["1.01", "-1.01", "29%", "1.00", "0.1000000000"]);
}
