//! A dry run of a scenario's values, so that an unknown name or a stub is found before a browser opens.

use std::path::Path;

use super::Scenario;
use super::yaml_cache::is_inside;
use crate::keywords::{Action, PressKey, Step, Upload, WaitFor};
use crate::syntax::chord::Chord;
use crate::syntax::problem::{printable, shortened};
use crate::syntax::yaml::Node;
use crate::syntax::{Problem, ProfileValue, ValueError, Variables, names_written_in};
use crate::workspace::{Formats, Workspace};

const MOST_LEVELS: usize = 16;

/// The warnings, or the first error. `is_handed_on` says whether a needed scenario may set a name.
pub fn check(
    workspace: &Workspace,
    formats: &Formats,
    scenario: &Scenario,
    root: &Node,
    is_handed_on: impl Fn(&str) -> bool,
) -> Result<Vec<Problem>, Problem> {
    let provisions = scenario.fixture.as_ref().is_some_and(|fixture| fixture.provision.is_some());
    let mut variables = Variables::new(scenario.profile.as_ref(), "scope").with_formats(formats);
    let mut warnings = Vec::new();
    for (step, node) in scenario.blueprint.steps.iter().zip(root.get("steps").map_or(&[][..], Node::items)) {
        let place = |text: &str| node.find(text).unwrap_or(node).position;
        for text in step.texts() {
            while let Err(error) = variables.expand(&text) {
                match &error {
                    ValueError::Unknown { name, .. } if provisions => variables.set_stand_in(name),
                    ValueError::Unknown { name, .. } | ValueError::Stub { name } if is_handed_on(name) => {
                        variables.set_stand_in(name);
                    }
                    ValueError::Stub { name } => {
                        let stub = scenario.profile.as_ref().and_then(|profile| profile.get(name));
                        return Err(blame(workspace, scenario, stub, Problem::at(None, &error)));
                    }
                    _ => {
                        let culprit = first_that_fails(scenario, &variables, &text);
                        return Err(blame(workspace, scenario, culprit, Problem::at(place(&text), error)));
                    }
                }
            }
        }
        let index = step.action.target().and_then(|target| target.hints.index_template.as_deref());
        let expanded = variables.expand_step(step);
        let blame_first_in =
            |text: &str, problem| blame(workspace, scenario, values_in(scenario, &variables, text).next(), problem);
        let expanded =
            expanded.map_err(|error| blame_first_in(index.unwrap_or_default(), Problem::at(node.position, error)))?;
        if let Some(text) = emptied(step, &expanded) {
            let problem = Problem::at(place(&text), format!("`{}` comes out empty", shortened(&text)));
            return Err(blame_first_in(&text, problem.help("give it a value in the data profile")));
        }
        if let (Action::PressKey(PressKey { key: written, .. }), Action::PressKey(PressKey { key, .. })) =
            (&step.action, &expanded.action)
        {
            let place = node.get("key").map(|value| value.position);
            Chord::parse(key).map_err(|why| blame_first_in(written, Problem::at(place, why)))?;
        }
        match &step.action {
            Action::Upload(Upload { file, .. }) if !file.contains("{{") => {
                warnings.extend(upload(workspace, file, |message| Problem::at(place(file), message))?);
            }
            Action::WaitFor(WaitFor { activity: Some(activity), .. })
                if activity.probe && scenario.fixture.as_ref().is_none_or(|fixture| fixture.activity.is_none()) =>
            {
                let probe = node.get("activity").and_then(|activity| activity.get("probe")).unwrap_or(node);
                let problem = Problem::at(probe.position, "`probe` has no command to sample");
                return Err(problem.help("name a `fixture` that has an `activity` command"));
            }
            _ => {}
        }
        step.action.variable().into_iter().for_each(|name| variables.set_stand_in(name));
    }
    Ok(warnings)
}

/// A problem that comes of a profile's value is shown where it is mended: in the profile.
fn blame(workspace: &Workspace, scenario: &Scenario, culprit: Option<&ProfileValue>, problem: Problem) -> Problem {
    let Some((profile, value)) = scenario.profile.as_ref().zip(culprit) else { return problem };
    let used = problem.position.map(|at| format!(" (for the step at {}:{})", workspace.shown(&scenario.path), at.line));
    let message = problem.message + &printable(&used.unwrap_or_default());
    Problem { position: Some(value.position), message, ..problem }.in_file(&workspace.shown(&profile.path))
}

/// The profile's values that a text names.
fn values_in<'a>(scenario: &'a Scenario, variables: &Variables, text: &str) -> impl Iterator<Item = &'a ProfileValue> {
    let names = names_written_in(text).into_iter().filter(|name| !variables.captured().contains_key(*name));
    names.filter_map(|name| scenario.profile.as_ref()?.get(name))
}

/// The profile's value that cannot be worked out, and not one that is merely made from it.
fn first_that_fails<'a>(scenario: &'a Scenario, variables: &Variables, text: &str) -> Option<&'a ProfileValue> {
    let error = variables.clone().expand(text).err();
    let fails_alike =
        |value: &&ProfileValue| variables.clone().expand(&format!("{{{{{}}}}}", value.name)).err() == error;
    let within = |text: &str| values_in(scenario, variables, text).find(fails_alike);
    // Values may be made from each other in a circle.
    std::iter::successors(within(text), |value| within(&value.value)).take(MOST_LEVELS).last()
}

/// A text that has become blank where a blank one would match anything.
fn emptied(step: &Step, expanded: &Step) -> Option<String> {
    let may_be_blank = step.action.value_that_may_be_blank();
    let mut texts = step.texts().into_iter().zip(expanded.texts());
    texts.find(|(was, now)| now.trim().is_empty() && was != now && may_be_blank != Some(was)).map(|(was, _)| was)
}

/// A missing file is only a warning, because a fixture may yet write it.
fn upload(workspace: &Workspace, file: &str, here: impl Fn(String) -> Problem) -> Result<Option<Problem>, Problem> {
    let (relative, file) = (file.replace('\\', "/"), shortened(file));
    if !is_inside(Path::new(&relative)) {
        return Err(here(format!("`{file}` is outside data/")).help("copy the file there, and give only its name"));
    }
    let is_missing = !workspace.data_dir().join(relative).is_file();
    Ok(is_missing.then(|| here(format!("there is no file `{file}` in data/")).help("put it there before the run")))
}
