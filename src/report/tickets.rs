//! The tickets that a blueprint's `source` names, their order, and their place in a file's name.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::escape::visible;

/// File systems count a name in bytes.
const LONGEST_IN_BYTES: usize = 60;

/// `AP-9, AP-10` is two tickets. `Payroll run, March` is one.
pub(crate) fn named_in(source: &str) -> Vec<&str> {
    let has_number = |part: &str| part.contains(char::is_numeric);
    let is_key =
        |word: &str| word.starts_with(char::is_alphabetic) && word.contains('-') && word.ends_with(char::is_numeric);
    let parts: Vec<_> = source.split([',', ';', '、', '，']).map(str::trim).filter(|part| !part.is_empty()).collect();
    if !parts.iter().all(|part| has_number(part) || !part.contains(char::is_whitespace)) {
        return vec![source.trim()];
    }
    let mut tickets = Vec::new();
    for part in parts {
        let words: Vec<_> = part.split_whitespace().filter(|word| !matches!(*word, "and" | "&" | "/" | "+")).collect();
        tickets.extend(if !words.is_empty() && words.iter().copied().all(is_key) { words } else { vec![part] });
    }
    let mut seen = HashSet::new();
    tickets.retain(|ticket| seen.insert(*ticket));
    tickets
}

/// Puts `FIN-9` before `FIN-10`, and no ticket last.
pub(crate) fn order(ticket: Option<&str>) -> impl Ord + use<'_> {
    let words = ticket.unwrap_or_default();
    let prefix = words.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (ticket.is_none(), prefix, words.len(), words)
}

/// The ticket as part of a file's name, different from those `taken` even where letter case is ignored.
pub(crate) fn file_name(ticket: &str, taken: &mut HashSet<String>) -> String {
    // The vowel marks of many scripts are not alphanumeric, and every sign that a file system minds is ASCII.
    let is_kept = |letter: char| match letter.is_ascii() {
        true => letter.is_ascii_alphanumeric(),
        false => !letter.is_whitespace() && letter != char::REPLACEMENT_CHARACTER,
    };
    let mut readable = String::new();
    for letter in visible(ticket).nfc().map(|letter| if is_kept(letter) { letter } else { '-' }) {
        if readable.len() + letter.len_utf8() > LONGEST_IN_BYTES {
            break;
        }
        readable.push(letter);
    }
    let (mut name, mut number) = (readable.clone(), 1);
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{readable}-{number}");
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_split_and_a_phrase_is_not() {
        for list in ["AP-9, AP-10", "AP-9;AP-10;", "AP-9 AP-10", "AP-9 and AP-10", "AP-9, AP-10, AP-9"] {
            assert_eq!(named_in(list), ["AP-9", "AP-10"], "{list}");
        }
        for phrase in ["Payroll run, March", "AP-9 regression", "Sprint 4"] {
            assert_eq!(named_in(phrase), [phrase]);
        }
    }
}
