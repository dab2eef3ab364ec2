//! How far an attempt at a scenario has come.

use std::collections::{BTreeMap, BTreeSet};

use crate::keywords::Step;
use crate::supervisor::shared::sessions::Session;
use crate::syntax::Variables;

pub struct Progress {
    pub variables: Variables,
    /// How many steps have their record.
    pub recorded: usize,
    /// The person asked for another attempt, which begins with `session`.
    pub start_over: bool,
    pub session: Session,
    /// The file's steps, once a repair may have changed them.
    pub known: Option<Vec<Step>>,
    /// The address that a fixture gave.
    pub environment: Option<String>,
    /// The names that a fixture gave. They describe a sandbox that is gone afterwards, and may be secrets.
    pub provided: BTreeSet<String>,
}

impl Progress {
    pub fn new(variables: Variables, session: Session) -> Self {
        Self {
            variables,
            recorded: 0,
            start_over: false,
            session,
            known: None,
            environment: None,
            provided: BTreeSet::new(),
        }
    }

    pub fn provide(&mut self, name: String, value: String) {
        self.variables.set(&name, value);
        self.provided.insert(name);
    }

    pub fn to_hand_over(&self) -> BTreeMap<String, String> {
        let mut captured = self.variables.captured().clone();
        captured.retain(|name, _| !self.provided.contains(name));
        captured
    }
}
