//! Keeps passwords out of everything that is written.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Export;
use super::feature::Feature;
use super::names::folded;
use super::verbs::{self, Order, Verb, pattern};
use crate::workspace::secret::{MASK, Secrets, is_secret_name};

/// Only the first row of data is converted. A step may spell out the password of another, but hardly of one far down.
const ROWS_SEARCHED: usize = 1000;

static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"["“]([^"“”]*)["”]"#));
/// What stands before a value in prose, as in `the old password: `.
static NAMING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+)(?: ?[:=] ?| is | was )"));

/// Whether a line types a secret, by the name of its field, the field's locator or the name of its parameter.
pub fn types_secret(order: &Order, locator: &str) -> bool {
    order.verb == Verb::Enter
        && (is_secret_name(order.object) || is_secret_name(locator) || order.parameter().is_some_and(is_secret_name))
}

/// The secrets of every suite, because one suite's steps may spell out another's password.
pub fn secrets_of<'a>(suites: impl Iterator<Item = (&'a Export, &'a Feature)>) -> Secrets {
    let mut values = BTreeSet::new();
    for (export, feature) in suites {
        let mut secret_columns = BTreeSet::new();
        let lines = feature.scenarios.iter().flat_map(|it| it.lines.iter().map(|line| (it.heading.as_str(), line)));
        for (heading, line) in lines.chain(feature.strays.iter().map(|line| ("", line))) {
            let order = verbs::read(line.uncommented());
            if order.verb == Verb::Enter && types_secret(&order, export.objects.locator(heading, order.object)) {
                match order.parameter() {
                    Some(name) => secret_columns.insert(folded(name)),
                    None => !is_reference(order.value) && values.insert(order.value),
                };
            }
            values.extend(password_in_address(order.value));
        }
        let Some(table) = &export.data else { continue };
        for (at, name) in table.header.iter().enumerate() {
            let cells = table.rows.iter().take(ROWS_SEARCHED).map(|row| row.cell(at));
            if is_secret_name(name) || secret_columns.contains(&folded(name)) {
                values.extend(cells);
            } else {
                values.extend(cells.filter_map(password_in_address));
            }
        }
    }
    let mut secrets = Secrets::default();
    secrets.extend(values);
    secrets
}

/// Quotes the lines of an export, in their order, with no secret in them.
pub struct Quoter<'a> {
    secrets: &'a Secrets,
    /// The rows that follow are the arguments of a line that speaks of a secret, or stand under such a header.
    are_rows_suspect: bool,
}

impl<'a> Quoter<'a> {
    pub fn new(secrets: &'a Secrets) -> Self {
        Self { secrets, are_rows_suspect: false }
    }

    /// If a line speaks of a secret, any value spelt out in it may be one.
    pub fn quote(&mut self, line: &str) -> String {
        let is_suspect = is_secret_name(line);
        let is_row = line.trim_start_matches(['#', ' ']).starts_with('|');
        self.are_rows_suspect = is_suspect || (is_row && self.are_rows_suspect);
        if is_row && self.are_rows_suspect {
            return format!("|{MASK}|");
        }
        let line = QUOTED.replace_all(line, |found: &Captures| match &found[1] {
            value if is_suspect && !is_reference(value) => format!("\"{MASK}\""),
            value if self.secrets.is_in(value) => format!("\"{}\"", self.secrets.mask(value)),
            _ => found[0].to_owned(),
        });
        let mut line = self.secrets.mask(&line);
        let named = NAMING.captures_iter(&line).filter(|found| is_secret_name(&found[1]));
        let starts: Vec<_> = named.filter_map(|found| Some(found.get(0)?.end())).collect();
        for start in starts.into_iter().rev() {
            let length = line[start..].find(' ').unwrap_or(line.len() - start);
            line.replace_range(start..start + length, MASK);
        }
        line
    }
}

/// Whether it names an object, a parameter or a variable.
fn is_reference(value: &str) -> bool {
    [('[', ']'), ('(', ')'), ('$', '$')].iter().any(|(open, close)| value.starts_with(*open) && value.ends_with(*close))
}

/// As it is spelt there: a parsed address would give it encoded.
fn password_in_address(text: &str) -> Option<&str> {
    let authority = text.split_once("://")?.1.split('/').next()?;
    Some(authority.rsplit_once('@')?.0.split_once(':')?.1)
}
