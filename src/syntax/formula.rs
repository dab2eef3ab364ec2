//! The arithmetic of `calc(…)`: `+ - * /` and brackets, over numbers and names.

use rust_decimal::Decimal;

use super::amount;
use super::generator_error::GeneratorError;

const DEEPEST_BRACKETS: usize = 32;
const MOST_PARTS: usize = 1000;

/// In the order of working: each operator follows the two values that it takes.
pub(crate) struct Formula<'a>(Vec<Part<'a>>);

enum Part<'a> {
    Number(Decimal),
    Name(&'a str),
    Operator(char),
}

struct Reader<'a> {
    rest: &'a str,
    parts: Vec<Part<'a>>,
}

impl<'a> Formula<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, GeneratorError> {
        let mut reader = Reader { rest: text, parts: Vec::new() };
        reader.sum(0)?;
        match reader.rest.trim() {
            "" => Ok(Self(reader.parts)),
            rest => Err(GeneratorError::MissingOperator(rest.to_owned())),
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|part| if let Part::Name(name) = part { Some(*name) } else { None })
    }

    /// `values` are those of its names, in their order.
    pub(crate) fn result(&self, values: &[Decimal]) -> Result<Decimal, GeneratorError> {
        let (mut values, mut stack) = (values.iter(), Vec::<Decimal>::new());
        for part in &self.0 {
            let value = match part {
                Part::Number(number) => Some(*number),
                Part::Name(_) => values.next().copied(),
                Part::Operator(operator) => {
                    let (right, left) = (stack.pop().unwrap_or_default(), stack.pop().unwrap_or_default());
                    match operator {
                        '+' => left.checked_add(right),
                        '-' => left.checked_sub(right),
                        '*' => left.checked_mul(right),
                        _ if right.is_zero() => return Err(GeneratorError::DivisionByZero),
                        _ => left.checked_div(right),
                    }
                }
            };
            stack.push(value.ok_or(GeneratorError::ResultTooLarge)?);
        }
        Ok(stack.pop().unwrap_or_default())
    }
}

impl Reader<'_> {
    fn take(&mut self, marks: &[char]) -> Option<char> {
        let rest = self.rest.trim_start();
        self.rest = rest.strip_prefix(marks)?;
        rest.chars().next()
    }

    fn sum(&mut self, depth: usize) -> Result<(), GeneratorError> {
        self.product(depth)?;
        while let Some(operator) = self.take(&['+', '-']) {
            self.product(depth)?;
            self.parts.push(Part::Operator(operator));
        }
        Ok(())
    }

    fn product(&mut self, depth: usize) -> Result<(), GeneratorError> {
        self.value(depth)?;
        while let Some(operator) = self.take(&['*', '/']) {
            self.value(depth)?;
            self.parts.push(Part::Operator(operator));
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Result<(), GeneratorError> {
        if depth > DEEPEST_BRACKETS || self.parts.len() > MOST_PARTS {
            return Err(GeneratorError::FormulaTooLong);
        }
        match self.take(&['(', '-', '+', '"', '\'']) {
            Some('(') => {
                self.sum(depth + 1)?;
                self.take(&[')']).ok_or(GeneratorError::UnclosedBracket)?;
            }
            Some(sign @ ('-' | '+')) => {
                self.parts.push(Part::Number(Decimal::ZERO));
                self.value(depth + 1)?;
                self.parts.push(Part::Operator(sign));
            }
            // Quotes are for a name with a hyphen or a bracket in it.
            Some(quote) => {
                let (name, rest) = self.rest.split_once(quote).ok_or(GeneratorError::UnclosedQuote)?;
                self.parts.push(Part::Name(name));
                self.rest = rest;
            }
            None => {
                let (word, rest) =
                    self.rest.split_at(self.rest.find(['+', '-', '*', '/', '(', ')']).unwrap_or(self.rest.len()));
                let word = Some(word.trim()).filter(|word| !word.is_empty()).ok_or(GeneratorError::MissingValue)?;
                self.parts.push(amount::plain(word).map_or(Part::Name(word), Part::Number));
                self.rest = rest;
            }
        }
        Ok(())
    }
}
