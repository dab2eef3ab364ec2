//! Finds and reads a workspace's YAML files, each profile and fixture once.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use crate::blueprint::Fixture;
use crate::blueprint::load::MAX_FILE_BYTES;
use crate::syntax::problem::{nearest, shortened};
use crate::syntax::{Position, Problem, Profile};
use crate::workspace::{Workspace, text};

type WithWarnings = (Profile, Vec<Problem>);

pub struct YamlCache<'a> {
    pub workspace: &'a Workspace,
    /// A file whose text is not yet saved.
    draft: Option<(&'a Path, &'a str)>,
    /// For each folder that was looked in, its files by their folded names.
    listings: HashMap<PathBuf, HashMap<String, Vec<PathBuf>>>,
    profiles: HashMap<PathBuf, Result<WithWarnings, Problem>>,
    fixtures: HashMap<PathBuf, Result<Fixture, Problem>>,
}

impl<'a> YamlCache<'a> {
    pub fn new(workspace: &'a Workspace, draft: Option<(&'a Path, &'a str)>) -> Self {
        Self { workspace, draft, listings: HashMap::new(), profiles: HashMap::new(), fixtures: HashMap::new() }
    }

    pub fn blueprints(&self) -> Result<Vec<PathBuf>, Problem> {
        let files = yaml_files(&self.workspace.blueprints_dir());
        files.map_err(|cause| Problem::at(None, format!("cannot be read: {cause}")))
    }

    pub fn text(&self, path: &Path) -> Result<String, Problem> {
        match self.draft {
            Some((drafted, text)) if drafted == path => Ok(text.to_owned()),
            _ => text::read(path, MAX_FILE_BYTES).map(|text| text.content).map_err(|cause| Problem::at(None, cause)),
        }
    }

    /// `named_at` is the place in the blueprint that asks for it.
    pub fn profile(&mut self, name: &str, named_at: Option<Position>) -> Result<WithWarnings, Problem> {
        let path = self.locate(self.workspace.data_dir(), "data profile", name, named_at)?;
        if let Some(known) = self.profiles.get(&path) {
            return known.clone();
        }
        let (file, mut warnings) = (self.workspace.shown(&path), Vec::new());
        let profile = self.text(&path).and_then(|source| Profile::parse(&path, &source, &mut warnings));
        let profile = profile.map_err(|problem| problem.in_file(&file));
        // Only the first blueprint that uses it carries its warnings.
        self.profiles.insert(path, profile.clone().map(|profile| (profile, Vec::new())));
        Ok((profile?, warnings.into_iter().map(|warning| warning.in_file(&file)).collect()))
    }

    pub fn fixture(&mut self, name: &str, named_at: Option<Position>) -> Result<Fixture, Problem> {
        let path = self.locate(self.workspace.fixtures_dir(), "fixture", name, named_at)?;
        if let Some(known) = self.fixtures.get(&path) {
            return known.clone();
        }
        let fixture = self.text(&path).and_then(|source| Fixture::parse(&stem(&path), &source));
        let fixture = fixture.map_err(|problem| problem.in_file(&self.workspace.shown(&path)));
        self.fixtures.insert(path, fixture.clone());
        fixture
    }

    /// A name finds its file in any letter case, as it does on Windows.
    fn locate(&mut self, root: PathBuf, what: &str, name: &str, at: Option<Position>) -> Result<PathBuf, Problem> {
        let relative = PathBuf::from(name.replace('\\', "/"));
        let shown = self.workspace.shown(&root);
        if !is_inside(&relative) {
            return Err(Problem::at(at, format!("a {what} must be in {shown}/")).help("give only its name"));
        }
        let wanted = root.join(relative);
        let name = if is_yaml(&wanted) { stem(&wanted) } else { file_name(&wanted) };
        let listing = self.listings.entry(wanted.parent().unwrap_or(&root).to_owned()).or_insert_with_key(|folder| {
            let mut listing = HashMap::<_, Vec<_>>::new();
            for path in yaml_files(folder).unwrap_or_default() {
                listing.entry(folded(&stem(&path))).or_default().push(path);
            }
            listing
        });
        let alike = listing.get(&folded(&name)).map_or(&[][..], Vec::as_slice);
        let exact: Vec<_> = alike.iter().filter(|path| stem(path) == name).collect();
        match (&exact[..], alike) {
            (&[only], _) | (_, [only]) => Ok(only.clone()),
            (_, [first, second, ..]) => {
                let message = format!("both {} and {} are this {what}", file_name(first), file_name(second));
                Err(Problem::at(at, message).help("rename or delete one of them"))
            }
            (_, []) => {
                let name = shortened(&name);
                let help = match nearest(&name, listing.keys().map(String::as_str)) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("create {shown}/{name}.yaml"),
                };
                Err(Problem::at(at, format!("there is no {what} `{name}` in {shown}/")).help(help))
            }
        }
    }
}

/// Whether a relative path stays below the folder that it starts in.
pub fn is_inside(relative: &Path) -> bool {
    relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// In name order, without the hidden files that editors and macOS leave beside them.
fn yaml_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_yaml(path) && !file_name(path).starts_with(['.', '~']) && !path.is_dir());
    paths.sort_by_cached_key(|path| (folded(&file_name(path)), path.clone()));
    Ok(paths)
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
