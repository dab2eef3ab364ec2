//! Finds the words on the screen for a legacy object: in its XPath, or else by a guess from its name.

use std::collections::HashMap;
use std::sync::LazyLock;

use heck::ToTitleCase;
use regex::Regex;

use super::names::{folded, words};
use super::table::{Table, TableError};
use super::verbs::pattern;

/// Words that name a kind of control, and that nobody reads on it.
pub(crate) const KINDS: [&str; 14] =
    ["btn", "button", "lnk", "link", "img", "icon", "txt", "txtbox", "textbox", "lbl", "fld", "ddl", "dropdown", "chk"];
const ABBREVIATIONS: [(&str, &str); 14] = [
    ("acct", "account"),
    ("addr", "address"),
    ("amt", "amount"),
    ("dept", "department"),
    ("desc", "description"),
    ("dt", "date"),
    ("emp", "employee"),
    ("mgr", "manager"),
    ("msg", "message"),
    ("nbr", "number"),
    ("num", "number"),
    ("org", "organization"),
    ("qty", "quantity"),
    ("ref", "reference"),
];

static WORDING: LazyLock<Regex> = LazyLock::new(|| {
    let source = r"(?:text\(\)|normalize-space\(\)|\.|@(?:aria-label|title|placeholder|alt))\)?";
    let call = r"(?<negated>not\(\s*)?(?<partial>(?:contains|starts-with)\(\s*)?(?:normalize-space\(\s*)?";
    pattern(&format!(r#"{call}{source}\s*[=,]\s*(?:'(?<single>[^']*)'|"(?<double>[^"]*)")"#))
});

/// A suite's locators.
#[derive(Debug, Default)]
pub(crate) struct Objects {
    by_scenario: HashMap<(String, String), String>,
    /// The first of each name, for a scenario that has none of its own.
    by_name: HashMap<String, String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub text: String,
    pub is_partial: bool,
    pub is_inferred: bool,
}

impl Objects {
    pub(crate) fn add(&mut self, table: &Table) -> Result<(), TableError> {
        let column = |name| table.column(name).ok_or(TableError::MissingColumn(name));
        let (name, value, scenario) = (column("objectName")?, column("objectValue")?, column("scenario")?);
        for row in table.rows.iter().filter(|row| !row.cell(value).is_empty()) {
            let (name, locator) = (folded(row.cell(name)), row.cell(value));
            self.by_scenario.insert((scenario_key(row.cell(scenario)), name.clone()), locator.to_owned());
            self.by_name.entry(name).or_insert_with(|| locator.to_owned());
        }
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub(crate) fn locator(&self, heading: &str, object: &str) -> &str {
        let key = (scenario_key(heading), folded(object));
        self.by_scenario.get(&key).or_else(|| self.by_name.get(&key.1)).map_or("", String::as_str)
    }
}

impl Label {
    pub(crate) fn of(object: &str, locator: &str) -> Self {
        Self::in_xpath(locator).unwrap_or_else(|| Self { text: guess(object), is_partial: false, is_inferred: true })
    }

    /// The last wording in an XPath is the nearest to its target.
    fn in_xpath(locator: &str) -> Option<Self> {
        let wordings = WORDING.captures_iter(locator).filter(|found| found.name("negated").is_none());
        let labels = wordings.filter_map(|found| {
            let text = found.name("single").or(found.name("double"))?.as_str().trim();
            let label = Self { text: text.to_owned(), is_partial: found.name("partial").is_some(), is_inferred: false };
            (text.contains(char::is_alphanumeric) && !looks_like_id(text)).then_some(label)
        });
        labels.last()
    }
}

fn scenario_key(heading: &str) -> String {
    folded(heading).trim_start_matches("scenario").to_owned()
}

/// Such as `pt1:r2:0:it3`, `save_btn` or `ttlInp`. A `$variable$` is none.
fn looks_like_id(text: &str) -> bool {
    let is_camel = text.starts_with(char::is_lowercase) && text.contains(|c: char| c.is_uppercase() || c.is_numeric());
    !text.contains([' ', '$']) && (is_camel || text.trim_end_matches(':').contains([':', '_']))
}

fn guess(object: &str) -> String {
    let all = words(object);
    let spelt_out = |word: &String| match ABBREVIATIONS.iter().find(|(short, _)| short == word) {
        Some((_, long)) => long.to_title_case(),
        None if ["and", "for", "of", "or", "to"].contains(&word.as_str()) && *word != all[0] => word.clone(),
        None => word.to_title_case(),
    };
    let read: Vec<_> = all.iter().filter(|word| !KINDS.contains(&word.as_str())).map(spelt_out).collect();
    if read.is_empty() { object.to_owned() } else { read.join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_read_from_the_xpath_unless_it_looks_like_an_id() {
        for (locator, text, is_partial, is_inferred) in [
            (r#"xpath://button[normalize-space(.)="Don't Save"]"#, "Don't Save", false, false),
            ("xpath://tr[td[text()='Desk']]//img[@alt = 'Edit']", "Edit", false, false),
            ("xpath://a[contains(@title, 'Inbox')][not(text()='Old')]", "Inbox", true, false),
            ("xpath://input[@aria-label='pt1:r2:it3']", "Item Description", false, true),
            ("xpath://input[@placeholder='itmDsc'][@id='Name']", "Item Description", false, true),
            ("", "Item Description", false, true),
        ] {
            let label = Label::of("txtItem_Desc", locator);
            assert_eq!((label.text.as_str(), label.is_partial, label.is_inferred), (text, is_partial, is_inferred));
        }
    }
}
