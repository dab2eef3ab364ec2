//! Fits text from pages and files into terminal cells.

use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const WIDEST_LETTER: usize = 3;

/// One line of text that cannot command the terminal or reorder what stands beside it.
pub(crate) fn clean(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// `text` in at most `width` cells, ending in an ellipsis if some was lost.
pub(crate) fn cut(text: &str, width: usize) -> String {
    let text = clean(text);
    if text.width() <= width {
        return text;
    }
    match width.checked_sub(1) {
        Some(room) => format!("{}…", head(&text, room)),
        None => String::new(),
    }
}

/// `text` in exactly `width` cells.
pub(crate) fn pad(text: &str, width: usize) -> String {
    let text = cut(text, width);
    let spare = width.saturating_sub(text.width());
    text + &" ".repeat(spare)
}

/// Cuts a styled line as [`cut`] does a plain one.
pub(crate) fn fit(mut line: Line<'_>, width: usize) -> Line<'_> {
    let mut room = width;
    for span in &mut line.spans {
        *span = Span::styled(cut(&span.content, room), span.style);
        room = room.saturating_sub(span.width());
    }
    line
}

/// Breaks `text` at spaces into lines of at most `width` cells. Its own line breaks and indentation stay.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let width = width.max(WIDEST_LETTER);
    let mut lines = Vec::new();
    for paragraph in text.lines().map(clean) {
        let mut rest = paragraph.trim_end();
        loop {
            let fitting = head(rest, width);
            if fitting.len() == rest.len() {
                break;
            }
            let at_space = rest[fitting.len()..].starts_with(' ');
            let end = fitting.rfind(' ').filter(|&space| space > 0 && !at_space).unwrap_or(fitting.len());
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

fn head(text: &str, width: usize) -> &str {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, letter)| {
        used += letter.width().unwrap_or(0);
        used > width
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

/// `0:07`, `12:41` or `1:02:03`.
pub(crate) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `84 ms`, `2.5 s` or `12:41`.
pub(crate) fn duration(milliseconds: u64) -> String {
    match milliseconds {
        0..1000 => format!("{milliseconds} ms"),
        1000..60_000 => format!("{}.{} s", milliseconds / 1000, milliseconds % 1000 / 100),
        _ => clock(milliseconds / 1000),
    }
}

/// `1 worker`, `3 workers`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_cut_by_the_cells_they_fill() {
        assert_eq!(cut("請求書を作成", 7), "請求書…");
        assert_eq!(pad("請求書を作成", 6), "請求… ");
        assert_eq!(cut("Save", 4), "Save");
        assert_eq!(cut("Save", 0), "");
    }

    #[test]
    fn control_characters_never_reach_the_terminal() {
        assert_eq!(clean("a\x1b]0;x\x07\u{9b}\u{202e}b\nc"), "a\u{fffd}]0;x\u{fffd}\u{fffd}\u{fffd}b c");
    }

    #[test]
    fn wrapping_prefers_spaces_and_breaks_what_has_none() {
        assert_eq!(wrap("one two three\n  four", 7), ["one two", "three", "  four"]);
        assert_eq!(wrap("請求書を作成", 5), ["請求", "書を", "作成"]);
    }
}
