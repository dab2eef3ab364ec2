//! The profile values that scenarios need.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::blueprint::template::{self, Piece};
use crate::blueprint::{Entry, Profile, ProfileValue, Step, edit};
use crate::supervisor::Files;
use crate::workspace::secret::is_secret_name;

#[derive(Deserialize)]
pub struct Change {
    profile: String,
    name: String,
    value: String,
}

/// The values that its steps use, and those that they are made from. Never a password.
pub fn needed(entry: &Entry) -> Vec<&ProfileValue> {
    let (Some(blueprint), Some(profile)) = (entry.blueprint(), profile_of(entry)) else { return Vec::new() };
    let mut texts: Vec<_> = blueprint.steps.iter().flat_map(Step::texts).collect();
    let mut used = HashSet::new();
    while let Some(text) = texts.pop() {
        for piece in template::parse(&text).unwrap_or_default() {
            let Piece::Name(name) = piece else { continue };
            texts.extend(profile.get(name).filter(|value| used.insert(&value.name)).map(|value| value.value.clone()));
        }
    }
    profile.values().iter().filter(|value| used.contains(&value.name) && !is_secret_name(&value.name)).collect()
}

pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>, files: &Files) -> Value {
    let mut profiles = BTreeMap::new();
    for (entry, profile) in entries.filter_map(|entry| Some((entry, profile_of(entry)?))) {
        let (_, names) = profiles.entry(&profile.name).or_insert((profile, HashSet::new()));
        names.extend(needed(entry).into_iter().map(|value| &value.name));
    }
    let shown = profiles.into_values().filter(|(_, names)| !names.is_empty()).map(|(profile, names)| {
        let values = profile.values().iter().filter(|value| names.contains(&value.name)).map(|value| {
            let help = value.comment.as_deref().unwrap_or_default();
            json!({ "name": value.name, "value": value.value, "help": help, "stub": value.is_stub() })
        });
        json!({ "name": profile.name, "file": files.workspace.shown(&profile.path), "values": values.collect::<Value>() })
    });
    shown.collect()
}

/// Only a value that is already in a scenario's profile can be changed: no path comes from the page.
pub fn save(changes: &[Change], files: &Files) -> Result<(), String> {
    let contents = files.now();
    let saved = changes.iter().try_for_each(|Change { profile, name, value }| {
        let found = contents.suite.entries.iter().filter_map(profile_of).find(|known| known.name == *profile);
        let Some(found) = found.filter(|found| found.get(name).is_some_and(|value| !is_secret_name(&value.name)))
        else {
            return Err(format!("Not saved: the profile {profile} does not load, or no longer has {name}."));
        };
        let file = files.workspace.shown(&found.path);
        edit::set_profile_value(&found.path, name, value)
            .map_err(|why| format!("{name} was not saved in {file}: {why}"))
    });
    files.reload();
    saved
}

fn profile_of(entry: &Entry) -> Option<&Profile> {
    entry.scenario.as_ref()?.profile.as_ref()
}
