//! Values and messages, short enough for a reader and never cut in a way that changes what they say.

use std::borrow::Cow;

const LONGEST_VALUE: usize = 300;
const LONGEST_MESSAGE: usize = 2000;

/// A text that is cut says how long it was.
pub(crate) fn shortened(text: &str, longest: usize) -> Cow<'_, str> {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}… ({} characters in all)", &text[..end], text.chars().count()).into(),
        None => text.into(),
    }
}

pub(crate) fn shortened_value(text: &str) -> Cow<'_, str> {
    shortened(text, LONGEST_VALUE)
}

pub(crate) fn shortened_message(text: &str) -> Cow<'_, str> {
    shortened(text, LONGEST_MESSAGE)
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened_value(text))
}

/// What a field holds, or should.
pub(crate) fn as_value(text: &str) -> String {
    if text.is_empty() { "Empty".into() } else { quoted(text) }
}

/// A message's first line, and the rest. A line does not end inside a quotation.
pub(crate) fn first_line_and_rest(message: &str) -> (&str, &str) {
    let mut quotes_before = 0_usize;
    let quotes = message.matches('"').count();
    for (at, letter) in message.char_indices() {
        match letter {
            '"' => quotes_before += 1,
            // With an odd mark, as in `12" pipe`, there is no telling where the quotation ends.
            '\n' if quotes_before.is_multiple_of(2) && (quotes.is_multiple_of(2) || quotes_before == 0) => {
                return (message[..at].trim_end(), message[at..].trim_start_matches(['\r', '\n']));
            }
            _ => {}
        }
    }
    (message, "")
}

pub(crate) fn first_line(message: &str) -> &str {
    first_line_and_rest(message).0
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_line_keeps_its_quotation_whole() {
        assert_eq!(first_line_and_rest("It said \"a\nb\".\nTry \"c\"."), ("It said \"a\nb\".", "Try \"c\"."));
        assert_eq!(first_line("It said \"12\" pipe\nis short\""), "It said \"12\" pipe\nis short\"");
        assert_eq!(first_line("No.\r\nA 12\" pipe."), "No.");
    }
}
