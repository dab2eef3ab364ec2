//! Tells the data in a text from its lasting words: counts, dates, document numbers and the runs' own values.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::Regex;

use super::pairing;
use super::runs::Attempt;
use crate::workspace::secret::MASK;

/// A shorter value would be found in ordinary labels.
const SHORTEST_VALUE: usize = 3;
const CALENDAR: &str = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|\
                        nov(ember)?|dec(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?";

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is a constant")
}

/// A bracket or a word with a digit in it, or a word that goes with a date.
static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"[(\[][^)\]]*\d[^)\]]*[)\]]|\S*\d\S*|\b({CALENDAR}|am|pm)\b")));
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let named = format!(r"\b({CALENDAR})\b\W{{0,2}}\d|\d\w{{0,2}}\W{{0,2}}\b({CALENDAR})\b|^({CALENDAR})$");
    pattern(&format!(r"(?i)\d[-/.]\d+[-/.]\d|\d:\d\d|\b(19|20)\d\d\b|\bfy ?\d\d\b|{named}"))
});
static DOCUMENT_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)#\d|\p{L}[-/_]?\d{3}|\d{4}|\b0\d\d|\b[\da-f]{8}-"));

pub(crate) struct DataWords {
    /// The values that were drawn or captured, or that differed between the runs. In lower case.
    varying: Option<AhoCorasick>,
    /// What steps typed. A record that a scenario has made shows up in lists under such a name.
    typed: HashSet<String>,
}

impl DataWords {
    pub(crate) fn of(before: &[Attempt], after: &[Attempt]) -> Self {
        let attempts = || before.iter().chain(after);
        let mut varying: BTreeSet<_> = attempts().flat_map(|attempt| &attempt.values).collect();
        for later in after {
            let Some(earlier) = before.iter().find(|earlier| earlier.name == later.name) else { continue };
            for (from, to) in pairing::pairs(&pairing::names_in(earlier), &pairing::names_in(later)) {
                let (one, other) = (&earlier.steps[from], &later.steps[to]);
                // What a check read may differ because of the very change that is to be told.
                if let (Some(was), Some(now), "fill" | "select") = (&one.value, &other.value, one.keyword.as_str()) {
                    varying.extend([was, now].into_iter().filter(|_| was != now));
                }
            }
        }
        let varying = varying.into_iter().map(|value| value.trim().to_lowercase()).chain([MASK.to_owned()]);
        let varying = varying.filter(|value| (SHORTEST_VALUE..200).contains(&value.len()));
        let typing = attempts().flat_map(|attempt| &attempt.steps).filter(|step| step.keyword == "fill");
        Self {
            varying: AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(varying).ok(),
            typed: typing.filter_map(|step| Some(step.value.as_ref()?.trim().to_lowercase())).collect(),
        }
    }

    /// The words of a label that do not change with the data. "Inbox (3)" and "Inbox" have the same.
    pub(crate) fn lasting(&self, label: &str) -> String {
        let mut text = self.without_values(&label.to_lowercase());
        let has_number = text.contains(char::is_numeric);
        if has_number {
            text = NUMBERED.replace_all(&text, " ").into_owned();
        }
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        // "1 line" and "2 lines" are one label, and so are "Lines (2)" and "Lines".
        let words = words.map(|word| word.strip_suffix('s').unwrap_or(word));
        words.collect::<Vec<_>>().join(" ")
    }

    /// Whether it holds a date, a document's number, or a value that differs from run to run.
    pub(crate) fn holds_data(&self, text: &str) -> bool {
        let lower = text.to_lowercase();
        let is_dated = (text.contains(char::is_numeric) || !text.contains(' ')) && DATE.is_match(text);
        is_dated || DOCUMENT_NUMBER.is_match(text) || self.without_values(&lower) != lower
    }

    pub(crate) fn was_typed(&self, text: &str) -> bool {
        text.contains(char::is_alphabetic) && self.typed.contains(&text.to_lowercase())
    }

    fn without_values(&self, lower: &str) -> String {
        let is_in_word = |letter: Option<char>| letter.is_some_and(char::is_alphanumeric);
        let (mut kept, mut end) = (String::new(), 0);
        for found in self.varying.iter().flat_map(|finder| finder.find_iter(lower)) {
            if !is_in_word(lower[..found.start()].chars().next_back())
                && !is_in_word(lower[found.end()..].chars().next())
            {
                kept.extend([&lower[end..found.start()], " "]);
                end = found.end();
            }
        }
        kept + &lower[end..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_dates_and_numbers_are_no_part_of_a_label() {
        let data = DataWords::of(&[], &[]);
        for (one, other) in [
            ("Notifications (1 unread)", "Notifications"),
            ("Approve EXP-7301", "Approve EXP-12"),
            ("Delete 1 line", "Delete 12 lines"),
            ("Close Tue 29 Dec 2026", "Close Fri 1 Jan 2027"),
            ("Lines (2)", "Lines"),
        ] {
            assert_eq!(data.lasting(one), data.lasting(other));
        }
        assert_ne!(data.lasting("Submit"), data.lasting("Submit for Approval"));
    }

    #[test]
    fn a_default_may_have_a_number_and_be_no_data() {
        let data = DataWords::of(&[], &[]);
        for text in ["PR-10421", "12/29/2026", "Jan-27", "March", "09:30", "2027", "#4", "00012"] {
            assert!(data.holds_data(text), "{text}");
        }
        for text in ["Net 30", "1", "100", "0.00", "30 %", "Marketing", "May be split"] {
            assert!(!data.holds_data(text), "{text}");
        }
    }
}
