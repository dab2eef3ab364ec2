//! The generators that work a value out from others or from the calendar: `calc`, `date`, `month_start`, `month_end`.

use std::fmt::Write;

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use rust_decimal::{Decimal, RoundingStrategy};

use super::amount;
use super::formula::Formula;
use super::generator_error::GeneratorError;
use super::problem::shortened;
use crate::workspace::{Formats, ISO_DATE};

pub(crate) const NAMES: [&str; 4] = ["calc", "date", "month_start", "month_end"];
const MOST_PLACES: u32 = 12;
/// An earlier year is a year of two digits, which was read as if it had four.
const EARLIEST_YEAR: i32 = 1000;

/// The value of a name in a call.
pub(crate) struct Operand {
    pub name: String,
    pub text: String,
    /// The application wrote it, so a point in it may be grouping.
    pub is_captured: bool,
    /// It stands for a value that only a run can know.
    pub is_stand_in: bool,
}

impl Operand {
    pub(crate) fn number(&self, formats: &Formats) -> Result<Decimal, GeneratorError> {
        let plain = amount::plain(&self.text).filter(|_| !self.is_captured);
        let number = plain.or_else(|| amount::shown(&self.text, formats.number));
        number.or(self.is_stand_in.then_some(Decimal::ZERO)).ok_or_else(|| self.is(&amount::misfit(formats.number)))
    }

    fn is(&self, fault: &str) -> GeneratorError {
        let (name, value) = (self.name.clone(), shortened(&self.text).to_string());
        GeneratorError::BadOperand { name, value, fault: fault.to_owned() }
    }
}

pub(crate) struct Call<'a> {
    name: String,
    arguments: Vec<&'a str>,
}

impl<'a> Call<'a> {
    /// None if it calls none of these. With no brackets, `date` is a name like any other.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        let (name, rest) = text.split_once('(')?;
        let name = Some(name.trim().to_ascii_lowercase()).filter(|name| NAMES.contains(&name.as_str()))?;
        Some(Self { name, arguments: rest.strip_suffix(')').map(split_arguments).unwrap_or_default() })
    }

    /// The names whose values it needs.
    pub(crate) fn names(&self) -> Vec<&'a str> {
        let is_name = |word: &&str| word.starts_with(|first: char| !first.is_ascii_digit() && !"+-".contains(first));
        let named = |count| self.arguments.iter().take(count).copied().map(unquoted).filter(is_name).collect();
        match (self.name.as_str(), self.arguments.first()) {
            ("calc", Some(text)) => Formula::parse(text).map(|formula| formula.names().collect()).unwrap_or_default(),
            ("date", _) => named(2),
            _ => named(1),
        }
    }

    /// `operands` are the values of its names, in their order.
    pub(crate) fn value(
        &self,
        operands: &[Operand],
        formats: &Formats,
        today: NaiveDate,
    ) -> Result<String, GeneratorError> {
        let argument = |at: usize| self.arguments.get(at).copied().map(unquoted).filter(|word| !word.is_empty());
        let operand = |word: &str| operands.iter().find(|operand| operand.name == word);
        let count = |at: usize, unit: &str| {
            let word = argument(at).unwrap_or("0");
            let number = operand(word).map_or(Ok(amount::plain(word)), |named| named.number(formats).map(Some))?;
            let whole = number.filter(Decimal::is_integer).and_then(|number| i32::try_from(number).ok());
            whole.ok_or_else(|| GeneratorError::bad_argument(word, format!("a number of {unit}, such as 0, 3 or -1")))
        };
        let (day, format) = match (self.name.as_str(), &self.arguments[..]) {
            (_, []) => return Err(GeneratorError::UnclosedCall),
            ("calc", [formula] | [formula, _]) => return calc(formula, argument(1), operands, formats),
            ("date", [_] | [_, _] | [_, _, _]) => {
                let word = argument(0).ok_or(GeneratorError::MissingDate)?;
                let misfit = format!("is no date written like {} (the setting DATE_FORMAT)", formats.date);
                let start = match operand(word) {
                    Some(named) if named.is_stand_in => today,
                    Some(named) => read_date(&named.text, formats).ok_or_else(|| named.is(&misfit))?,
                    None => read_date(word, formats)
                        .ok_or_else(|| GeneratorError::BadDate { word: word.to_owned(), fault: misfit })?,
                };
                (start.checked_add_signed(TimeDelta::days(count(1, "days")?.into())), argument(2))
            }
            ("month_start", [_] | [_, _]) => (month_start(today, count(0, "months")?), argument(1)),
            ("month_end", [_] | [_, _]) => {
                let next = month_start(today, count(0, "months")?.saturating_add(1));
                (next.and_then(|next| next.pred_opt()), argument(1))
            }
            _ => return Err(GeneratorError::TooManyArgumentsOrUnquotedFormat),
        };
        let (day, format) = (day.ok_or(GeneratorError::DateOutOfRange)?, format.unwrap_or(&formats.date));
        let mut text = String::new();
        if !format.contains('%') || write!(text, "{}", day.format(format)).is_err() {
            return Err(GeneratorError::BadDateFormat(format.to_owned()));
        }
        Ok(text)
    }
}

