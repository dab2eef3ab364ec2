//! Makes words from pages and blueprints safe for a terminal.

/// Control characters, and the marks that reorder text, become spaces.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe =
        |letter: char| letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_cannot_command_the_terminal() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}b\r\u{202e}é"), "a [2J b  é");
    }
}
