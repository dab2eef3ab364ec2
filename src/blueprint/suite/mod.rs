//! All the blueprints of a workspace, each with its data, or with the reason why it cannot run.

mod needs;
mod values;
mod yaml_cache;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use needs::Needs;
use yaml_cache::YamlCache;

use super::load::Document;
use super::{Blueprint, Fixture};
use crate::syntax::problem::printable;
use crate::syntax::yaml::{self, Node};
use crate::syntax::{Problem, Profile};
use crate::workspace::{Settings, Workspace};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suite {
    /// In file-name order.
    pub entries: Vec<Entry>,
}

/// One file of `blueprints/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    /// The path as it is shown, such as `blueprints/order.yaml`.
    pub file: String,
    /// The scenario's name, or the file's if it has none. Unique in the suite.
    pub name: String,
    /// Present whenever the file itself loads, even if its data or its needs make it invalid.
    pub scenario: Option<Arc<Scenario>>,
    /// Why it cannot run.
    pub error: Option<Problem>,
    pub warnings: Vec<Problem>,
    /// What could be read of a file that does not load.
    salvaged: Box<Blueprint>,
}

/// A blueprint with the files that it names.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub path: PathBuf,
    pub blueprint: Blueprint,
    pub profile: Option<Profile>,
    pub fixture: Option<Fixture>,
}

impl Entry {
    fn blank(workspace: &Workspace, path: PathBuf) -> Self {
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let file = printable(&workspace.shown(&path));
        Self { path, file, name, scenario: None, error: None, warnings: Vec::new(), salvaged: Box::default() }
    }

    /// The scenario if it can run, and else why not.
    pub fn runnable(&self) -> Result<&Arc<Scenario>, Problem> {
        match (&self.error, &self.scenario) {
            (Some(error), _) => Err(error.clone()),
            (None, scenario) => scenario.as_ref().ok_or_else(|| Problem::at(None, "did not load").in_file(&self.file)),
        }
    }

    pub fn blueprint(&self) -> Option<&Blueprint> {
        self.scenario.as_ref().map(|scenario| &scenario.blueprint)
    }

    /// The blueprint, or of one with a mistake its ticket, test key and description, so that no report loses it.
    pub fn heading(&self) -> &Blueprint {
        self.blueprint().unwrap_or(&self.salvaged)
    }
}

impl Suite {
    /// A file that cannot be read is an entry with an error, and spoils no other.
    pub fn load(workspace: &Workspace) -> Self {
        Self::load_with(workspace, &[])
    }

    /// With those of `others` that are not in `blueprints/` after its own.
    pub fn load_with(workspace: &Workspace, others: &[PathBuf]) -> Self {
        Self::from_cache(YamlCache::new(workspace, None), others)
    }

    /// As if the blueprint, profile or fixture at `path` held `text`.
    pub fn load_with_draft(workspace: &Workspace, path: &Path, text: &str) -> Self {
        Self::from_cache(YamlCache::new(workspace, Some((path, text))), &[])
    }

    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    fn from_cache(mut cache: YamlCache, others: &[PathBuf]) -> Self {
        let mut paths = match cache.blueprints() {
            Ok(paths) => paths,
            Err(problem) => {
                let folder = Entry::blank(cache.workspace, cache.workspace.blueprints_dir());
                return Self { entries: vec![Entry { error: Some(problem.in_file(&folder.file)), ..folder }] };
            }
        };
        if !others.is_empty() {
            let mut seen: HashSet<_> = paths.iter().map(|path| path.canonicalize().ok()).collect();
            paths.extend(others.iter().filter(|path| seen.insert(path.canonicalize().ok())).cloned());
        }
        let (mut entries, roots): (Vec<_>, Vec<_>) = paths.into_iter().map(|path| read(&mut cache, path)).unzip();
        separate_namesakes(&mut entries, &roots);
        let needs = Needs::of(&entries);
        // A mistake in the settings is reported where they are loaded for use.
        let formats = Settings::load(cache.workspace).unwrap_or_default().formats;
        let verdicts: Vec<_> = (roots.iter().enumerate())
            .map(|(at, root)| match (&entries[at].error, &entries[at].scenario, root) {
                (None, Some(scenario), Some(root)) => needs.check(at, root).and_then(|()| {
                    values::check(cache.workspace, &formats, scenario, root, |name| needs.hand_on(at, name))
                }),
                _ => Ok(Vec::new()),
            })
            .collect();
        for (entry, verdict) in entries.iter_mut().zip(verdicts) {
            match verdict {
                Ok(warnings) => entry.warnings.extend(warnings),
                Err(problem) => entry.error = Some(problem),
            }
            entry.error = entry.error.take().map(|problem| problem.in_file(&entry.file));
            entry.warnings = entry.warnings.drain(..).map(|problem| problem.in_file(&entry.file)).collect();
        }
        Self { entries }
    }
}

