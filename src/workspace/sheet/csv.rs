//! The rows of a CSV file.

use super::SheetRow;

pub(crate) const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// `text` must have plain line feeds, by which its lines are counted.
pub(crate) fn csv_rows(text: &str, separator: u8) -> impl Iterator<Item = SheetRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut record) = (reader.from_reader(text.as_bytes()), csv::StringRecord::new());
    // The reader's only errors are of input, encoding and row length, and none of those can arise here.
    let rows = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok()?.then(|| {
            let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            // The reader counts from before the blank lines that it passed over.
            let blank_lines = text.as_bytes().iter().skip(byte).take_while(|byte| **byte == b'\n').count();
            SheetRow { number: line + blank_lines, cells: record.iter().map(shown).collect(), faults: Vec::new() }
        })
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// `="007"` is how a CSV keeps Excel from dropping zeros, and Excel shows it as `007`.
fn shown(cell: &str) -> String {
    let cell = cell.trim();
    let within = |opening| cell.strip_prefix(opening)?.strip_suffix('"').filter(|text: &&str| !text.contains('"'));
    within("=\"").unwrap_or(cell).to_owned()
}
