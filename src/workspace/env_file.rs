//! Reads a `.env` file, taking every value as it is written, and sets a value in one.

/// One line that is not blank or a comment.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    /// In capitals.
    pub key: String,
    /// Or what is wrong with the line. Its text is never quoted, because it may be a password.
    pub value: Result<String, LineError>,
    /// The value has no quotes, and ends at a `#` with no space after it.
    pub may_be_cut: bool,
}

/// What is wrong with a line. Its text follows the setting's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("has no `=` before its value")]
    NoEquals,
    #[error("has a quote that is not closed at the end of its value")]
    UnclosedQuote,
    #[error("is in curly quotes, where straight ones or none belong")]
    CurlyQuotes,
    #[error("is not of the form NAME=value")]
    Malformed,
    #[error(
        "would end at its `#`, which starts a comment\nhelp: put quotes around the value, or a space after the `#`"
    )]
    CutAtHash,
}

pub fn parse(content: &str) -> Vec<Entry> {
    let lines = content.lines().zip(1..).flat_map(|(text, line)| text.split('\r').map(move |text| (text.trim(), line)));
    lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#')).map(|(text, line)| entry(text, line)).collect()
}

/// The text with `key` set, on the line that counts for it or else on a new last one. `value` needs no quotes.
pub fn with_value(content: &str, key: &str, value: &str) -> String {
    let mut lines: Vec<_> = content.split_inclusive(['\n', '\r']).map(String::from).collect();
    match lines.iter_mut().rfind(|line| parse(line).first().is_some_and(|entry| entry.key == key)) {
        Some(line) => line.replace_range(..line.trim_end_matches(['\n', '\r']).len(), &format!("{key}={value}")),
        None => {
            let end = if content.contains("\r\n") { "\r\n" } else { "\n" };
            let gap = if content.is_empty() || content.ends_with(['\n', '\r']) { "" } else { end };
            lines.push(format!("{gap}{key}={value}{end}"));
        }
    }
    lines.concat()
}

fn entry(text: &str, line: usize) -> Entry {
    let text = ["export ", "set ", "SET "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text).trim_start();
    let (key, written) = match text.split_once(['=', ':']) {
        Some((key, written)) if !written.starts_with(['/', '\\']) || text[key.len()..].starts_with('=') => {
            (key.trim_end(), Ok(written.trim()))
        }
        _ => (text.split_whitespace().next().unwrap_or(text), Err(LineError::NoEquals)),
    };
    let value = written.and_then(as_written);
    // Only a value without quotes is the start of what is written.
    let comment = written.ok().zip(value.ok()).and_then(|(written, value)| written.strip_prefix(value));
    let may_be_cut = comment.and_then(|it| it.trim_start().strip_prefix('#')).is_some_and(|it| !it.starts_with(' '));
    Entry { line, key: key.to_ascii_uppercase(), value: value.and_then(|value| assigned(key, value)), may_be_cut }
}

/// The value without its quotes or the comment after it.
fn as_written(text: &str) -> Result<&str, LineError> {
    match text.chars().next() {
        Some(quote @ ('"' | '\'' | '`')) => {
            let inside = &text[1..];
            let ends_line = |at: &usize| matches!(inside[at + 1..].trim_start().chars().next(), None | Some('#'));
            let end = inside.match_indices(quote).map(|(at, _)| at).find(ends_line);
            end.map(|end| &inside[..end]).ok_or(LineError::UnclosedQuote)
        }
        Some('“' | '”' | '‘' | '’' | '„') => Err(LineError::CurlyQuotes),
        _ => {
            let starts_comment = |at: &usize| *at == 0 || text[..*at].ends_with(char::is_whitespace);
            let end = text.match_indices('#').map(|(at, _)| at).find(starts_comment);
            Ok(text[..end.unwrap_or(text.len())].trim_end())
        }
    }
}

/// dotenvy reads `\n` and `$NAME` as a shell would, and a Windows path holds both, so they are escaped for it.
fn assigned(key: &str, value: &str) -> Result<String, LineError> {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    let assignment = format!("{key}=\"{escaped}\"");
    match dotenvy::from_read_iter(assignment.as_bytes()).next() {
        Some(Ok((_, value))) => Ok(value),
        _ => Err(LineError::Malformed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(line: &str) -> Result<String, LineError> {
        parse(line).remove(0).value
    }

    #[test]
    fn windows_paths_are_read_as_written_in_any_quotes() {
        for path in [r"C:\Program Files (x86)\Edge\msedge.exe", r"C:\new\table\", r"\\host\c$\O'Neil\a#1"] {
            for quote in ["", "\"", "'"] {
                assert_eq!(value(&format!("KEY = {quote}{path}{quote}  # why")).as_deref(), Ok(path));
            }
        }
    }

    #[test]
    fn keys_are_found_however_they_are_typed() {
        let entries = parse("# note\r\n\r\nexport workers=2\r\n  HEADLESS: true\r\nSESSION= # none");
        let found: Vec<_> = entries.iter().map(|e| (e.line, e.key.as_str(), e.value.as_deref().unwrap())).collect();
        assert_eq!(found, [(3, "WORKERS", "2"), (4, "HEADLESS", "true"), (5, "SESSION", "")]);
    }

    #[test]
    fn setting_a_value_changes_only_the_line_that_counts() {
        assert_eq!(with_value("A=1\r\n#A=2\r\nexport a=\r\nB=3", "A", "x"), "A=1\r\n#A=2\r\nA=x\r\nB=3");
        assert_eq!(with_value("#A=1\r\nB=3", "A", "x"), "#A=1\r\nB=3\r\nA=x\r\n");
    }

    #[test]
    fn a_broken_line_says_what_is_wrong() {
        assert_eq!(value("A=\"open"), Err(LineError::UnclosedQuote));
        assert_eq!(value("A=“curly”"), Err(LineError::CurlyQuotes));
        assert_eq!(value("A true"), Err(LineError::NoEquals));
    }
}
