//! A dry run of a scenario's values, so that an unknown name or a stub is found before a browser opens.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::Scenario;
use super::blame::{Blame, Mistake};
use super::finder::is_inside;
use super::yaml_cache::YamlCache;
use crate::keywords::{Action, Step, WaitFor};
use crate::syntax::chord::Chord;
use crate::syntax::problem::shortened;
use crate::syntax::{Problem, ValueError, Variables, names_written_in};

/// For the scenarios of one blueprint.
pub(crate) struct DryRun<'a> {
    cache: &'a YamlCache<'a>,
    /// Whether a needed scenario may set a name.
    is_handed_on: &'a dyn Fn(&str) -> bool,
    /// For each list of steps that one row has passed, the texts of each step that may differ for the next row.
    varying: HashMap<usize, Vec<Vec<String>>>,
}

impl<'a> DryRun<'a> {
    pub(crate) fn new(cache: &'a YamlCache<'a>, is_handed_on: &'a dyn Fn(&str) -> bool) -> Self {
        Self { cache, is_handed_on, varying: HashMap::new() }
    }

    /// Gives the first error.
    pub(crate) fn check(&mut self, scenario: &Scenario, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        let steps = || scenario.blueprint.steps.iter().flat_map(Step::with_inner);
        let shared = Arc::as_ptr(&scenario.blueprint) as usize;
        let (mut variables, varying) = (scenario.variables("scope"), self.varying.get(&shared));
        for (at, step) in steps().enumerate() {
            if !varying.is_some_and(|texts| is_plainly_sound(step, &texts[at], &mut variables)) {
                self.enter(scenario, step, &mut variables)?;
                let checked = self.check_step(scenario, step, &mut variables);
                let blame = Blame { cache: self.cache, scenario, variables: &variables };
                warnings.extend(checked.map_err(|mistake| blame.place(step, mistake))?);
            }
            step.action.variables().for_each(|name| variables.set_stand_in(name));
        }
        if scenario.data.row.is_some() {
            let varying = |step: &Step| step.texts().into_iter().filter(|text| text.contains("{{")).collect();
            self.varying.entry(shared).or_insert_with(|| steps().map(varying).collect());
        }
        Ok(())
    }

    /// Works out the arguments of the step's fragments. A mistake in one is its caller's.
    fn enter(&self, scenario: &Scenario, step: &Step, variables: &mut Variables) -> Result<(), Problem> {
        while let Err(error) = variables.enter(step.scope()) {
            if self.stand_in(scenario, &error, variables) {
                continue;
            }
            let depth = variables.depth();
            let caller = step.callers().nth(step.scope().len() - depth - 1).unwrap_or(step);
            let arguments = step.scope()[depth].arguments();
            let text = arguments.iter().map(|(_, text)| text).find(|text| variables.clone().expand(text).is_err());
            let mistake = Mistake::Value { text: text.cloned().unwrap_or_default(), error };
            return Err(Blame { cache: self.cache, scenario, variables }.place(caller, mistake));
        }
        Ok(())
    }

    /// Gives a value to a name that only a run can know. Returns whether the error was of that kind.
    fn stand_in(&self, scenario: &Scenario, error: &ValueError, variables: &mut Variables) -> bool {
        let provisions = scenario.fixture.as_ref().is_some_and(|fixture| fixture.provision.is_some());
        match error {
            ValueError::Unknown { name, .. } if provisions => variables.set_stand_in(name),
            ValueError::Unknown { name, .. } | ValueError::Stub { name } if (self.is_handed_on)(name) => {
                variables.set_stand_in(name)
            }
            _ => return false,
        }
        true
    }

