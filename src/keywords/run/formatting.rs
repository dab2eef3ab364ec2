//! Whether what a field shows is the application's own formatting of what was typed.

use std::collections::BTreeSet;

/// Spacing, punctuation, case and padding zeros may change. The sign and the size of a number may not.
pub(crate) fn is_formatting_of(typed: &str, shown: &str) -> bool {
    let (as_typed, as_shown) = match (without_unit(typed), without_unit(shown)) {
        ((typed, unit), (shown, same)) if unit.eq_ignore_ascii_case(same) => (amounts(typed), amounts(shown)),
        _ => (amounts(typed), amounts(shown)),
    };
    match as_typed.iter().flatten().collect::<Vec<_>>()[..] {
        _ if as_shown == [None, None] => {}
        [only] => return as_shown.iter().flatten().any(|shown| shown == only),
        // 12.500 may be either, so it is read with the mark that the page shows.
        [_, _] => return as_typed.iter().zip(&as_shown).any(|(typed, shown)| typed == shown),
        _ => {}
    }
    let (typed_parts, shown_parts) = (parts(typed), parts(shown));
    if typed_parts.is_empty() && !typed.trim().is_empty() {
        return typed.split_whitespace().eq(shown.split_whitespace());
    }
    let unpadded = |parts: &[String]| parts.iter().map(|part| without_padding(part).to_owned()).collect::<Vec<_>>();
    // Breaks may be added or taken away, but not moved: 1/12 is not 11/2.
    let (typed_breaks, shown_breaks) = (breaks(&typed_parts), breaks(&shown_parts));
    unpadded(&typed_parts) == unpadded(&shown_parts)
        || has_year_completed(&typed_parts, &shown_parts)
        || (typed_parts.concat() == shown_parts.concat()
            && (typed_breaks.is_subset(&shown_breaks) || shown_breaks.is_subset(&typed_breaks)))
}

/// The 1.5 and the h of "1.5 h".
fn without_unit(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(char::is_alphabetic).len())
}

/// A date of three parts, whose year of two digits has been given its century.
fn has_year_completed(typed: &[String], shown: &[String]) -> bool {
    let is_year = |at: usize| {
        typed[at].len() == 2 && ["19", "20"].iter().any(|century| shown[at].strip_prefix(century) == Some(&typed[at]))
    };
    let is_same = |at: usize| without_padding(&typed[at]) == without_padding(&shown[at]);
    typed.len() == 3 && shown.len() == 3 && is_same(1) && ((is_year(0) && is_same(2)) || (is_same(0) && is_year(2)))
}

/// Its runs of letters and its runs of digits, in lower case.
pub(crate) fn parts(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| (a.is_numeric(), a.is_alphabetic()) == (b.is_numeric(), b.is_alphabetic()));
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

fn without_padding(part: &str) -> &str {
    part.trim_start_matches('0')
}

fn breaks(parts: &[String]) -> BTreeSet<usize> {
    let ends = parts.iter().scan(0, |end, part| {
        *end += part.len();
        Some(*end)
    });
    ends.collect()
}

/// What it may mean as a number, with a point or with a comma before the fraction: sign, whole part and fraction.
fn amounts(text: &str) -> [Option<(bool, String, String)>; 2] {
    let is_numeral = |character: char| character.is_ascii_digit() || matches!(character, '.' | ',');
    let numeral = text.trim_matches(|character| !is_numeral(character));
    if text.chars().any(char::is_alphabetic) || !numeral.contains(|character: char| character.is_ascii_digit()) {
        return [None, None];
    }
    let around = text.replacen(numeral, "", 1);
    let is_negative = around.contains(['-', '−']) || (around.contains('(') && around.contains(')'));
    let all_digits = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_digit());
    let reading = |(point, grouping): (char, char)| {
        let (whole, fraction) = numeral.split_once(point).unwrap_or((numeral, ""));
        let groups: Vec<_> = whole.split([grouping, ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
        let is_grouped = match groups.as_slice() {
            [first, middle @ .., last] => {
                (1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && middle.iter().all(|group| (2..=3).contains(&group.len()))
                    && last.len() == 3
            }
            _ => true,
        };
        let (whole, fraction) = (groups.concat(), fraction.trim_end_matches('0'));
        let is_number = is_grouped && all_digits(&whole) && all_digits(fraction);
        is_number.then(|| (is_negative, without_padding(&whole).to_owned(), fraction.to_owned()))
    };
    [('.', ','), (',', '.')].map(reading)
}

#[cfg(test)]
mod tests {
    use super::is_formatting_of;

    #[test]
    fn formatting_is_accepted() {
        for (typed, shown) in [
            ("1234.5", "$1,234.50"),
            ("1234.5", "1.234,50 €"),
            ("12,500", "12,500.00"),
            ("-20", "(20.00)"),
            ("7", "007"),
            ("5551234567", "(555) 123-4567"),
            ("4111111111111111", "4111 1111 1111 1111"),
            ("03/05/2026", "3/5/2026"),
            ("5/3/26", "05/03/2026"),
            ("5-mar-99", "05-Mar-1999"),
            ("03052026", "03/05/2026"),
            ("sw1a1aa", "SW1A 1AA"),
            ("", "__/__/____"),
        ] {
            assert!(is_formatting_of(typed, shown), "{typed} as {shown}");
        }
    }

    #[test]
    fn another_value_is_refused() {
        for (typed, shown) in [
            ("12.5", "125"),
            ("100", "1.00"),
            ("12.500", "12,500.00"),
            ("-5", "5"),
            ("1.25", "1.3"),
            ("1/12/2026", "11/2/2026"),
            ("5/3/26", "05/03/2027"),
            ("5/3/26", "03/05/2026"),
            ("1.5 h", "15 h"),
            ("Northwind", "Northwin"),
            ("0", ""),
            ("***", ""),
            ("", "0"),
        ] {
            assert!(!is_formatting_of(typed, shown), "{typed} as {shown}");
        }
    }
}
