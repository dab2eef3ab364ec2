//! Looks a setting up in the environment and the `.env` file, and parses its value.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use url::Url;

use super::SettingsError;
use super::env_file::{self, Entry, LineError};
use super::text::{self, MEGABYTE, TextError};
use crate::reason::Reason;

const WEEK_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// `None` when the setting is absent or empty.
type Setting<T> = Result<Option<T>, SettingsError>;

pub(crate) struct Sources<'a> {
    environment: &'a dyn Fn(&str) -> Option<String>,
    /// Each file lies over those before it.
    files: Vec<(PathBuf, Vec<Entry>)>,
    /// The settings that have been looked up.
    known: RefCell<Vec<&'static str>>,
}

impl<'a> Sources<'a> {
    pub(crate) fn read(path: PathBuf, environment: &'a dyn Fn(&str) -> Option<String>) -> Result<Self, SettingsError> {
        Self { environment, files: Vec::new(), known: RefCell::default() }.under(path)
    }

    /// With another file laid over those that it has.
    pub(crate) fn under(mut self, path: PathBuf) -> Result<Self, SettingsError> {
        let entries = match text::read(&path, MEGABYTE) {
            Ok(text) => env_file::parse(&text.content),
            Err(TextError::Unreadable(cause)) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            Err(source) => return Err(SettingsError::File { path, source }),
        };
        self.files.push((path, entries));
        Ok(self)
    }

    /// Whether the setting comes from the process's environment or from the topmost file.
    pub(crate) fn is_given_on_top(&self, key: &str) -> bool {
        let top = self.files.last().into_iter().flat_map(|(_, entries)| entries);
        (self.environment)(key).is_some() || top.into_iter().any(|entry| entry.key == key)
    }

    /// Once every setting has been looked up. Other names are left alone, since other programs may read the file too.
    pub(crate) fn refuse_misspelt(&self) -> Result<(), SettingsError> {
        let known = self.known.borrow();
        for (path, entries) in &self.files {
            for Entry { key, line, .. } in entries.iter().filter(|entry| !known.contains(&entry.key.as_str())) {
                let mut absent = known.iter().copied().filter(|name| entries.iter().all(|entry| entry.key != *name));
                let misspelt = known.iter().copied().find(|name| is_slip_for(key, name));
                if let Some(meant) = misspelt.or_else(|| absent.find(|name| lacks_a_word_of(key, name))) {
                    let origin = format!("{}:{line}", path.display());
                    return Err(SettingsError::Misspelt { origin, key: key.clone(), meant });
                }
            }
        }
        Ok(())
    }

    /// For a value that may have a `#` in it.
    pub(crate) fn parsed<T>(&self, key: &'static str, parse: impl Fn(&str) -> Result<T, Reason>) -> Setting<T> {
        self.look_up(key, |entry| if entry.may_be_cut { Err(LineError::CutAtHash) } else { entry.value.clone() }, parse)
    }

    /// For a value that never has one, so that whatever follows a `#` is a comment.
    fn parsed_word<T>(&self, key: &'static str, parse: impl Fn(&str) -> Result<T, Reason>) -> Setting<T> {
        self.look_up(key, |entry| entry.value.clone(), parse)
    }

    fn look_up<T>(
        &self,
        key: &'static str,
        value_of: impl Fn(&Entry) -> Result<String, LineError>,
        parse: impl Fn(&str) -> Result<T, Reason>,
    ) -> Setting<T> {
        self.known.borrow_mut().push(key);
        let mut entries = self.files.iter().flat_map(|(path, entries)| entries.iter().map(move |entry| (path, entry)));
        let (origin, value) = match ((self.environment)(key), entries.rfind(|(_, entry)| entry.key == key)) {
            (Some(value), _) => ("the environment".to_owned(), Ok(value)),
            (None, Some((path, entry))) => (format!("{}:{}", path.display(), entry.line), value_of(entry)),
            (None, None) => return Ok(None),
        };
        let parsed = value.map_err(Reason::new).and_then(|value| match value.trim() {
            "" => Ok(None),
            value => parse(value).map(Some),
        });
        parsed.map_err(|fault| SettingsError::Value { origin, key, fault })
    }

