//! Whether a table, as it was read, passes a check. A fault is the end of a sentence about the table.

use rust_decimal::Decimal;

use super::table::rows_in_words;
use super::{Bounds, TableCheck};
use crate::page::{may_be_total, quoted};
use crate::screen::table::{TableCell, TableRead, TableRow};
use crate::syntax::amount;
use crate::syntax::hints::{Cells, cells_in_words};
use crate::syntax::text::tidy;
use crate::workspace::NumberFormat;

/// The position of a column, and the value that is wanted under it.
type Pattern = Vec<(usize, String)>;

/// What a check makes of a table.
pub(super) enum Verdict {
    /// With what was found.
    Holds(String),
    /// With the fault.
    Fails(String),
}

impl TableRead {
    /// The fault, unless every row has been seen and is known for what it is.
    pub(super) fn row_fault(&self) -> Option<String> {
        match (&self.doubt, self.rows.iter().find(|row| row.is_unsure)) {
            (Some(doubt), _) => Some(format!("{doubt}, so not all of it can be seen")),
            (_, Some(row)) => Some(format!("has a row that cannot be told: {}", may_be_total(&row.to_string()))),
            _ => None,
        }
    }
}

impl TableCheck {
    /// Whether a row that was not seen could change the verdict.
    pub(super) fn needs_all_rows(&self) -> bool {
        self.row_count.is_some() || !self.lacks_rows.is_empty() || self.sum.is_some()
    }

    /// The verdict on a table that has each of the check's columns once, and all the rows that it needs.
    pub(super) fn verdict(&self, read: &TableRead, format: NumberFormat) -> Verdict {
        let mut places = read.places.iter().flatten().copied();
        let mut patterns = |rows: &[Cells]| -> Vec<Pattern> {
            let mut pattern =
                |cells: &Cells| cells.iter().zip(&mut places).map(|((_, value), at)| (at, tidy(value))).collect();
            rows.iter().map(&mut pattern).collect()
        };
        let (wanted, forbidden) = (patterns(&self.has_rows), patterns(&self.lacks_rows));

        let count = rows_in_words(&read.rows.iter().filter(|row| !row.is_unsure).count().to_string());
        let mut found = vec![if read.doubt.is_some() { format!("{count} in view") } else { count.clone() }];
        if let Some(expected) =
            self.row_count.as_ref().filter(|text| amount::plain(text) != Some(read.rows.len().into()))
        {
            return Verdict::Fails(format!("has {count}, not {expected}"));
        }
        if let Some((at, has_one)) = first_unmatched(&wanted, &read.rows) {
            let unseen = read.doubt.as_ref().map(|doubt| format!(" in view, and {doubt}")).unwrap_or_default();
            let more = if has_one { "further " } else { "" };
            return Verdict::Fails(format!("has no {more}row with {}{unseen}", cells_in_words(&self.has_rows[at])));
        }
        found.extend(self.has_rows.iter().map(|cells| format!("a row with {}", cells_in_words(cells))));
        for (pattern, cells) in forbidden.iter().zip(&self.lacks_rows) {
            if let Some(row) =
                read.rows.iter().find(|row| fits(row, pattern, |cell, value| resembles(cell, value, format)))
            {
                return Verdict::Fails(format!(
                    "has a row with {}: {}",
                    cells_in_words(cells),
                    quoted(&row.to_string())
                ));
            }
            found.push(format!("no row with {}", cells_in_words(cells)));
        }
        if let Some(((column, bounds), at)) = self.sum.as_ref().zip(places.next()) {
            match sum(read, at, column, bounds, format) {
                Verdict::Holds(sum) => found.push(sum),
                fails => return fails,
            }
        }
        Verdict::Holds(found.join("; "))
    }
}

fn fits(row: &TableRow, pattern: &Pattern, holds: impl Fn(&TableCell, &str) -> bool) -> bool {
    pattern.iter().all(|(at, value)| row.cells.get(*at).is_some_and(|cell| holds(cell, value)))
}

