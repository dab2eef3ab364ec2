//! The values that are made up on the spot: random texts and dates.

use std::fmt::Write;
use std::iter::repeat_with;

use chrono::{NaiveDateTime, TimeDelta};

use super::generator_error::GeneratorError;

pub(crate) const NAMES: [&str; 5] = ["random_string", "random_number", "today", "today_us", "timestamp"];
const MAX_LENGTH: usize = 10_000;

/// The value of a call such as `today(-1)`, or what is wrong with it. `None` if it names no generator.
pub(crate) fn generate(call: &str, now: NaiveDateTime) -> Option<Result<String, GeneratorError>> {
    let (name, rest) = call.split_once('(').unwrap_or((call, ")"));
    let name = name.trim().to_ascii_lowercase();
    if !NAMES.contains(&name.as_str()) {
        return None;
    }
    let Some(arguments) = rest.strip_suffix(')') else {
        return Some(Err(GeneratorError::UnclosedCall));
    };
    // Only a date's format can hold a comma, and it comes last.
    let (first, second) = arguments.split_once(',').unwrap_or((arguments, ""));
    Some(match (name.as_str(), unquoted(first), unquoted(second)) {
        ("random_string", length, "") => random(length, 6, fastrand::lowercase),
        ("random_number", length, "") => random(length, 4, || fastrand::digit(10)).map(without_leading_zero),
        ("today", days, "") => date(now, days, "%Y-%m-%d"),
        ("today", days, format) => date(now, days, format),
        ("today_us", days, "") => date(now, days, "%m/%d/%y"),
        ("timestamp", "", "") => date(now, "", "%Y%m%d%H%M%S"),
        _ => Err(GeneratorError::TooManyArguments),
    })
}

fn unquoted(argument: &str) -> &str {
    let argument = argument.trim();
    ['"', '\''].iter().find_map(|&quote| argument.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(argument)
}

fn random(length: &str, usual: usize, draw: impl FnMut() -> char) -> Result<String, GeneratorError> {
    let count = if length.is_empty() { Some(usual) } else { length.parse().ok() };
    let count = count.filter(|count| (1..=MAX_LENGTH).contains(count));
    let count =
        count.ok_or_else(|| GeneratorError::bad_argument(length, format!("a length from 1 to {MAX_LENGTH}")))?;
    Ok(repeat_with(draw).take(count).collect())
}

/// A numeric field would drop the zero, and a later check would fail one run in ten.
fn without_leading_zero(digits: String) -> String {
    digits.strip_prefix('0').map(|rest| format!("{}{rest}", fastrand::u8(1..=9))).unwrap_or(digits)
}

fn date(now: NaiveDateTime, days: &str, format: &str) -> Result<String, GeneratorError> {
    let offset = if days.is_empty() { Some(0) } else { days.parse().ok() };
    let day = offset.and_then(TimeDelta::try_days).and_then(|offset| now.checked_add_signed(offset));
    let day = day.ok_or_else(|| GeneratorError::bad_argument(days, "a number of days, such as 0, 30 or -1"))?;
    let mut text = String::new();
    if !format.contains('%') || write!(text, "{}", day.format(format)).is_err() {
        return Err(GeneratorError::BadDateFormat(format.to_owned()));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn made(call: &str) -> Result<String, GeneratorError> {
        generate(call, "2028-02-28T09:05:07".parse().unwrap()).unwrap()
    }

    #[test]
    fn dates_count_days_and_take_a_format() {
        for (call, expected) in [
            ("today", "2028-02-28"),
            ("TODAY( '+1' )", "2028-02-29"),
            ("today(-59, \"%b %-d, %Y\")", "Dec 31, 2027"),
            ("today_us(2)", "03/01/28"),
            ("timestamp()", "20280228090507"),
        ] {
            assert_eq!(made(call).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn random_values_have_their_length_and_alphabet() {
        let (letters, digits) = (made("random_string").unwrap(), made("Random_Number(\"9\")").unwrap());
        assert!(letters.len() == 6 && letters.bytes().all(|b| b.is_ascii_lowercase()), "{letters}");
        assert!((100_000_000..1_000_000_000).contains(&digits.parse::<u64>().unwrap()), "{digits}");
        assert_eq!(made("random_number()").unwrap().len(), 4);
    }

    #[test]
    fn bad_arguments_are_refused() {
        let dates = ["today(x)", "today(99999999999)", "today(0, %Q)", "today(0, %z)", "today(0, DD/MM)", "today(1"];
        for call in dates.into_iter().chain(["random_string(0)", "random_string(99999999)", "timestamp(1)"]) {
            assert!(made(call).is_err(), "{call}");
        }
    }
}
