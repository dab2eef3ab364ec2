//! Fixture files: the commands in `fixtures/` that give a scenario a clean start.

use std::time::Duration;

/// Each command is a program and its arguments, and never an empty list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub name: String,
    pub cleanup: Option<Vec<String>>,
    pub verify_clean: Option<Vec<String>>,
    pub provision: Option<Vec<String>>,
    pub activity: Option<Vec<String>>,
    pub health: Option<Vec<String>>,
    pub recover: Option<Vec<String>>,
    pub health_every: Duration,
    /// The time limit of each command: the key `timeout`.
    pub timeout: Duration,
}
