//! The repairs that have been written during a run, so that one repair serves every scenario that shares the step.

use std::sync::Arc;

use tokio::sync::watch;

use crate::blueprint::edit::{self, Edit};
use crate::keywords::{Action, Origin, Place, SourceFile, Step};
use crate::syntax::scope::{Frame, FrameKind, Scope};

#[derive(Default)]
pub(crate) struct Repairs(watch::Sender<Log>);

#[derive(Default)]
pub(crate) struct Log {
    edits: Vec<Written>,
    /// How often the person has told those that are paused on a repaired step to go on.
    pub go_on: usize,
}

/// `count` steps took the place of one.
struct Written {
    before: Vec<Step>,
    place: Place,
    count: usize,
    after: Arc<SourceFile>,
}

impl Repairs {
    /// Records an edit that replaced one step with `count` steps, and gives the edited file.
    pub(crate) fn note(&self, file: &SourceFile, edit: Edit, count: usize) -> Arc<SourceFile> {
        let after = file.now_with(edit.blueprint.steps);
        let written = Written { before: edit.before, place: edit.place, count, after: Arc::clone(&after) };
        self.0.send_modify(|log| log.edits.push(written));
        after
    }

    pub(crate) fn tell_to_go_on(&self) {
        self.0.send_modify(|log| log.go_on += 1);
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Log> {
        self.0.subscribe()
    }

    /// The steps that stand for this one now: itself, unless it was repaired since its file was read. None if it was removed.
    pub(crate) fn follow(&self, step: &Step) -> Vec<Step> {
        self.0.borrow().follow(step)
    }
}

impl Log {
    fn follow(&self, step: &Step) -> Vec<Step> {
        let Some(was) = step.origin.as_deref().filter(|_| !self.edits.is_empty()) else { return vec![step.clone()] };
        let mut start = was.clone();
        if let Some([caller]) = was.caller.as_ref().map(|caller| self.follow(caller)).as_deref() {
            (start.scope, start.caller) = (scope_under(caller, &was.scope), Some(Arc::new(caller.clone())));
        }
        let origins = self
            .edits
            .iter()
            .fold(vec![start], |origins, edit| origins.into_iter().flat_map(|it| edit.moved(it)).collect());
        let written = was.place.step_in(&was.file.steps);
        // A step that is written as before keeps what loading added to it.
        let kept = |now: Step| {
            if Some(&now) == written { Step { line: now.line, origin: now.origin, ..step.clone() } } else { now }
        };
        origins.into_iter().filter_map(Origin::step).map(kept).collect()
    }
}

impl Written {
    /// Where the step is after this edit: nowhere if it was removed, in several places if several replaced it.
    fn moved(&self, origin: Origin) -> Vec<Origin> {
        let is_older = origin.file.path == self.after.path && origin.file.read_at < self.after.read_at;
        let Some(at) = is_older.then(|| edit::locate(&origin.file.steps, origin.place, &self.before)).flatten() else {
            return vec![origin];
        };
        let shifted = |index: usize| if index > self.place.index { index + self.count - 1 } else { index };
        let places = match (at.within == self.place.within, self.place.within) {
            _ if at == self.place => (at.index..).take(self.count).map(|index| Place { index, ..at }).collect(),
            (true, _) => vec![Place { index: shifted(at.index), ..at }],
            (false, None) => vec![Place { within: at.within.map(shifted), ..at }],
            (false, Some(_)) => vec![at],
        };
        places.into_iter().map(|place| Origin { file: Arc::clone(&self.after), place, ..origin.clone() }).collect()
    }
}

/// The scope with the arguments that its caller gives now.
fn scope_under(caller: &Step, scope: &Scope) -> Scope {
    let innermost = scope.last().map(|frame| match (&frame.kind, &caller.action) {
        (FrameKind::Fragment { name, arguments }, Action::Use(call)) => {
            let given =
                |was: &(String, String)| call.with.iter().find(|(name, _)| *name == was.0).unwrap_or(was).clone();
            let kind = FrameKind::Fragment { name: name.clone(), arguments: arguments.iter().map(given).collect() };
            Arc::new(Frame { id: frame.id, kind })
        }
        _ => Arc::clone(frame),
    });
    caller.scope().iter().cloned().chain(innermost).collect()
}
