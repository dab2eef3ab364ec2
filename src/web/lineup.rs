//! Sorts the chosen scenarios into those that start and those that are held back.

use std::collections::HashSet;

use super::data;
use crate::blueprint::{Entry, Suite};

pub(crate) struct Lineup {
    pub starting: Vec<String>,
    /// A sentence for each that is held back.
    pub held: Vec<String>,
}

impl Lineup {
    /// `unsaved` are the scenarios for which the page has a value that was typed and could not be saved.
    pub(crate) fn of(mut chosen: Vec<&Entry>, unsaved: &HashSet<String>, suite: &Suite) -> Self {
        let (mut held, mut held_names) = (Vec::new(), HashSet::new());
        // One that needs a held one must not run on the values of some earlier run.
        while let Some((at, why)) =
            chosen.iter().enumerate().find_map(|(at, entry)| Some((at, obstacle(entry, unsaved, &held_names, suite)?)))
        {
            let name = &chosen.remove(at).name;
            held.push(format!("{name} cannot run yet: {why}"));
            held_names.insert(name);
        }
        Self { starting: chosen.into_iter().map(|entry| entry.name.clone()).collect(), held }
    }
}

fn obstacle(entry: &Entry, unsaved: &HashSet<String>, held: &HashSet<&String>, suite: &Suite) -> Option<String> {
    match (data::value_to_mend(entry, suite), &entry.error) {
        _ if unsaved.contains(&entry.name) => Some("a value that you typed for it was not saved.".to_owned()),
        (Some(value), _) if value.is_stub() => Some(format!("“{}” is not filled in.", value.name)),
        (Some(value), _) => Some(format!("“{}” has a mistake.", value.name)),
        (None, Some(error)) => Some(error.to_string()),
        (None, None) => {
            let need = entry.scenario.as_ref()?.needed.scenarios.iter().find(|need| held.contains(need))?;
            Some(format!("it needs {need}."))
        }
    }
}
