//! All the blueprints of a workspace, each with its data, or with the reason why it cannot run.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Blueprint, Fixture, Problem, Profile};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suite {
    /// In file-name order.
    pub entries: Vec<Entry>,
}

/// One file of `blueprints/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    /// The path as it is shown, such as `blueprints/order.yaml`.
    pub file: String,
    /// The scenario's name, or the file's if it has none. Unique in the suite.
    pub name: String,
    /// Present whenever the file itself loads, even if its data or its needs make it invalid.
    pub scenario: Option<Arc<Scenario>>,
    /// Why it cannot run.
    pub error: Option<Problem>,
    pub warnings: Vec<Problem>,
}

/// A blueprint with the files that it names.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub path: PathBuf,
    pub blueprint: Blueprint,
    pub profile: Option<Profile>,
    pub fixture: Option<Fixture>,
}

impl Entry {
    /// The scenario if it can run, and else why not.
    pub fn runnable(&self) -> Result<&Arc<Scenario>, Problem> {
        match (&self.error, &self.scenario) {
            (Some(error), _) => Err(error.clone()),
            (None, scenario) => scenario.as_ref().ok_or_else(|| Problem::at(None, "did not load").in_file(&self.file)),
        }
    }

    pub fn blueprint(&self) -> Option<&Blueprint> {
        self.scenario.as_ref().map(|scenario| &scenario.blueprint)
    }
}

impl Suite {
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }
}
