//! What is wrong with a file, where, and what to try.

use std::fmt;

/// Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Shown as `file:line:column: message`, with `help: …` on a second line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// As it is shown: relative to the workspace. Empty for a text that is in no file.
    pub file: String,
    pub position: Option<Position>,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn at(position: impl Into<Option<Position>>, message: impl fmt::Display) -> Self {
        let text = message.to_string();
        let (message, help) = text.split_once("\nhelp: ").map_or((text.as_str(), None), |(a, b)| (a, Some(b)));
        let (message, help) = (printable(message), help.map(printable));
        Self { file: String::new(), position: position.into(), message, help }
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub fn placed(self, position: Position) -> Self {
        Self { position: Some(position), ..self }
    }

    /// Names the file, unless the problem is known to lie in another.
    pub fn in_file(self, file: &str) -> Self {
        if self.file.is_empty() { Self { file: printable(file), ..self } } else { self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_str(), self.position) {
            ("", None) => {}
            ("", Some(at)) => write!(out, "line {}, column {}: ", at.line, at.column)?,
            (file, None) => write!(out, "{file}: ")?,
            (file, Some(at)) => write!(out, "{file}:{}:{}: ", at.line, at.column)?,
        }
        out.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(out, "\nhelp: {help}"))
    }
}

impl std::error::Error for Problem {}

/// Messages quote the user's file, whose control characters must not reach a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Enough of a user's text to recognise it by in a message.
pub(crate) fn shortened(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The known word that `word` is most likely a misspelling of, if any is that near.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "");
    let word = fold(word);
    let slips = if word.chars().count() > 5 { 2 } else { 1 };
    let candidates = known.into_iter().map(|candidate| (fold(candidate), candidate));
    let alike = candidates.filter(|(folded, _)| folded.len().abs_diff(word.len()) <= 4 && folded.len() < 200);
    let scored = alike.map(|(folded, candidate)| (strsim::osa_distance(&word, &folded), candidate));
    scored.filter(|(distance, _)| *distance <= slips).min_by_key(|(distance, _)| *distance).map(|(_, found)| found)
}
