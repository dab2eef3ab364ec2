//! One step of the blueprint, from its first try to its record.

use url::Url;

use crate::journal::StepRecord;
use crate::keywords::{Action, Before, Navigate, Reached, Step};

pub struct Turn {
    pub record: StepRecord,
    /// What the engine has still to do for it: the step itself, until a repair says otherwise.
    pub to_run: Option<Step>,
    /// A person has done `to_run`, and only its outcome is left to judge.
    pub is_by_hand: bool,
    /// What stands for the step after its repairs so far, and how many of those before the last are in the file.
    pub now: Vec<Step>,
    pub written: usize,
    /// How far the last try came.
    pub reached: Reached,
    /// Which picture has the control as the last try used it.
    pub before: Before,
    /// Where the step before left the page.
    pub began_on: Option<Url>,
    /// Set while a person signs in, so that what they typed is never photographed.
    pub signing_in: bool,
}

impl Turn {
    /// How many parts of the step's menu path are behind it.
    pub fn parts_done(&self) -> usize {
        let length = |step: Option<&Step>| match step.map(|step| &step.action) {
            Some(Action::Navigate(Navigate::Path(path))) => path.len(),
            _ => 0,
        };
        length(self.now.last()).saturating_sub(length(self.to_run.as_ref()))
    }
}
