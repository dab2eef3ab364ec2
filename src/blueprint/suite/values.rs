//! A dry run of a scenario's values, so that an unknown name or a stub is found before a browser opens.

use std::path::Path;

use super::Scenario;
use super::shelf::is_inside;
use crate::blueprint::keys::Chord;
use crate::blueprint::problem::shortened;
use crate::blueprint::yaml::Node;
use crate::blueprint::{Action, Problem, Step, ValueError, Variables, Wait};
use crate::workspace::Workspace;

/// Stands for a value that only a run can know. It is a number, so that it also fits an `index`.
const UNKNOWN_YET: &str = "0";

/// The warnings, or the first error. `is_handed_on` says whether a needed scenario may set a name.
pub fn check(
    workspace: &Workspace,
    scenario: &Scenario,
    root: &Node,
    is_handed_on: impl Fn(&str) -> bool,
) -> Result<Vec<Problem>, Problem> {
    let provisions = scenario.fixture.as_ref().is_some_and(|fixture| fixture.provision.is_some());
    let mut variables = Variables::new(scenario.profile.as_ref(), "scope");
    let mut warnings = Vec::new();
    for (step, node) in scenario.blueprint.steps.iter().zip(root.get("steps").map_or(&[][..], Node::items)) {
        let place = |text: &str| node.find(text).unwrap_or(node).position;
        for text in step.texts() {
            while let Err(error) = variables.expand(&text) {
                match &error {
                    ValueError::Unknown { name, .. } if provisions => variables.set(name, UNKNOWN_YET),
                    ValueError::Unknown { name, .. } | ValueError::Stub { name } if is_handed_on(name) => {
                        variables.set(name, UNKNOWN_YET);
                    }
                    ValueError::Stub { name } => return Err(stub(workspace, scenario, name, &error)),
                    _ => return Err(Problem::at(place(&text), error)),
                }
            }
        }
        let expanded = variables.expand_step(step).map_err(|error| Problem::at(node.position, error))?;
        if let Some(text) = emptied(step, &expanded) {
            let problem = Problem::at(place(&text), format!("`{}` comes out empty", shortened(&text)));
            return Err(problem.help("give it a value in the data profile"));
        }
        if let Action::PressKey { key, .. } = &expanded.action {
            Chord::parse(key).map_err(|why| Problem::at(node.get("key").map(|value| value.position), why))?;
        }
        match &step.action {
            Action::Upload { file, .. } if !file.contains("{{") => {
                warnings.extend(upload(workspace, file, |message| Problem::at(place(file), message))?);
            }
            Action::WaitFor(Wait { activity: Some(activity), .. })
                if activity.probe && scenario.fixture.as_ref().is_none_or(|fixture| fixture.activity.is_none()) =>
            {
                let probe = node.get("activity").and_then(|activity| activity.get("probe")).unwrap_or(node);
                let problem = Problem::at(probe.position, "`probe` has no command to sample");
                return Err(problem.help("name a `fixture` that has an `activity` command"));
            }
            _ => {}
        }
        step.action.variable().into_iter().for_each(|name| variables.set(name, UNKNOWN_YET));
    }
    Ok(warnings)
}

/// Shown where it is mended: in the profile.
fn stub(workspace: &Workspace, scenario: &Scenario, name: &str, error: &ValueError) -> Problem {
    let profile = scenario.profile.as_ref();
    let problem = Problem::at(profile.and_then(|profile| profile.get(name)).map(|value| value.position), error);
    problem.in_file(&profile.map(|profile| workspace.shown(&profile.path)).unwrap_or_default())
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