    pub(crate) fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Setting<T> {
        self.parsed_word(key, |value| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!("is `{value}`, not a whole number from {} to {}", range.start(), range.end()).into()
            })
        })
    }

    pub(crate) fn millis(&self, key: &'static str, least: u64) -> Setting<Duration> {
        Ok(self.number(key, least..=WEEK_MS)?.map(Duration::from_millis))
    }

    pub(crate) fn switch(&self, key: &'static str) -> Setting<bool> {
        self.parsed_word(key, |value| match value.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(format!("is `{value}`, not `true` or `false`").into()),
        })
    }

    pub(crate) fn choice<T: Copy>(&self, key: &'static str, choices: &[(&str, T)]) -> Setting<T> {
        self.parsed_word(key, |value| {
            let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            chosen
                .map(|(_, choice)| *choice)
                .ok_or_else(|| format!("is `{value}`, not one of {}", names.join(", ")).into())
        })
    }

    pub(crate) fn address<const N: usize>(&self, key: &'static str, schemes: [&str; N]) -> Setting<Url> {
        self.parsed(key, |value| address(value, &schemes))
    }

    /// One that pages and reports repeat.
    pub(crate) fn address_to_show<const N: usize>(&self, key: &'static str, schemes: [&str; N]) -> Setting<Url> {
        self.parsed(key, |value| match address(value, &schemes)? {
            address if address.password().is_none() => Ok(address),
            _ => Err("has a password in it\nhelp: remove `name:password@`, and sign in when a run asks".into()),
        })
    }

    pub(crate) fn text(&self, key: &'static str) -> Setting<String> {
        self.parsed(key, |value| Ok(value.to_owned()))
    }

    pub(crate) fn date_format(&self, key: &'static str) -> Setting<String> {
        self.parsed(key, |value| {
            let fault =
                || format!("is `{value}`, not a format with a day, a month and a year, such as %d/%m/%Y").into();
            super::formats::is_whole_date_format(value).then(|| value.to_owned()).ok_or_else(fault)
        })
    }

    pub(crate) fn path(&self, key: &'static str) -> Setting<PathBuf> {
        self.parsed(key, |value| Ok(PathBuf::from(value)))
    }

    pub(crate) fn file_name(&self, key: &'static str) -> Setting<String> {
        self.parsed(key, |value| {
            let plain = value.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
            let safe = plain && !value.starts_with('.') && value.len() <= 100;
            let fault =
                || format!("is `{value}`, but it names files: use up to 100 letters, digits, `-` and `_`").into();
            safe.then(|| value.to_owned()).ok_or_else(fault)
        })
    }

    pub(crate) fn words(&self, key: &'static str) -> Setting<Vec<String>> {
        self.parsed(key, |value| {
            Ok(value.split([',', ';', ' ']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect())
        })
    }
}

/// The value is not quoted back, because an address may hold a token.
fn address(value: &str, schemes: &[&str]) -> Result<Url, Reason> {
    let address = Url::parse(value).ok().filter(|address| schemes.contains(&address.scheme()));
    address.ok_or_else(|| format!("is not a whole address, starting with {}://", schemes.join(":// or ")).into())
}

/// Two slips count only in a name that starts alike, or `VERSION` would be taken for `SESSION`. Nor do they where they
/// add a word, as in `SESSION_ID`, or make another of a short one, as in `TEST_NAME`.
fn is_slip_for(key: &str, name: &str) -> bool {
    let [key_words, words] = [key, name].map(|text| text.split(|it: char| !it.is_alphanumeric()).collect::<Vec<_>>());
    let (key, name) = (key_words.concat(), words.concat());
    let is_another_word = |(one, word): (&&str, &&str)| word.len() <= 6 && strsim::osa_distance(one, word) == 2;
    let is_another_name = key.get(..2) != name.get(..2)
        || key_words.starts_with(&words)
        || key_words.len() == words.len() && key_words.iter().zip(&words).any(is_another_word);
    strsim::osa_distance(&key, &name) <= if is_another_name { 1 } else { 2 }
}

/// As `BASE_URL` does of `ORACLE_BASE_URL`.
fn lacks_a_word_of(key: &str, name: &str) -> bool {
    let words: Vec<_> = name.split('_').collect();
    words.len() > 2 && (0..words.len()).any(|at| [&words[..at], &words[at + 1..]].concat().join("_") == key)
}
