//! The profile values that scenarios need: showing them, and saving one if it leaves them able to run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::blueprint::load::MAX_FILE_BYTES;
use crate::blueprint::{Entry, Suite, edit};
use crate::keywords::Step;
use crate::reason::Reason;
use crate::supervisor::Files;
use crate::syntax::{Problem, Profile, ProfileValue, Variables};
use crate::workspace::secret::is_secret_name;
use crate::workspace::text;

#[derive(Deserialize)]
pub(crate) struct Change {
    profile: String,
    name: String,
    value: String,
}

/// The chosen scenarios' profiles, each with the values that they use. Of a secret there is only the name.
pub(crate) fn of<'a>(chosen: impl Iterator<Item = &'a Entry>, suite: &Suite, files: &Files) -> Value {
    let mut profiles = BTreeMap::new();
    for (entry, profile) in chosen.filter_map(|entry| Some((entry, profile_of(entry)?))) {
        let (_, users) = profiles.entry(&profile.name).or_insert((profile, BTreeMap::<_, Vec<_>>::new()));
        for name in names_used_by(entry).into_iter().filter(|name| profile.get(name).is_some()) {
            users.entry(name).or_default().push(entry);
        }
    }
    let shown = profiles.into_values().filter(|(_, users)| !users.is_empty()).map(|(profile, users)| {
        let used = profile.values().iter().filter_map(|value| Some((value, users.get(&value.name)?)));
        let (secrets, open): (Vec<_>, Vec<_>) = used.partition(|(value, _)| is_secret(&value.name, profile, suite));
        json!({
            "name": profile.name,
            "file": files.workspace.shown(&profile.path),
            "values": open.iter().map(|(value, users)| field(value, users)).collect::<Value>(),
            "secrets": secrets.iter().map(|(value, _)| &value.name).collect::<Vec<_>>(),
        })
    });
    shown.collect()
}

fn field(value: &ProfileValue, users: &[&Entry]) -> Value {
    let suffers = users.iter().find(|entry| !value.is_stub() && value_at_fault(entry) == Some(value));
    json!({
        "name": value.name,
        "value": value.value,
        "help": value.comment.as_deref().unwrap_or_default(),
        "stub": value.is_stub(),
        "problem": suffers.and_then(|entry| entry.error.as_ref()).map(without_place),
        "users": users.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
    })
}

/// The value that keeps a scenario from running, if the page has a field in which to mend it.
pub(crate) fn value_to_mend<'a>(entry: &'a Entry, suite: &Suite) -> Option<&'a ProfileValue> {
    let profile = profile_of(entry)?;
    value_at_fault(entry).filter(|value| !is_secret(&value.name, profile, suite))
}

impl Change {
    pub(crate) fn concerns(&self, entry: &Entry) -> bool {
        profile_of(entry).is_some_and(|profile| profile.name == self.profile)
            && names_used_by(entry).contains(&self.name)
    }

    /// Only a value that is already in a scenario's profile can be changed: no path comes from the page.
    pub(crate) fn save(&self, files: &Files) -> Result<(), Reason> {
        let (Self { profile, name, value }, suite) = (self, &files.now().suite);
        let found = suite.entries.iter().filter_map(profile_of).find(|known| known.name == *profile);
        let file = found.and_then(|found| found.get(name)?.file.as_deref());
        let Some((found, file)) = found.filter(|found| !is_secret(name, found, suite)).zip(file) else {
            return Err(format!("Not saved: the profile {profile} does not load, or no longer has {name}.").into());
        };
        let saved = match self.problem_in(found, file, suite, files) {
            Some(problem) => Err(without_place(&problem)),
            None => edit::set_profile_value(file, name, value).map_err(|why| why.to_string()),
        };
        files.reload();
        saved.map_err(|why| format!("{name} was not saved in {}: {why}", files.workspace.shown(file)).into())
    }

    /// What the new value would break. A file that cannot be read or changed is left for the save itself to report.
    fn problem_in(&self, profile: &Profile, file: &Path, before: &Suite, files: &Files) -> Option<Problem> {
        let mut draft = text::read(file, MAX_FILE_BYTES).ok()?.content;
        // A scenario reports only its first problem, so no stub may stand in front of this value.
        for stub in profile.values().iter().filter(|value| value.is_stub()) {
            draft = edit::set_in_profile(&draft, &stub.name, "0").unwrap_or(draft);
        }
        let draft = edit::set_in_profile(&draft, &self.name, &self.value).ok()?;
        let is_broken_by_it = |entry: &Entry| {
            let could_run = before.get(&entry.name).is_some_and(|entry| entry.error.is_none());
            value_at_fault(entry).is_some_and(|value| !value.is_stub() && (could_run || value.name == self.name))
        };
        let after = Suite::load_with_drafts(&files.workspace, &files.now().settings, &[], &[(file, &draft)]);
        after.entries.into_iter().filter(|entry| self.concerns(entry)).find(is_broken_by_it)?.error
    }
}

fn profile_of(entry: &Entry) -> Option<&Profile> {
    entry.scenario.as_ref()?.profile.as_ref()
}

fn names_used_by(entry: &Entry) -> BTreeSet<String> {
    let Some(scenario) = &entry.scenario else { return BTreeSet::new() };
    let variables = scenario.variables("");
    let is_a_column = |name: &String| scenario.data.row.as_ref().is_some_and(|row| row.get(name).is_some());
    entry.steps().iter().flat_map(|step| variables.names_used_by(step)).filter(|name| !is_a_column(name)).collect()
}

fn value_at_fault(entry: &Entry) -> Option<&ProfileValue> {
    let (error, profile) = (entry.error.as_ref()?, profile_of(entry)?);
    let is_in_that_file = |value: &ProfileValue| value.file.as_ref().is_some_and(|file| file.ends_with(&error.file));
    profile.values().iter().find(|value| Some(value.position) == error.position && is_in_that_file(value))
}

/// By its own name, or by the label of a field that some scenario types it into.
fn is_secret(name: &str, profile: &Profile, suite: &Suite) -> bool {
    let is_it =
        |step: &Step, typed: &str| Variables::default().names_in(vec![typed.to_owned()], step.scope()).contains(name);
    let users =
        Suite::distinct(&suite.entries).filter(|entry| profile_of(entry).is_some_and(|own| own.name == profile.name));
    let types_it = |step: &Step| {
        step.secret_value().is_some() && step.action.entered_value().is_some_and(|typed| is_it(step, typed))
    };
    is_secret_name(name) || users.flat_map(Entry::steps).any(types_it)
}

fn without_place(problem: &Problem) -> String {
    Problem { file: String::new(), position: None, ..problem.clone() }.to_string()
}
