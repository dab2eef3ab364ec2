//! What an update changed: as a page with each change outlined on two pictures, and as JSON.

use std::path::{Path, PathBuf};

use askama::Template;
use serde_json::json;

use super::ReportError;
use super::documents::{render, write};
use super::picture::{Mark, NoPicture, Picture, Screenshot};
use super::script::Script;
use super::words::{counted, moment};
use crate::changes::known::{self, Mark as Known};
use crate::changes::{Change, Comparison, Kind, RunName, Sighting, View};
use crate::journal::Outline;
use crate::journal::screen::{self, Places};

/// Writes the page and the JSON file, and gives their paths in that order.
pub(crate) fn write_changes(comparison: &Comparison, folder: &Path) -> Result<[PathBuf; 2], ReportError> {
    // The id comes from a journal, which anyone may have written.
    let name = comparison.run_id().replace(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter), "_");
    let Comparison { before, after, changes, known, coverage } = comparison;
    let all = json!({ "changes": changes, "known": known, "steps": coverage, "before": before, "after": after });
    let page =
        render(folder.join(format!("changes-{name}.html")), &ChangesPage { comparison, scenes: scenes(changes) })?;
    let json = write(folder.join(format!("changes-{name}.json")), |out| writeln!(out, "{all:#}"))?;
    Ok([page, json])
}

impl Comparison {
    /// "3 changes, which will stop 2 steps".
    pub(crate) fn headline(&self) -> String {
        let broken: std::collections::HashSet<_> = self
            .changes
            .iter()
            .flat_map(|change| &change.breaks)
            .map(|each| (&each.file, each.step, each.line))
            .collect();
        match (self.changes.len(), broken.len()) {
            (0, _) if self.known.is_empty() => "No changes".into(),
            (0, _) => "No new changes".into(),
            (changes, 0) => counted(changes, "change"),
            (changes, steps) => format!("{}, which will stop {}", counted(changes, "change"), counted(steps, "step")),
        }
    }

    /// What the list leaves out, in whole sentences.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let coverage = &self.coverage;
        let steps = counted(coverage.compared + coverage.not_compared, "step");
        let mut caveats = vec![match coverage.not_compared {
            0 => format!("The screens of {steps} were compared."),
            rest => format!(
                "The screens of {} of {steps} were compared. Not compared: {rest}, which did not pass in both runs or left no screen to compare.",
                coverage.compared
            ),
        }];
        if !coverage.without_earlier_run.is_empty() {
            caveats
                .push(format!("There is no earlier run with screens for {}.", coverage.without_earlier_run.join(", ")));
        }
        caveats.extend(coverage.other_screens.iter().map(|other| {
            format!(
                "Step {} of {} led to another page than before, so the two were not compared.",
                other.step, other.scenario
            )
        }));
        if !coverage.cut_screens.is_empty() {
            let scenarios = coverage.cut_screens.join(", ");
            caveats.push(format!("A page in {scenarios} has so many controls that only the first were compared."));
        }
        if !self.known.is_empty() {
            caveats.push(format!(
                "Left out, because {} lists them: {}.",
                known::FILE,
                counted(self.known.len(), "change")
            ));
        }
        caveats
    }
}

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "changes.html")]
struct ChangesPage<'a> {
    comparison: &'a Comparison,
    scenes: Vec<Scene<'a>>,
}

/// Two pictures, and the changes that are shown on them, each with its number.
struct Scene<'a> {
    place: &'a Sighting,
    changes: Vec<(usize, &'a Change, &'a Sighting)>,
}

struct Side {
    title: &'static str,
    picture: Result<Picture, NoPicture>,
    /// Each with its change's number and tone.
    marks: Vec<(usize, &'static str, Mark)>,
}

/// A change is shown where it can best be seen. Changes that are seen at the same step share its pictures.
fn scenes(changes: &[Change]) -> Vec<Scene<'_>> {
    let mut scenes = Vec::<Scene>::new();
    let is_same_place = |one: &Sighting, other: &Sighting| (&one.scenario, one.step) == (&other.scenario, other.step);
    for (number, change) in (1..).zip(changes) {
        let merit = |sighting: &&Sighting| {
            let seen = [&sighting.before, &sighting.after].into_iter().filter(|view| mark_on(view).is_some()).count();
            (seen, scenes.iter().any(|scene| is_same_place(scene.place, sighting)))
        };
        let Some(best) = change.sightings.iter().rev().max_by_key(merit) else { continue };
        match scenes.iter_mut().find(|scene| is_same_place(scene.place, best)) {
            Some(scene) => scene.changes.push((number, change, best)),
            None => scenes.push(Scene { place: best, changes: vec![(number, change, best)] }),
        }
    }
    scenes
}

/// The box round a view's controls. None if there is no picture, or they are not on it.
fn mark_on(view: &View) -> Option<Mark> {
    let places: Places = screen::load(&view.folder, view.picture.as_ref().and(view.places.as_ref())?)?;
    let boxes = view.controls.iter().filter_map(|&at| places.boxes.get(at)).filter(|[.., width, _]| *width > 0);
    let edges = boxes.map(|&sides| sides.map(f64::from)).map(|[x, y, width, height]| [x, y, x + width, y + height]);
    let [x, y, right, bottom] =
        edges.reduce(|all, one| [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])])?;
    Mark::of(Outline { x, y, width: right - x, height: bottom - y, ..Outline::default() }, places.width, places.height)
}

impl Scene<'_> {
    fn title(&self) -> String {
        match self.place {
            Sighting { scenario, step: 0, .. } => format!("The page that {scenario} opens on"),
            Sighting { scenario, step, .. } => format!("{scenario}, after step {step}"),
        }
    }

    fn sides(&self) -> [Side; 2] {
        [self.side("Before", |sighting| &sighting.before), self.side("After", |sighting| &sighting.after)]
    }

    fn side(&self, title: &'static str, view_of: fn(&Sighting) -> &View) -> Side {
        let View { folder, picture, .. } = view_of(self.place);
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.clone());
        let open = |path| Screenshot::open(&folder, path).and_then(|shot| shot.whole(None));
        let picture = picture.as_deref().map_or(Err(NoPicture::NotTaken), open);
        let marks = self
            .changes
            .iter()
            .filter_map(|(number, change, sighting)| Some((*number, change.tone(), mark_on(view_of(sighting))?)));
        Side { title, picture, marks: marks.collect() }
    }
}

impl Change {
    /// One of the classes that colour an outcome.
    fn tone(&self) -> &'static str {
        match self.kind {
            _ if !self.breaks.is_empty() => "failed",
            _ if self.asks_for_a_value() => "interrupted",
            Kind::Default | Kind::Removed | Kind::Renamed | Kind::ReadOnly => "interrupted",
            _ => "repaired",
        }
    }

    fn known_line(&self) -> String {
        Known::of(self).line()
    }
}

impl ChangesPage<'_> {
    fn script(&self) -> Script {
        Script::of(&[include_str!("assets/zoom.js")])
    }

    fn sides(&self) -> [(&'static str, String); 2] {
        let in_words = |runs: &[RunName]| match runs {
            [] => String::new(),
            [run] => format!("{}, {}", run.environment.as_ref().unwrap_or(&run.address), moment(run.started)),
            [first, .., last] => format!("{} runs, {} to {}", runs.len(), moment(first.started), moment(last.started)),
        };
        [("Before", in_words(&self.comparison.before)), ("After", in_words(&self.comparison.after))]
    }
}
