//! The hints that choose a table's row by its columns, by a part of a cell, or by its position.

use super::header::{Column, columns_named};
use super::kinds::{Kind, kinds_of};
use super::rows::{DrawnRow, Row};
use super::sweep::offset_in;
use super::{Strips, Sweep, Table, TableCell, Target};
use crate::screen::label::{Fit, fit, fittest};
use crate::screen::node::Node;
use crate::screen::record::Record;
use crate::screen::snapshot::ElementId;
use crate::syntax::text::has_words;

/// The hints that need the whole table to be read. A row must satisfy all that are given.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "corpus", derive(serde::Serialize, serde::Deserialize))]
pub struct RowChoice {
    /// Headers, each with the value under it.
    pub cells: Vec<(String, String)>,
    pub contains: Option<String>,
    /// From 1, or `last`.
    pub number: Option<String>,
}

/// A row that a reading of the whole table has chosen. The rows that are drawn do not show which one that is.
#[derive(Clone)]
pub(crate) struct Counted {
    choice: RowChoice,
    table: ElementId,
    row: Row,
    /// No other row reads the same.
    is_unique: bool,
}

/// A row that may or may not count towards a position.
pub(crate) struct UnsureRow {
    pub text: String,
}

fn fit_of(cell: &TableCell, value: &str) -> Option<Fit> {
    match value.trim() {
        "" => cell.text.is_empty().then_some(Fit::SameCase),
        _ => fit([&cell.text].into_iter().chain(&cell.also), value),
    }
}

impl RowChoice {
    pub(crate) fn is_last(&self) -> bool {
        self.number.as_deref() == Some("last")
    }

    /// The positions of the rows that fit. One that may be a total is among them, so that it makes the choice unsure.
    /// If it would count towards a position, it is the error.
    fn among(&self, rows: &[&Row], kinds: &[Kind], columns: &[Column]) -> Result<Vec<usize>, usize> {
        let mut chosen: Vec<_> = (0..rows.len()).filter(|at| matches!(kinds[*at], Kind::Data | Kind::Unsure)).collect();
        if let Some(number) = &self.number {
            let number = if self.is_last() { chosen.len() } else { number.parse().unwrap_or(0) };
            let skipped = if self.is_last() { number.saturating_sub(1) } else { 0 };
            if let Some(unsure) = chosen.iter().take(number).skip(skipped).find(|at| kinds[**at] == Kind::Unsure) {
                return Err(*unsure);
            }
            chosen = Vec::from_iter(chosen.get(number.wrapping_sub(1)).copied());
        }
        if let Some(words) = &self.contains {
            chosen.retain(|at| rows[*at].texts.iter().any(|text| has_words(text, words)));
        }
        let place_of = |name: &str| Some(columns_named(columns, name)).filter(|it| it.len() == 1).map(|it| it[0]);
        let wanted = self.cells.iter().map(|(name, value)| Some((place_of(name)?, value)));
        let Some(wanted) = wanted.collect::<Option<Vec<_>>>() else { return Ok(Vec::new()) };
        let worst_fit = |row: &Row| {
            wanted
                .iter()
                .try_fold(Fit::SameCase, |worst, (at, value)| Some(worst.max(fit_of(row.cells.get(*at)?, value)?)))
        };
        Ok(fittest(chosen, |at| worst_fit(rows[*at])))
    }
}

impl Sweep {
    /// The rows that fit.
    pub(crate) fn choose(&self, choice: &RowChoice) -> Result<Vec<Counted>, UnsureRow> {
        let chosen = choice.among(&self.rows.iter().collect::<Vec<_>>(), &self.kinds(), &self.columns);
        let chosen = chosen.map_err(|at| UnsureRow { text: self.rows[at].in_words() })?;
        let counted = chosen.iter().map(|at| &self.rows[*at]).map(|row| Counted {
            choice: choice.clone(),
            table: self.id,
            is_unique: chosen.len() == 1 && self.rows.iter().filter(|other| other.texts == row.texts).count() == 1,
            row: row.clone(),
        });
        Ok(counted.collect())
    }

    /// Whether the rows that are drawn at one time are enough to choose among.
    pub(crate) fn is_all_drawn(&self) -> bool {
        self.most_drawn >= self.rows.iter().filter(|row| !row.is_pinned).count()
    }

    /// Where the row is drawn, with the label in it.
    pub(crate) fn places_of(&self, Counted { row, .. }: &Counted, label: &str, strips: Option<&Strips>) -> Vec<Target> {
        let (top, height) = (self.start.top, self.start.view_height);
        let was_in_view = row.offset >= top && row.offset + row.height <= top + height;
        let down = if was_in_view { self.origin() } else { self.target(row.offset - height / 2.0) };
        strips.map(|strips| strips.place_of(label, row)).into_iter().chain([down]).collect()
    }
}

impl Counted {
    pub(crate) fn in_words(&self) -> String {
        self.row.in_words()
    }

    fn is(&self, other: &Row, table: &Table) -> bool {
        let is_in_place = || (offset_in(table.pane(), other) - self.row.offset).abs() < self.row.height / 2.0;
        let is_same_text = other.texts == self.row.texts;
        match self.row.index {
            Some(_) => other.index == self.row.index,
            None => {
                (is_same_text && self.is_unique) || ((is_same_text || other.parts == self.row.parts) && is_in_place())
            }
        }
    }
}

impl<'a> Table<'a> {
    /// Those of the drawn rows that fit.
    pub(in crate::screen) fn rows_chosen(&self, choice: &RowChoice) -> Vec<Record<'a>> {
        let drawn = self.drawn_rows();
        let rows: Vec<_> = drawn.iter().map(|drawn| &drawn.row).collect();
        let counted = self.root.screen.counted.as_ref();
        let chosen = match counted.filter(|counted| counted.choice == *choice && counted.table == self.id()) {
            Some(counted) => Vec::from_iter(rows.iter().position(|row| counted.is(row, self))),
            None => choice.among(&rows, &kinds_of(&rows, self.has_headers()), &self.columns).unwrap_or_default(),
        };
        chosen.into_iter().map(|at| self.record_of(&drawn[at], choice)).collect()
    }

    /// A row that is chosen by its position is known by its first words.
    fn record_of(&self, row: &DrawnRow<'a>, choice: &RowChoice) -> Record<'a> {
        let columns = choice.cells.iter().flat_map(|(name, _)| columns_named(&self.columns, name));
        let cells = columns.filter_map(|at| row.cells[at]).flat_map(Node::all);
        let phrases = row.parts.iter().flat_map(|part| part.worded_phrases()).enumerate();
        let is_key = |at: usize, text: &str| at == 0 || choice.contains.as_ref().is_some_and(|it| has_words(text, it));
        let words = phrases.filter(|(at, phrase)| is_key(*at, phrase.text())).flat_map(|(_, phrase)| phrase.texts());
        let keys = cells.filter(|node| node.text.is_some() || node.takes_text()).chain(words).collect();
        Record { parts: row.parts.clone(), keys }
    }
}