    /// Gives a warning, if there is one.
    fn check_step(
        &self,
        scenario: &Scenario,
        step: &Step,
        variables: &mut Variables,
    ) -> Result<Option<Problem>, Mistake> {
        if let Some(problem) = clash_of_names(step, variables) {
            return Err(Mistake::Placed(self.cache.at_step(step, |_| None, problem.help("rename one of the two"))));
        }
        for text in step.texts() {
            while let Err(error) = variables.expand(&text) {
                if !self.stand_in(scenario, &error, variables) {
                    return Err(Mistake::Value { text, error });
                }
            }
        }
        let expanded = variables.expand_step(step).map_err(|error| {
            let index = step.action.target().and_then(|target| target.hints.index_template.clone());
            Mistake::Unfit { text: index.unwrap_or_default(), problem: Problem::at(None, error) }
        })?;
        if let Some(text) = step.text_emptied_in(&expanded) {
            let problem = Problem::at(None, format!("`{}` comes out empty", shortened(&text))).help("give it a value");
            return Err(Mistake::Unfit { text, problem });
        }
        match (&step.action, &expanded.action) {
            (Action::PressKey(written), Action::PressKey(press)) => Chord::parse(&press.key)
                .map(|_| None)
                .map_err(|why| Mistake::Unfit { text: written.key.clone(), problem: Problem::at(None, why) }),
            (Action::Upload(written), Action::Upload(upload))
                if variables.known_in(step.scope())(&written.file) == upload.file =>
            {
                self.check_upload(step, &written.file, &upload.file, variables)
            }
            (Action::WaitFor(WaitFor { activity: Some(activity), .. }), _)
                if activity.probe && scenario.fixture.as_ref().is_none_or(|fixture| fixture.activity.is_none()) =>
            {
                let problem = Problem::at(None, "`probe` has no command to sample");
                let problem = problem.help("name a `fixture` that has an `activity` command");
                Err(Mistake::Placed(self.cache.at_step(step, |node| node.get("activity")?.get("probe"), problem)))
            }
            _ => Ok(None),
        }
    }

    /// A missing file is only a warning, because a fixture may yet write it.
    fn check_upload(
        &self,
        step: &Step,
        written: &str,
        file: &str,
        variables: &Variables,
    ) -> Result<Option<Problem>, Mistake> {
        if variables.names_used_by(step).iter().any(|name| variables.captured().contains_key(name)) {
            return Ok(None);
        }
        let here = |message: String| self.cache.at_step(step, |node| node.find(written), Problem::at(None, message));
        let (relative, file) = (file.replace('\\', "/"), shortened(file));
        if !is_inside(Path::new(&relative)) {
            let problem =
                here(format!("`{file}` is outside data/")).help("copy the file there, and give only its name");
            return Err(Mistake::Placed(problem));
        }
        let is_missing = !self.cache.data_dirs().iter().any(|folder| folder.join(&relative).is_file());
        Ok(is_missing.then(|| here(format!("there is no file `{file}` in data/")).help("put it there before the run")))
    }
}

/// The quick look that is enough for most steps of a blueprint's later rows. False means only that it needs the full one.
fn is_plainly_sound(step: &Step, varying: &[String], variables: &mut Variables) -> bool {
    let may_be_blank = step.action.value_that_may_be_blank();
    let takes_any_text = !matches!(step.action, Action::PressKey(_) | Action::Upload(_)) && !step.has_typed_template();
    variables.enter(step.scope()).is_ok()
        && (varying.is_empty() || takes_any_text)
        && varying.iter().all(|text| {
            variables.expand(text).is_ok_and(|value| !value.trim().is_empty() || may_be_blank == Some(text))
        })
}

/// Either meaning of the name could be the intended one, and the other would pass unnoticed.
fn clash_of_names(step: &Step, variables: &Variables) -> Option<Problem> {
    let captured = step.action.variables().find_map(|name| {
        let other = variables.hidden_by_capture(name, step.scope())?;
        Some(format!("`{name}` is captured here, and is also {other}"))
    });
    let texts = step.texts();
    let used = || texts.iter().flat_map(|text| names_written_in(text));
    let earlier = used().find(|name| variables.has_captured_a_column(name, step.scope()));
    let earlier = earlier.map(|name| format!("`{name}` is a column of the lines, and was also captured before them"));
    let taken = used().find(|name| variables.hides_a_column(name, step.scope()));
    let taken =
        taken.map(|name| format!("`{name}` is a column of the lines, and also a value that the fragment takes"));
    captured.or(earlier).or(taken).map(|message| Problem::at(None, message))
}
