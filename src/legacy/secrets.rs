//! Keeps passwords out of everything that is written.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::{Captures, Regex};

use super::Export;
use super::feature::Feature;
use super::names::folded;
use super::verbs::{self, Order, Verb, pattern};

const MASK: &str = "********";
/// A shorter secret is hidden only where it is a whole value, or it would blot out parts of ordinary words.
const SHORTEST_INSIDE_TEXT: usize = 4;

static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"["“]([^"“”]*)["”]"#));
static AFTER_NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"((?:password|pwd|secret|token)\w* ?[:=] ?)\S+"));

pub fn is_secret_name(name: &str) -> bool {
    let name = folded(name);
    ["password", "passwd", "pwd", "secret", "token"].iter().any(|word| name.contains(word))
}

/// Whether a line types a secret, by the name of its field, the field's locator or the name of its parameter.
pub fn types_secret(order: &Order, locator: &str) -> bool {
    order.verb == Verb::Enter
        && (is_secret_name(order.object) || is_secret_name(locator) || order.parameter().is_some_and(is_secret_name))
}

/// The secrets of every suite, because one suite's steps may spell out another's password.
pub struct Secrets {
    values: BTreeSet<String>,
    finder: Option<AhoCorasick>,
}

impl Secrets {
    pub fn of<'a>(suites: impl Iterator<Item = (&'a Export, &'a Feature)>) -> Self {
        let mut values = BTreeSet::new();
        for (export, feature) in suites {
            let mut secret_columns = BTreeSet::new();
            let lines = feature.scenarios.iter().flat_map(|it| it.lines.iter().map(|line| (it.heading.as_str(), line)));
            for (heading, line) in lines.chain(feature.strays.iter().map(|line| ("", line))) {
                let order = verbs::read(line.uncommented());
                if order.verb == Verb::Enter && types_secret(&order, export.objects.locator(heading, order.object)) {
                    match order.parameter() {
                        Some(name) => secret_columns.insert(folded(name)),
                        None => !is_reference(order.value) && values.insert(order.value.trim().to_owned()),
                    };
                }
                values.extend(password_in_address(order.value));
            }
            let Some(table) = &export.data else { continue };
            for (at, name) in table.header.iter().enumerate() {
                let cells = table.rows.iter().map(|row| row.cell(at));
                if is_secret_name(name) || secret_columns.contains(&folded(name)) {
                    values.extend(cells.map(String::from));
                } else {
                    values.extend(cells.filter_map(password_in_address));
                }
            }
        }
        values.remove("");
        let long = values.iter().filter(|value| value.chars().count() >= SHORTEST_INSIDE_TEXT);
        let finder = AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(long).ok();
        Self { values, finder }
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.finder.as_ref().is_none_or(|finder| finder.is_match(text))
    }

    /// As [`Self::is_in`], and also a short secret that is the whole of a value.
    pub fn is_in_value(&self, value: &str) -> bool {
        self.values.contains(value.trim()) || self.is_in(value)
    }

    pub fn mask(&self, text: &str) -> String {
        // With too many secrets to search for, no text can be called safe.
        let Some(finder) = &self.finder else { return MASK.to_owned() };
        let mut masked = String::new();
        finder.replace_all_with(text, &mut masked, |_, _, masked| {
            masked.push_str(MASK);
            true
        });
        masked
    }

    /// A line to quote. If it or its `context` speaks of a secret, any value spelt out in it may be one.
    pub fn mask_line(&self, line: &str, context: &str) -> String {
        let is_suspect = is_secret_name(line) || is_secret_name(context);
        if is_suspect && line.trim_start_matches(['#', ' ']).starts_with('|') {
            return format!("|{MASK}|");
        }
        let line = self.mask(line);
        let line = QUOTED.replace_all(&line, |found: &Captures| {
            let hides = self.values.contains(&found[1]) || (is_suspect && !is_reference(&found[1]));
            if hides { format!("\"{MASK}\"") } else { found[0].to_owned() }
        });
        AFTER_NAME.replace_all(&line, format!("${{1}}{MASK}")).into_owned()
    }
}

/// Whether it names an object, a parameter or a variable.
fn is_reference(value: &str) -> bool {
    [('[', ']'), ('(', ')'), ('$', '$')].iter().any(|(open, close)| value.starts_with(*open) && value.ends_with(*close))
}

/// As it is spelt there: a parsed address would give it encoded.
fn password_in_address(text: &str) -> Option<String> {
    let authority = text.split_once("://")?.1.split('/').next()?;
    Some(authority.rsplit_once('@')?.0.split_once(':')?.1.to_owned())
}
