//! Splits a text into what is literal and what is a `{{name}}`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Literal(&'a str),
    /// What stands between the braces, trimmed.
    Name(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unclosed;

pub(crate) fn parse(mut text: &str) -> Result<Vec<Piece<'_>>, Unclosed> {
    let mut pieces = Vec::new();
    while let Some((before, after)) = text.split_once("{{") {
        if let Some(before) = before.strip_suffix('\\') {
            pieces.extend([Piece::Literal(before), Piece::Literal("{{")]);
            text = after;
        } else {
            let (name, rest) = after.split_once("}}").ok_or(Unclosed)?;
            pieces.extend([Piece::Literal(before), Piece::Name(name.trim())]);
            text = rest;
        }
    }
    pieces.push(Piece::Literal(text));
    Ok(pieces)
}

/// The text to put in a step so that it means exactly `literal`, such as a label read from a page.
pub fn escape(literal: &str) -> String {
    literal.replace("{{", "\\{{")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_may_hold_spaces() {
        let expected = [Piece::Literal("a "), Piece::Name("Start Date"), Piece::Literal("}")];
        assert_eq!(parse("a {{ Start Date }}}").unwrap(), expected);
        assert_eq!(parse("a {{b}"), Err(Unclosed));
    }

    #[test]
    fn an_escaped_text_means_itself() {
        for literal in ["{{a}}", "\\{{a}}", "{{{", "{{{{a", "a\\", "}}{{"] {
            let escaped = escape(literal);
            let pieces = parse(&escaped).unwrap().into_iter();
            let read: String = pieces.map(|piece| if let Piece::Literal(text) = piece { text } else { "?" }).collect();
            assert_eq!(read, literal);
        }
    }
}
