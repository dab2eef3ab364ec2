//! One step of the blueprint, from its first try to its record.

use url::Url;

use crate::assist::repair::in_words;
use crate::journal::{Repair, StepRecord};
use crate::keywords::{Action, Before, Navigate, Reached, Step};

pub(crate) struct Turn {
    pub record: StepRecord,
    /// The step as its turn began. Its origin follows the repairs that are written.
    pub step: Step,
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
    pub(crate) fn new(record: StepRecord, step: &Step, began_on: Option<Url>) -> Self {
        Self {
            record,
            step: step.clone(),
            to_run: Some(step.clone()),
            is_by_hand: false,
            now: vec![step.clone()],
            written: 0,
            reached: Reached::Label,
            before: Before::Unpictured,
            began_on,
            signing_in: false,
        }
    }

    /// Puts into the record that `now` stands for the step.
    pub(crate) fn note_repair(&mut self, not_written: Option<String>) {
        let (was, record) = (&self.step, &mut self.record);
        let is_first = record.repair.is_none();
        let first = record.repair.take().map_or_else(|| in_words(was), |earlier| earlier.was);
        let now = self.now.iter().map(in_words).collect::<Vec<_>>().join("\n");
        record.repair = Some(Repair { was: first, now, not_written });
        record.removed = self.now.is_empty();
        if let Some(heir) =
            self.now.iter().rfind(|step| step.action.keyword() == was.action.keyword()).or(self.now.last())
        {
            record.repaired_from = if is_first { was.action.subject() } else { record.repaired_from.take() };
            record.label = heir.action.subject();
        }
    }

    /// How many parts of the step's menu path are behind it.
    pub(crate) fn parts_done(&self) -> usize {
        let length = |step: Option<&Step>| match step.map(|step| &step.action) {
            Some(Action::Navigate(Navigate::Path(path))) => path.len(),
            _ => 0,
        };
        length(self.now.last()).saturating_sub(length(self.to_run.as_ref()))
    }
}