/// A file by itself, with its profile and fixture, and the tree that knows its places.
fn read(cache: &mut YamlCache, path: PathBuf) -> (Entry, Option<Node>) {
    let mut entry = Entry::blank(cache.workspace, path);
    let document = cache.text(&entry.path).and_then(|source| {
        Document::parse(&source, &mut entry.warnings).inspect_err(|_| {
            let value = |key| value_in_broken(&source, key);
            if let Some(name) = value("scenario").filter(|name| name.len() <= 200) {
                entry.name = name;
            }
            let [source, test_key, description] = ["source", "test_key", "description"].map(value);
            *entry.salvaged = Blueprint { source, test_key, description, ..Blueprint::default() };
        })
    });
    let Document { blueprint, root } = match document {
        Ok(document) => document,
        Err(problem) => return (Entry { error: Some(problem), ..entry }, None),
    };
    let place = |key| root.get(key).map(|value| value.position);
    let profile = blueprint.data_profile.as_ref().map(|name| cache.profile(name, place("data_profile"))).transpose();
    let fixture = blueprint.fixture.as_ref().map(|name| cache.fixture(name, place("fixture"))).transpose();
    entry.error = profile.as_ref().err().or(fixture.as_ref().err()).cloned();
    let (profile, warnings) = profile.ok().flatten().unzip();
    entry.warnings.extend(warnings.into_iter().flatten());
    entry.name = blueprint.scenario.clone();
    let fixture = fixture.ok().flatten();
    entry.scenario = Some(Arc::new(Scenario { path: entry.path.clone(), blueprint, profile, fixture }));
    (entry, Some(root))
}

/// So that a scenario keeps its name and its ticket while its file has a mistake.
fn value_in_broken(source: &str, key: &str) -> Option<String> {
    let value_in = |text: &str| {
        let root = yaml::parse(text, &mut Vec::new()).ok()?;
        Some(printable(root.get(key)?.text()?.trim())).filter(|value| !value.is_empty())
    };
    let opens_with_key = |line: &&str| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':'));
    value_in(source).or_else(|| value_in(source.lines().find(opens_with_key)?))
}

/// The first file that loads keeps a name.
fn separate_namesakes(entries: &mut [Entry], roots: &[Option<Node>]) {
    let mut owners = HashMap::new();
    let mut order: Vec<_> = entries.iter_mut().zip(roots).collect();
    order.sort_by_key(|(_, root)| root.is_none());
    for (entry, root) in order {
        while let Some(owner) = owners.get(&entry.name) {
            let place = root.as_ref().and_then(|root| root.get("scenario")).map(|value| value.position);
            let problem = Problem::at(place, format!("{owner} already has the scenario `{}`", entry.name));
            entry.error.get_or_insert(problem.help("give one of them another name"));
            entry.name = format!("{} ({})", entry.name, entry.file.rsplit('/').next().unwrap_or_default());
        }
        owners.insert(entry.name.clone(), entry.file.clone());
    }
}
