//! The texts of `known-messages.yaml`, in which `*` stands for what changes from run to run.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::evidence::Judged;
use super::wording::sounds_troubled;
use crate::journal::Meaning;
use crate::oracle::Known;
use crate::screen::messages::words::{NUMBER, is_zero};
use crate::syntax::text::{folded, tidy};

static STARS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\*( ?\*)+").expect("it is a pattern"));
/// A shorter value is as likely a word of the message's own.
const SHORTEST_VALUE: usize = 3;

/// The pattern that fits this message in another run. `values` are this run's own.
pub(crate) fn pattern_of(message: &str, values: &[String]) -> String {
    let mut values: Vec<_> = values.iter().map(|value| tidy(value)).collect();
    values.retain(|value| value.len() >= SHORTEST_VALUE && value.contains(char::is_alphabetic));
    values.sort_by_key(|value| std::cmp::Reverse(value.len()));
    let without = |text: String, value: &String| match Regex::new(&format!(
        r"\b{{start-half}}{}\b{{end-half}}",
        regex::escape(value)
    )) {
        Ok(value) => Some(value.replace_all(&text, "*").into_owned())
            .filter(|rest| rest.contains(char::is_alphabetic))
            .unwrap_or(text),
        Err(_) => text,
    };
    let text = values.iter().fold(tidy(message), without);
    let starred = NUMBER.replace_all(&text, |found: &Captures| {
        let is_status = found.get(0).is_some_and(|number| text[..number.start()].ends_with("with status "));
        if is_zero(&found[0]) || is_status { found[0].to_owned() } else { "*".to_owned() }
    });
    STARS.replace_all(&starred, "*").into_owned()
}

/// The line that says what the message means. One that calls it a refusal wins.
pub(crate) fn known_as<'a>(message: &Judged, known: &'a [Known], typed: &[String]) -> Option<&'a Known> {
    let fits_it = |line: &&Known| {
        // A refusal is one whatever else its box says.
        let lines = message.lines.iter().filter(|_| line.meaning == Meaning::Refusal);
        [&message.text, &message.body].into_iter().chain(lines).any(|text| fits(line, text, typed))
    };
    known.iter().filter(fits_it).max_by_key(|line| line.meaning == Meaning::Refusal)
}

fn fits(known: &Known, text: &str, typed: &[String]) -> bool {
    let (pattern, text) = (folded(&known.pattern), folded(text));
    let pieces: Vec<_> = pattern.split('*').collect();
    if !pieces.iter().all(|piece| text.contains(piece)) {
        return false;
    }
    let source = pieces.iter().map(|piece| regex::escape(piece)).collect::<Vec<_>>().join("(.*?)");
    let Some(found) = Regex::new(&format!("^{source}$")).ok().and_then(|whole| whole.captures(&text)) else {
        return false;
    };
    let stars: Vec<_> = found.iter().skip(1).flatten().collect();
    let is_own = |words: &str| typed.iter().any(|value| folded(value) == words) && words.contains(char::is_alphabetic);
    // A number that is written out must be all of the number there.
    let splits_a_number = |at: usize| NUMBER.find_iter(&text).any(|number| number.start() < at && at < number.end());
    stars.iter().all(|star| {
        let words = star.as_str().trim();
        let has_zero = NUMBER.find_iter(words).any(|number| is_zero(number.as_str()));
        let hides_trouble = known.meaning == Meaning::Harmless && sounds_troubled(words);
        let is_negative = words.starts_with(['-', '−', '(']) && words.contains(char::is_numeric);
        let has_zero = has_zero || words.split(' ').any(|word| word == "zero");
        let is_more = known.meaning == Meaning::Harmless
            && (is_negative
                || star.as_str().contains(". ")
                || star.as_str().starts_with(' ') && text[..star.start()].ends_with('.'));
        is_own(words)
            || !(has_zero || is_more || hides_trouble || splits_a_number(star.start()) || splits_a_number(star.end()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_the_runs_values_become_stars() {
        let values = ["Desk qzxvb".to_owned(), "Desk".to_owned(), "to".to_owned()];
        for (message, pattern) in [
            ("Desk qzxvb takes 1,200.50 of 2027-01-31's funds to Desks", "* takes * of *'s funds to Desks"),
            ("Loaded: 12. Left out: 0.", "Loaded: *. Left out: 0."),
            ("Desk", "Desk"),
            (
                "The server answered POST /v2/check with status 422.",
                "The server answered POST /v*/check with status 422.",
            ),
        ] {
            assert_eq!(pattern_of(message, &values), pattern);
            assert!(fits(&Known { pattern: pattern.into(), meaning: Meaning::Harmless, by: None }, message, &values));
        }
    }

    #[test]
    fn a_star_stands_for_no_zero_and_hides_no_trouble() {
        for (pattern, message, is_fit) in [
            ("Loaded: *. Left out: 0.", "Loaded: 40. Left out: 0.", true),
            ("Loaded: *. Left out: 0.", "Loaded: 40. Left out: 5.", false),
            ("Loaded: *. Left out: 0.", "Loaded: 0. Left out: 0.", false),
            ("Loaded: *", "Loaded: 0.00", false),
            ("Left: * GBP", "Left: -40 GBP", false),
            ("Claim * goes to *.", "Claim 7 goes to Ann. The ledger is away.", false),
            ("Left out: 0*", "Left out: 0.5", false),
            ("Claim * goes to *", "claim 7 goes to Ann Lee.", true),
            ("Claim * goes to *", "Claim 7 never goes to Ann", false),
            ("Claim * goes to *", "Claim 7 goes to Ann, but was refused", false),
            ("Claim * goes on.", "Claim 7 goes on. The ledger is away.", false),
        ] {
            let known = Known { pattern: pattern.into(), meaning: Meaning::Harmless, by: None };
            assert_eq!(fits(&known, message, &[]), is_fit, "{pattern} of {message}");
        }
    }
}
