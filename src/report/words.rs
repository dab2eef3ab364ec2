//! Times and counts as the documents put them.

use chrono::{DateTime, Utc};

pub(crate) fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds {
        0 => format!("{milliseconds} ms"),
        1..60 => format!("{seconds}.{} s", milliseconds % 1000 / 100),
        _ => format!("{} min {:02} s", seconds / 60, seconds % 60),
    }
}

/// In UTC, so that a journal gives the same document wherever it is read.
pub(crate) fn moment(at: DateTime<Utc>) -> String {
    if at == DateTime::UNIX_EPOCH { "not recorded".into() } else { at.format("%-d %B %Y, %H:%M UTC").to_string() }
}

/// `2 March 2026, 09:00 to 09:40 UTC`.
pub(crate) fn period(from: DateTime<Utc>, to: DateTime<Utc>) -> String {
    if to < from || moment(from) == moment(to) {
        moment(from)
    } else if from.date_naive() == to.date_naive() {
        format!("{} to {}", from.format("%-d %B %Y, %H:%M"), to.format("%H:%M UTC"))
    } else {
        format!("{} to {}", moment(from), moment(to))
    }
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
