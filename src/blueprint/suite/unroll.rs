//! Turns a blueprint's steps, with their fragments and lines, into one straight list.

use std::collections::HashSet;
use std::sync::Arc;

use super::data_table::Expected;
use super::yaml_cache::{Fragment, YamlCache};
use crate::blueprint::schema::MAX_STEPS;
use crate::keywords::{Action, ForEach, Origin, Place, Refreshing, SourceFile, Step, Use};
use crate::syntax::problem::{nearest, shortened};
use crate::syntax::scope::{Frame, FrameKind, Scope};
use crate::syntax::table::folded;
use crate::syntax::yaml::Node;
use crate::syntax::{Problem, names_written_in};

const MAX_DEPTH: usize = 8;

#[derive(Default)]
pub(crate) struct Unrolled {
    pub steps: Vec<Step>,
    /// Its `for_each` steps, in the order in which they are met.
    pub loops: Vec<Step>,
    /// The blueprint, and each fragment that it uses.
    pub files: Vec<Arc<SourceFile>>,
}

/// `lines` says how many lines each `for_each` has. One that it leaves out has one.
pub(crate) fn unroll(cache: &mut YamlCache, file: &Arc<SourceFile>, lines: &[usize]) -> Result<Unrolled, Problem> {
    let mut unroller = Unroller { cache, lines, unrolled: Unrolled::default(), frames: 0, count: 0 };
    unroller.unrolled.files.push(Arc::clone(file));
    let mut steps = Vec::new();
    unroller
        .add(&Origin { file: Arc::clone(file), place: 0.into(), scope: Scope::default(), caller: None }, &mut steps)?;
    Ok(Unrolled { steps, ..unroller.unrolled })
}

impl Unrolled {
    /// The names that its steps and its fragments' arguments use, and that `more` texts do.
    pub(crate) fn names<'a>(&self, more: impl Iterator<Item = &'a str>) -> Expected {
        let steps = || self.steps.iter().flat_map(Step::with_inner);
        let mut seen = HashSet::new();
        let frames = steps().flat_map(Step::scope).filter(|frame| seen.insert(frame.id));
        let arguments = frames.flat_map(|frame| frame.arguments());
        let texts =
            steps().flat_map(Step::texts).chain(arguments.map(|(_, text)| text.clone())).chain(more.map(String::from));
        texts.flat_map(|text| names_written_in(&text).into_iter().map(folded).collect::<Vec<_>>()).collect()
    }
}

struct Unroller<'a, 'b> {
    cache: &'a mut YamlCache<'b>,
    lines: &'a [usize],
    unrolled: Unrolled,
    frames: usize,
    /// Counted as they are made, so that fragments which multiply each other are refused before they take long.
    count: usize,
}

impl Unroller<'_, '_> {
    /// Adds the steps of the list that `first` is the first of.
    fn add(&mut self, first: &Origin, steps: &mut Vec<Step>) -> Result<(), Problem> {
        let places = (0..).map(|index| Place { index, ..first.place });
        for mut step in places.map_while(|place| Origin { place, ..first.clone() }.step()) {
            match step.action.clone() {
                Action::Use(call) => self.add_fragment(&Arc::new(step), &call, steps)?,
                Action::ForEach(_) => self.add_lines(&Arc::new(step), steps)?,
                _ => {
                    self.count += 1;
                    if self.count > MAX_STEPS {
                        return Err(self.too_long(&step));
                    }
                    self.unroll_refresh(&mut step)?;
                    steps.push(step);
                }
            }
        }
        Ok(())
    }

    fn unroll_refresh(&mut self, step: &mut Step) -> Result<(), Problem> {
        let Action::WaitFor(wait) = &step.action else { return Ok(()) };
        let mut wait = wait.clone();
        if let Some(Refreshing::Fragment { call, steps }) = wait.activity.as_mut().and_then(|it| it.refresh.as_mut()) {
            self.add_fragment(&Arc::new(step.clone()), call, steps)?;
            if let Some(inner) = steps.iter().find(|inner| inner.with_inner().count() > 1) {
                let problem = Problem::at(
                    None,
                    format!("this wait is inside the refresh at {}, and has a fragment as its own", step.written_at()),
                );
                return Err(self.cache.at_step(
                    inner,
                    |node| node.get("activity"),
                    problem.help("refresh it by a label"),
                ));
            }
            step.action = Action::WaitFor(wait);
        }
        Ok(())
    }

    fn add_lines(&mut self, caller: &Arc<Step>, steps: &mut Vec<Step>) -> Result<(), Problem> {
        let Some(origin) = &caller.origin else { return Ok(()) };
        if let Some(outer) = caller.callers().find(|outer| matches!(outer.action, Action::ForEach(_))) {
            let nested = ForEach::nested();
            let nested = Problem {
                message: format!("{}, and this one is in that at {}", nested.message, outer.written_at()),
                ..nested
            };
            return Err(self.cache.at_step(caller, |_| None, nested));
        }
        let (list, place) = (self.unrolled.loops.len(), Place { within: Some(origin.place.index), index: 0 });
        self.unrolled.loops.push(Step::clone(caller));
        for number in 1..=self.lines.get(list).copied().unwrap_or(1) {
            let scope = self.inside(caller, FrameKind::Line { list, number });
            self.add(
                &Origin { file: Arc::clone(&origin.file), place, scope, caller: Some(Arc::clone(caller)) },
                steps,
            )?;
        }
        Ok(())
    }

