//! Where a scenario's step is written, and through which fragments and lines it came to be there.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Instant;

use super::{Action, Step};
use crate::journal::StepOrigin;
use crate::syntax::scope::{FrameKind, Scope};

/// A blueprint or a fragment, as it was when it was read.
#[derive(Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    /// As it is shown, such as `fragments/open_invoice.yaml`.
    pub shown: String,
    /// As they are written, with `use` and `for_each`.
    pub steps: Vec<Step>,
    pub read_at: Instant,
    /// How many of the suite's scenarios have a step of it.
    pub users: Arc<AtomicUsize>,
}

/// A step among those of a file, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The `for_each` that it is inside.
    pub within: Option<usize>,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub struct Origin {
    pub file: Arc<SourceFile>,
    pub place: Place,
    pub scope: Scope,
    /// The `use` or `for_each` that made the innermost frame of its scope.
    pub caller: Option<Arc<Step>>,
}

impl From<usize> for Place {
    fn from(index: usize) -> Self {
        Self { within: None, index }
    }
}

impl Place {
    /// The step's list, among a file's steps.
    pub fn list_in(self, steps: &[Step]) -> Option<&[Step]> {
        let Some(within) = self.within else { return Some(steps) };
        if let Action::ForEach(each) = &steps.get(within)?.action { Some(&each.steps) } else { None }
    }

    pub fn list_in_mut(self, steps: &mut Vec<Step>) -> Option<&mut Vec<Step>> {
        let Some(within) = self.within else { return Some(steps) };
        if let Action::ForEach(each) = &mut steps.get_mut(within)?.action { Some(&mut each.steps) } else { None }
    }

    pub fn step_in(self, steps: &[Step]) -> Option<&Step> {
        self.list_in(steps)?.get(self.index)
    }
}

impl SourceFile {
    pub fn new(path: PathBuf, shown: String, steps: Vec<Step>, read_at: Instant) -> Arc<Self> {
        Arc::new(Self { path, shown, steps, read_at, users: Arc::default() })
    }

    /// The same file, as it is after an edit.
    pub fn now_with(&self, steps: Vec<Step>) -> Arc<Self> {
        let (path, shown, users) = (self.path.clone(), self.shown.clone(), Arc::clone(&self.users));
        Arc::new(Self { path, shown, steps, read_at: Instant::now(), users })
    }
}

/// By the place alone.
impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        (&self.file.path, self.place) == (&other.file.path, other.place)
    }
}

impl Origin {
    /// The step that is written there, with this origin.
    pub fn step(self) -> Option<Step> {
        let written = self.place.step_in(&self.file.steps)?.clone();
        Some(Step { origin: Some(Arc::new(self)), ..written })
    }
}

impl Step {
    /// `fragments/open_invoice.yaml:4`. Empty for a step that is in no scenario.
    pub fn written_at(&self) -> String {
        self.origin.as_ref().map(|origin| format!("{}:{}", origin.file.shown, self.line)).unwrap_or_default()
    }

    /// The `use` and `for_each` steps that lead to it, innermost first.
    pub fn callers(&self) -> impl Iterator<Item = &Self> {
        fn caller_of(step: &Step) -> Option<&Step> {
            step.origin.as_ref()?.caller.as_deref()
        }
        std::iter::successors(caller_of(self), |step| caller_of(step))
    }

    /// What its group of steps is called: `line 2 > add_line`. None for a step of the blueprint itself.
    pub fn group(&self) -> Option<String> {
        let names = self.scope().iter().map(|frame| match &frame.kind {
            FrameKind::Fragment { name, .. } => name.clone(),
            FrameKind::Line { number, .. } => format!("line {number}"),
        });
        names.reduce(|outer, inner| format!("{outer} > {inner}"))
    }

    /// Whether it is the first of its group, given the step before it.
    pub fn opens_group_after(&self, before: Option<&Self>) -> bool {
        let innermost = |step: &Self| step.scope().last().map(|frame| frame.id);
        innermost(self).is_some() && before.and_then(innermost) != innermost(self)
    }

    pub fn origin_for_journal(&self) -> Option<StepOrigin> {
        let (file, used_at) = (self.origin.as_ref()?.file.shown.clone(), self.callers().next().map(Self::written_at));
        Some(StepOrigin { file, line: self.line, group: self.group(), used_at })
    }
}
