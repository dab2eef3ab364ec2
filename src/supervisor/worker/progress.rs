//! How far an attempt at a scenario has come.

use std::collections::{BTreeMap, BTreeSet};

use crate::keywords::Step;
use crate::supervisor::shared::repairs::Repairs;
use crate::supervisor::shared::sessions::Session;
use crate::syntax::Variables;

pub(crate) struct Progress {
    pub variables: Variables,
    /// How many steps have their record.
    pub recorded: usize,
    /// The person asked for another attempt, which begins with `session`.
    pub start_over: bool,
    pub session: Session,
    /// Unrolled. Those still to come follow the repairs that are made to them.
    pub steps: Vec<Step>,
    /// The address that a fixture gave.
    pub environment: Option<String>,
    /// The names that a fixture gave. They describe a sandbox that is gone afterwards, and may be secrets.
    pub provided: BTreeSet<String>,
}

impl Progress {
    pub(crate) fn new(steps: Vec<Step>, variables: Variables, session: Session) -> Self {
        Self { variables, recorded: 0, start_over: false, session, steps, environment: None, provided: BTreeSet::new() }
    }

    /// Brings the step at `index` up to date with the run's repairs. One that they removed stays, and the answer is false.
    pub(crate) fn follow_repairs(&mut self, index: usize, repairs: &Repairs) -> bool {
        let now = self.steps.get(index).map(|step| repairs.follow(step)).unwrap_or_default();
        let is_there = !now.is_empty();
        if is_there {
            self.steps.splice(index..=index, now);
        }
        is_there
    }

    pub(crate) fn provide(&mut self, name: String, value: String) {
        self.variables.set(&name, value);
        self.provided.insert(name);
    }

    pub(crate) fn to_hand_over(&self) -> BTreeMap<String, String> {
        let mut captured = self.variables.captured().clone();
        captured.retain(|name, _| !self.provided.contains(name));
        captured
    }
}