fn calc(
    formula: &str,
    places: Option<&str>,
    operands: &[Operand],
    formats: &Formats,
) -> Result<String, GeneratorError> {
    let formula = Formula::parse(formula)?;
    let read_places = |word: &str| {
        let places = word.parse().ok().filter(|places| *places <= MOST_PLACES);
        places.ok_or_else(|| {
            GeneratorError::bad_argument(word, format!("a number of decimal places, from 0 to {MOST_PLACES}"))
        })
    };
    let places = places.map(read_places).transpose()?;
    let values = operands.iter().map(|operand| operand.number(formats)).collect::<Result<Vec<_>, _>>()?;
    let is_unknown = operands.iter().any(|operand| operand.is_stand_in);
    let mut result = if is_unknown { Decimal::ZERO } else { formula.result(&values)?.normalize() };
    if let Some(places) = places {
        result = result.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero).normalize();
        result.rescale(places);
    }
    Ok(amount::written(result, formats.number))
}

fn read_date(text: &str, formats: &Formats) -> Option<NaiveDate> {
    let read = |format| NaiveDate::parse_from_str(text.trim(), format).ok().filter(|day| day.year() >= EARLIEST_YEAR);
    read(ISO_DATE).or_else(|| read(&formats.date))
}

fn month_start(today: NaiveDate, months: i32) -> Option<NaiveDate> {
    let (first, span) = (today.with_day(1)?, Months::new(months.unsigned_abs()));
    if months < 0 { first.checked_sub_months(span) } else { first.checked_add_months(span) }
}

/// At the commas that are in no quotes and no brackets.
fn split_arguments(text: &str) -> Vec<&str> {
    let (mut depth, mut quote, mut is_in_word) = (0, None, false);
    let is_break = |letter: char| {
        match (letter, quote) {
            (_, Some(open)) => quote = Some(open).filter(|open| *open != letter),
            ('"' | '\'', None) if !is_in_word => quote = Some(letter),
            ('(', None) => depth += 1,
            (')', None) => depth -= 1,
            _ => {}
        }
        is_in_word = letter.is_alphanumeric();
        letter == ',' && depth == 0 && quote.is_none()
    };
    text.split(is_break).map(str::trim).collect()
}

fn unquoted(argument: &str) -> &str {
    ['"', '\''].iter().find_map(|&quote| argument.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(argument)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::NumberFormat;

    fn made(text: &str) -> Result<String, GeneratorError> {
        let call = Call::parse(text).unwrap();
        let operand = |name: &str| {
            let (text, is_captured) = match name {
                "Unit Price" => ("1.005", false),
                "total" => ("1.200 €", true),
                "due" => ("31.01.2028", true),
                _ => ("soon", false),
            };
            Operand { name: name.into(), text: text.into(), is_captured, is_stand_in: name == "later" }
        };
        let formats = Formats { number: NumberFormat::PointComma, date: "%d.%m.%Y".into() };
        call.value(&call.names().into_iter().map(operand).collect::<Vec<_>>(), &formats, "2028-01-31".parse().unwrap())
    }

    #[test]
    fn amounts_and_dates_are_worked_out() {
        for (call, expected) in [
            ("calc(Unit Price, 2)", "1,01"),
            ("calc(0.1 + 0.2)", "0,3"),
            ("calc(total - 2 * (3 + -1) / 8 - 1, 2)", "1198,50"),
            ("calc(-'Unit Price' / 1000, 2)", "0,00"),
            ("calc(5 / later, 1)", "0,0"),
            ("date(due, 29)", "29.02.2028"),
            ("date(2027-12-31, -1, \"%b %-d, %Y\")", "Dec 30, 2027"),
            ("date(later, total, '%Y')", "2031"),
            ("month_start(-1, \"%b-%y\")", "Dec-27"),
            ("month_end(1)", "29.02.2028"),
        ] {
            assert_eq!(made(call).as_deref(), Ok(expected), "{call}");
        }
    }

    #[test]
    fn what_cannot_be_worked_out_is_refused() {
        let sums =
            ["calc()", "calc(1 +)", "calc((1)", "calc(1 / 0)", "calc(1, x)", "calc(1,5 * 2, 2)", "calc(later + word)"];
        let dates =
            ["date()", "date(word, 1)", "date(due, 1.5)", "date(due, 1, %H)", "date(31.01.28)", "month_end(999999999)"];
        for call in sums.into_iter().chain(dates).chain([format!("calc({}1)", "-".repeat(9999)).as_str()]) {
            assert!(made(call).is_err(), "{call}");
        }
    }
}
