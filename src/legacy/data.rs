//! A suite's data as a profile: its columns, and a stub for each value that the steps use and the export lacks.

use std::collections::{HashMap, HashSet};

use super::names::{Names, folded, snake};
use super::table::Table;
use super::verbs;
use crate::syntax::{escape, spelling};
use crate::workspace::secret::{Secrets, is_secret_name};

#[derive(Default)]
pub(crate) struct Data {
    entries: Vec<Entry>,
    /// A parameter finds its column by the exact name, or else by the folded one.
    exact: HashMap<String, usize>,
    alike: HashMap<String, usize>,
    /// From a variable's folded name to its one spelling.
    variables: HashMap<String, String>,
    stubbed_variables: HashSet<String>,
    names: Names,
    /// The columns that are not written, because they hold a secret.
    pub withheld: Vec<String>,
}

struct Entry {
    key: String,
    value: String,
    /// Why a value that is used must be filled in.
    lack: Option<&'static str>,
}

impl Data {
    /// A key is spelt as in `steps`, where the words of a name still show if its header is in capitals.
    pub(crate) fn new(table: Option<&Table>, steps: &str, secrets: &Secrets) -> Self {
        let mut data = Self::default();
        let spellings: HashMap<_, _> = verbs::parameters(steps).map(|name| (folded(name), name)).collect();
        let Some((table, row)) = table.and_then(|table| Some((table, table.rows.first()?))) else { return data };
        for (at, name) in table.header.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            if is_secret_name(name) || secrets.is_in(name) || secrets.is_in(row.cell(at)) {
                data.withheld.push(secrets.mask(name));
            } else {
                data.add(name, spellings.get(&folded(name)).unwrap_or(&name.as_str()), row.cell(at));
            }
        }
        data
    }

    pub(crate) fn value(&self, parameter: &str) -> Option<&str> {
        Some(self.entries[self.place(parameter)?].value.as_str()).filter(|value| !value.is_empty())
    }

    /// The key of a parameter that a step uses.
    pub(crate) fn parameter(&mut self, name: &str) -> String {
        let place = self.place(name).unwrap_or_else(|| self.add(name, name, ""));
        let entry = &mut self.entries[place];
        entry.lack = entry.value.is_empty().then_some("The export has no value for this that can be written here.");
        entry.key.clone()
    }

    /// A variable's key, which is no column's: a capture would hide that column's value.
    pub(crate) fn variable(&mut self, name: &str) -> String {
        self.variables.entry(folded(name)).or_insert_with(|| self.names.claim(&snake(name))).clone()
    }

    pub(crate) fn stub_variable(&mut self, key: &str) {
        if self.stubbed_variables.insert(key.to_owned()) {
            let lack = Some("No converted step captures this. A generator may do, such as \"{{random_string(6)}}\".");
            self.entries.push(Entry { key: key.to_owned(), value: String::new(), lack });
        }
    }

    pub(crate) fn stubs(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| entry.lack.is_some()).map(|entry| entry.key.as_str())
    }

    /// The profile's text, unless it has no values.
    pub(crate) fn render(&self) -> Option<String> {
        let spelt = |Entry { key, value, lack }: &Entry| match (spelling::plain_or_quoted(key), lack) {
            (key, Some(why)) => format!("# {why}\n{key}: FILL\n"),
            (key, None) => format!("{key}: {}\n", spelling::quoted(&escape(value))),
        };
        (!self.entries.is_empty()).then(|| self.entries.iter().map(spelt).collect())
    }

    fn place(&self, parameter: &str) -> Option<usize> {
        self.exact.get(parameter).or_else(|| self.alike.get(&folded(parameter))).copied()
    }

    fn add(&mut self, name: &str, spelling: &str, value: &str) -> usize {
        let place = self.entries.len();
        self.entries.push(Entry { key: self.names.claim(&snake(spelling)), value: value.to_owned(), lack: None });
        self.exact.entry(name.to_owned()).or_insert(place);
        self.alike.entry(folded(name)).or_insert(place);
        place
    }
}