fn equals(cell: &TableCell, value: &str) -> bool {
    cell.text == value || cell.also.iter().any(|text| text == value)
}

/// A row that must not be there is found in spite of its capitals, a symbol, a second line or an amount's formatting.
fn resembles(cell: &TableCell, value: &str, format: NumberFormat) -> bool {
    let bare = |text: &str| text.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let amounts: Vec<_> = [amount::shown(value, format), amount::plain(value)].into_iter().flatten().collect();
    let is_alike = |text: &String| match amount::shown(text, format) {
        Some(shown) if !amounts.is_empty() => amounts.contains(&shown),
        _ => !bare(value).is_empty() && bare(text) == bare(value),
    };
    equals(cell, value) || [&cell.text].into_iter().chain(&cell.also).chain(&cell.lines).any(is_alike)
}

/// The first pattern that cannot have a row of its own, and whether any row fits it.
fn first_unmatched(patterns: &[Pattern], rows: &[TableRow]) -> Option<(usize, bool)> {
    /// Gives the pattern a row, moving the row's owner to another if it must.
    fn seat(pattern: usize, fitting: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        let free = fitting[pattern].iter().copied().find(|row| owners[*row].is_none());
        let row = free.or_else(|| {
            fitting[pattern].iter().copied().find(|row| {
                !std::mem::replace(&mut tried[*row], true)
                    && owners[*row].is_some_and(|owner| seat(owner, fitting, owners, tried))
            })
        });
        row.inspect(|row| owners[*row] = Some(pattern)).is_some()
    }
    let fitting_rows =
        |pattern| (0..rows.len()).filter(|at| !rows[*at].is_unsure && fits(&rows[*at], pattern, equals)).collect();
    let fitting: Vec<Vec<usize>> = patterns.iter().map(fitting_rows).collect();
    let mut owners = vec![None; rows.len()];
    let unmatched = (0..patterns.len()).find(|at| !seat(*at, &fitting, &mut owners, &mut vec![false; rows.len()]))?;
    Some((unmatched, !fitting[unmatched].is_empty()))
}

fn sum(read: &TableRead, at: usize, column: &str, bounds: &Bounds, format: NumberFormat) -> Verdict {
    let (mut total, column) = (Decimal::ZERO, quoted(column));
    let mut currencies = std::collections::BTreeSet::new();
    for row in &read.rows {
        // A ledger writes a dash for no amount.
        let is_blank = |cell: &TableCell| matches!(cell.text.as_str(), "" | "-" | "–" | "—");
        let Some(cell) = row.cells.get(at).filter(|cell| !is_blank(cell) && !cell.is_carried) else { continue };
        if row.has_own_rows {
            return Verdict::Fails(format!(
                "has a row that may be the total of those under it: {}",
                quoted(&row.to_string())
            ));
        }
        if cell.is_struck_out {
            return Verdict::Fails(format!(
                "has {} struck out under {column}, which may not count",
                quoted(&cell.text)
            ));
        }
        let Some(found) = amount::shown(&cell.text, format) else {
            return Verdict::Fails(format!(
                "has {} under {column}, which {}",
                quoted(&cell.text),
                amount::misfit(format)
            ));
        };
        let Some(added) = total.checked_add(found) else {
            return Verdict::Fails(format!("has amounts under {column} that are too large to add"));
        };
        total = added;
        let currency = cell.text.replace(|letter: char| letter.is_numeric() || " .,+-−–()".contains(letter), "");
        currencies.extend(Some(currency).filter(|currency| !currency.is_empty()));
    }
    if currencies.len() > 1 {
        return Verdict::Fails(format!(
            "has several currencies under {column}: {}",
            Vec::from_iter(currencies).join(", ")
        ));
    }
    let found = format!("a sum of {total} under {column}");
    if bounds.admit(total) {
        Verdict::Holds(found)
    } else {
        Verdict::Fails(format!("has {found}, not {}", bounds.in_words()))
    }
}
