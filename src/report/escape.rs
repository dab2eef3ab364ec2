//! Keeps words from pages and blueprints as text. `askama.toml` applies these to every value in a template.

use std::fmt::{self, Write};

use askama::filters::Escaper;

use crate::journal::words::shortened;

/// No document is the place for a whole file that found its way into a value.
const LONGEST_TEXT: usize = 4000;

/// Cuts a text of unreadable length, and gives a visible stand-in for what XML forbids, what commands a terminal
/// and what reorders the text around it.
pub(crate) fn visible(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |letter: char| match letter {
        '\n' | '\t' => letter,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(letter)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => letter,
    };
    shortened(text, LONGEST_TEXT).replace("\r\n", "\n").chars().map(stand_in).collect()
}

#[derive(Clone, Copy)]
pub(crate) struct Html;

impl Escaper for Html {
    fn write_escaped_str<W: Write>(&self, out: W, text: &str) -> fmt::Result {
        askama::filters::Html.write_escaped_str(out, &visible(text))
    }
}

/// For a value inside a line or a table's cell, never at the start of a line.
#[derive(Clone, Copy)]
pub(crate) struct Markdown;

impl Escaper for Markdown {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        let letters: Vec<_> = visible(text).chars().collect();
        let is_word = |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|near| near.is_alphanumeric());
        for (at, &letter) in letters.iter().enumerate() {
            match letter {
                '\n' | '\t' => out.write_char(' ')?,
                // Inside a word an underscore means nothing, and scenarios' names are full of them.
                '_' if is_word(at.checked_sub(1)) && is_word(Some(at + 1)) => out.write_char(letter)?,
                '<' => out.write_str("&lt;")?,
                '&' => out.write_str("&amp;")?,
                '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => write!(out, "\\{letter}")?,
                _ => out.write_char(letter)?,
            }
        }
        Ok(())
    }
}
