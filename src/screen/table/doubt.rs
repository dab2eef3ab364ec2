//! Why the rows that were read may not be all that a table has.

use std::collections::HashSet;
use std::fmt;

use super::Table;
use super::header::may_be_record;
use super::kinds::{Kind, kinds_of};
use super::rows::{DrawnRow, Row};
use super::words::{LOADING, says_no_rows};
use crate::journal::words::quoted;
use crate::screen::label::has_words;
use crate::screen::node::Node;
use crate::screen::snapshot::{Marking, Role};

pub(super) const MOST_ROWS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Loading,
    Changed,
    TooLong,
    /// With the words that tell of them.
    Pages(String),
    /// With how many rows it says that it has.
    Fewer(usize),
    /// With the row that they are folded under.
    Closed(String),
    /// With what it shows.
    Unread(String),
    /// With the first words of what may be more rows.
    Stray(String),
    /// With the words of the row that was taken for its header.
    Header(String),
}

/// It follows the name of a table.
impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loading => write!(formatter, "is still loading rows"),
            Self::Changed => write!(formatter, "kept changing while it was read"),
            Self::TooLong => {
                write!(formatter, "has more than the limit of {MOST_ROWS} rows. Search or filter it first")
            }
            Self::Pages(sign) => write!(formatter, "has other pages (the page shows {})", quoted(sign)),
            Self::Fewer(count) => write!(formatter, "says that it has {count} rows, and shows fewer"),
            Self::Closed(row) => write!(formatter, "has rows folded away under {}", quoted(row)),
            Self::Stray(words) => write!(formatter, "has {} under it, which may be one of its rows", quoted(words)),
            Self::Header(row) => write!(formatter, "begins with {}, which may be a header or a record", quoted(row)),
            Self::Unread(note) => write!(formatter, "shows {} in place of rows", quoted(note)),
        }
    }
}

impl<'a> Table<'a> {
    /// The words that it has outside its rows.
    fn notes(&self) -> Vec<String> {
        let rows: HashSet<_> = self.header_rows.iter().chain(&self.row_parts).map(|row| row.position()).collect();
        let is_loose = |node: Node| !node.upwards().any(|it| it.is(Role::Caption) || rows.contains(&it.position()));
        let places = if self.bodies.is_empty() { &self.heads } else { &self.bodies };
        let places = [&places[..], self.stray.as_slice()].concat();
        let phrases = places.iter().flat_map(|place| place.phrases());
        phrases
            .filter(|phrase| has_words(phrase.text()) && is_loose(phrase.first()))
            .map(|it| it.text().to_owned())
            .collect()
    }

    /// A record may show the progress of its own job.
    fn is_busy(&self, drawn: &[DrawnRow]) -> bool {
        let is_sign =
            |node: &Node| node.has(Marking::Busy) || (node.is(Role::Progress) && !node.has(Marking::Measured));
        let is_in_record =
            |sign: Node| drawn.iter().any(|it| it.row.texts.len() > 1 && it.parts.iter().any(|part| part.holds(sign)));
        self.root.all().filter(is_sign).any(|sign| !is_in_record(sign))
    }

    /// For a table that is scrolled to its end. `rows` are all that were read, and `drawn` those that it shows now.
    pub(super) fn doubt(&self, rows: &[Row], drawn: &[DrawnRow<'a>], tables: &[Table<'a>]) -> Option<Doubt> {
        let plain: Vec<_> = drawn.iter().filter_map(|it| Some((it.row.plain_kind()?, &it.row))).collect();
        let of_kind = |kind| plain.iter().find(|(own, _)| *own == kind).map(|(_, row)| row.in_words());
        let notes = if rows.is_empty() { self.notes() } else { Vec::new() };
        if of_kind(Kind::Loading).is_some() || self.is_busy(drawn) || notes.iter().any(|note| LOADING.are_in(note)) {
            return Some(Doubt::Loading);
        }
        let kinds = kinds_of(&rows.iter().collect::<Vec<_>>(), self.has_headers());
        let count = kinds.iter().filter(|kind| **kind != Kind::Other).count();
        let records: Vec<_> = drawn.iter().filter(|it| !it.row.is_footer && !it.row.is_band).collect();
        if let Some(sign) = of_kind(Kind::More).or_else(|| self.sign_of_other_pages(&records, count, tables)) {
            return Some(Doubt::Pages(sign));
        }
        let header_lines: HashSet<_> = self.header_rows.iter().map(|row| row.rect.top as i64).collect();
        let declared = self.elements().filter_map(|part| part.row_count).max().unwrap_or_default() as usize;
        let seen = rows.len() + header_lines.len() + plain.len();
        let is_said_empty = notes.iter().any(|note| says_no_rows(note));
        if declared > seen && !rows.is_empty() {
            Some(Doubt::Fewer(declared - (seen - count)))
        } else if let Some(closed) = rows.iter().find(|row| row.is_open == Some(false)) {
            Some(Doubt::Closed(closed.in_words()))
        } else if let Some(stray) = self.stray.filter(|_| !rows.is_empty() || notes.is_empty()) {
            let words = stray.phrases().next().map_or("a picture", |phrase| phrase.text()).to_owned();
            Some(if rows.is_empty() { Doubt::Unread(words) } else { Doubt::Stray(words) })
        } else if let ([header], [first, ..]) = (&self.header_rows[..], &self.row_parts[..])
            && may_be_record(*header, *first)
        {
            Some(Doubt::Header(header.shown_text()))
        } else if is_said_empty {
            None
        } else {
            notes.into_iter().next().map(Doubt::Unread).or((declared > seen + 1).then_some(Doubt::Loading))
        }
    }
}
