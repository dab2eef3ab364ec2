//! Data profiles: the flat maps of values in `data/`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fields::{self, Fields};
use super::{Position, Problem, yaml};

/// Cheap to clone: scenarios share their profile's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    pub path: PathBuf,
    values: Arc<[ProfileValue]>,
    places: Arc<HashMap<String, usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProfileValue {
    pub name: String,
    /// As typed, with its generators not yet drawn.
    pub value: String,
    /// The comment above it, without the `#`.
    pub comment: Option<String>,
    pub position: Position,
}

impl Profile {
    /// `source` is the text of the file at `path`, which gives the profile its name.
    pub fn parse(path: &Path, source: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let root = yaml::parse(source, warnings)?;
        if !root.is_empty() {
            Fields::of(&root, "a data profile")?;
        }
        let mut values = Vec::new();
        let mut previous_end = 0;
        for pair in root.pairs() {
            let flat =
                |problem: Problem| problem.help("a profile has one value to a name; quote one that has brackets");
            let value = fields::text(&pair.value, &pair.name).map_err(flat)?.to_owned();
            let comment = comment_above(source.get(previous_end..pair.key.span.start).unwrap_or_default());
            values.push(ProfileValue { name: pair.name.clone(), value, comment, position: pair.value.position });
            previous_end = pair.key.span.start;
        }
        let places = values.iter().enumerate().map(|(place, value)| (value.name.clone(), place)).collect();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, path: path.to_owned(), values: values.into(), places: Arc::new(places) })
    }

    /// In the file's order.
    pub fn values(&self) -> &[ProfileValue] {
        &self.values
    }

    pub fn get(&self, name: &str) -> Option<&ProfileValue> {
        self.places.get(name).map(|place| &self.values[*place])
    }
}

impl ProfileValue {
    /// Whether it starts with the word `FILL` or `TODO`, and so waits for a real value.
    pub fn is_stub(&self) -> bool {
        matches!(self.value.trim_start().split(|c: char| !c.is_alphanumeric()).next(), Some("FILL" | "TODO"))
    }
}

/// The comment lines with which `before` ends.
fn comment_above(before: &str) -> Option<String> {
    let lines = before.trim_end_matches(' ').lines().rev().map_while(|line| line.trim().strip_prefix('#'));
    let mut lines: Vec<_> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.reverse();
    (!lines.is_empty()).then(|| lines.join(" "))
}