    fn add_fragment(&mut self, caller: &Arc<Step>, call: &Use, steps: &mut Vec<Step>) -> Result<(), Problem> {
        let fragment = self.cache.fragment(&call.fragment).map_err(|problem| match problem.file.is_empty() {
            true => self.at_name(caller, problem),
            false => problem,
        })?;
        self.refuse_circle(caller, &fragment)?;
        let kind =
            FrameKind::Fragment { name: fragment.name.clone(), arguments: self.arguments(caller, call, &fragment)? };
        if !self.unrolled.files.iter().any(|file| Arc::ptr_eq(file, &fragment.file)) {
            self.unrolled.files.push(Arc::clone(&fragment.file));
        }
        let (file, scope) = (Arc::clone(&fragment.file), self.inside(caller, kind));
        self.add(&Origin { file, place: 0.into(), scope, caller: Some(Arc::clone(caller)) }, steps)
    }

    fn inside(&mut self, caller: &Step, kind: FrameKind) -> Scope {
        self.frames += 1;
        caller.scope().iter().cloned().chain([Arc::new(Frame { id: self.frames, kind })]).collect()
    }

    fn refuse_circle(&self, caller: &Step, fragment: &Fragment) -> Result<(), Problem> {
        let uses =
            || [caller].into_iter().chain(caller.callers()).filter(|it| !matches!(it.action, Action::ForEach(_)));
        let is_in_it =
            |step: &Step| step.origin.as_ref().is_some_and(|origin| Arc::ptr_eq(&origin.file, &fragment.file));
        let problem = match (uses().any(is_in_it), uses().count() > MAX_DEPTH) {
            (true, _) => Problem::at(None, format!("the fragment `{}` uses itself in a circle", fragment.name)),
            (_, true) => Problem::at(None, format!("fragments use each other more than {MAX_DEPTH} deep")),
            _ => return Ok(()),
        };
        let mut way: Vec<_> = uses().map(Step::written_at).collect();
        way.reverse();
        let problem = Problem { message: format!("{}: {}", problem.message, way.join(" uses ")), ..problem };
        Err(self.at_name(caller, problem.help("remove one of those steps")))
    }

    fn arguments(&self, caller: &Step, call: &Use, fragment: &Fragment) -> Result<Vec<(String, String)>, Problem> {
        let Fragment { name: own, takes, takes_at, .. } = fragment;
        let names = || takes.iter().map(|(name, _)| name.as_str());
        if let Some((unknown, _)) = call.with.iter().find(|(name, _)| !names().any(|known| known == name)) {
            let help = nearest(unknown, names()).map(|meant| format!("did you mean `{meant}`?"));
            let help = help.unwrap_or_else(|| "remove it here, or add it to the fragment's `takes`".to_owned());
            let problem = Problem::at(None, format!("`{own}` takes no `{}` (see {takes_at})", shortened(unknown)));
            return Err(self.cache.at_step(
                caller,
                |node| Some(&call_in(node).get("with")?.pair(unknown)?.key),
                problem.help(help),
            ));
        }
        for (name, usual) in takes.iter().filter(|(name, _)| call.with.iter().all(|(given, _)| given != name)) {
            let used = names_written_in(usual.as_deref().unwrap_or_default());
            if let Some(other) = used.iter().find(|used| **used != name && names().any(|taken| taken == **used)) {
                let message = format!("the usual value of `{name}` is made from `{other}`, which `{own}` also takes");
                let problem = Problem::at(None, format!("{message} (see {takes_at})"));
                return Err(self.at_name(caller, problem.help(format!("give `{name}` under `with`"))));
            }
        }
        let argument = |(name, usual): &(String, Option<String>)| {
            let given = call.with.iter().find(|(given, _)| given == name).map(|(_, text)| text).or(usual.as_ref());
            given.map(|text| (name.clone(), text.clone())).ok_or_else(|| {
                let problem = Problem::at(None, format!("`{own}` needs a value for `{name}` (see {takes_at})"));
                self.at_name(caller, problem.help(format!("give it under `with`, as in `with: {{ {name}: \"…\" }}`")))
            })
        };
        takes.iter().map(argument).collect()
    }

    fn at_name(&self, caller: &Step, problem: Problem) -> Problem {
        self.cache.at_step(caller, |node| call_in(node).get("fragment"), problem)
    }

    fn too_long(&self, step: &Step) -> Problem {
        let problem = Problem::at(
            None,
            format!("with this step unrolled, the scenario has more than the limit of {MAX_STEPS} steps"),
        );
        let outermost = step.callers().last().unwrap_or(step);
        self.cache.at_step(outermost, |_| None, problem.help("split it into scenarios, chained with `needs`"))
    }
}

/// The map with `fragment` and `with`: a `use` step itself, or a long wait's `refresh`.
fn call_in(step: &Node) -> &Node {
    step.get("activity").and_then(|activity| activity.get("refresh")).unwrap_or(step)
}
