//! Scores the reading of one saved screen, for `selftest/corpus/`.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Screen;
use super::find::{Document, Form, MenuPath, Part, Query, Window};
use super::name::Naming;
use super::node::Node;
use super::snapshot::{ElementId, Kind, Piece, Snapshot};
use super::table::declared::{readings, score_cells};

#[derive(Deserialize)]
struct Entry<'a> {
    step: Option<Step>,
    #[serde(borrow)]
    snapshot: &'a RawValue,
}

/// A look of a run, and what it led to.
#[derive(Deserialize)]
struct Step {
    query: Query,
    control: ElementId,
    path: Option<MenuPath>,
    /// Those that the run brought up with the pointer.
    tooltips: Vec<(ElementId, String)>,
}

/// Those that are not right are kept in words.
#[derive(Default)]
pub struct Tally {
    pub right: usize,
    pub missed: Vec<String>,
    pub wrong: Vec<String>,
}

impl Tally {
    /// None is a miss.
    pub(super) fn add(&mut self, is_right: Option<bool>, words: impl FnOnce() -> String) {
        match is_right {
            Some(true) => self.right += 1,
            Some(false) => self.wrong.push(words()),
            None => self.missed.push(words()),
        }
    }
}

pub struct Score {
    pub steps: Tally,
    /// Fields whose declared label was hidden, and then found by the layout alone.
    pub captions: Tally,
    pub cells: Tally,
    /// Controls that have a name which leads back to them and to no other.
    pub names: Tally,
    pub readings: Vec<String>,
}

pub fn score(entry: &str) -> Result<Score, serde_json::Error> {
    let Entry { step, snapshot } = serde_json::from_str(entry)?;
    let window_with = |change: &dyn Fn(&mut Piece)| {
        let mut snapshot: Snapshot = serde_json::from_str(snapshot.get())?;
        snapshot.pieces.iter_mut().for_each(change);
        let mut screen = Screen { path: step.as_ref().and_then(|step| step.path.clone()), ..Screen::of(snapshot) };
        step.iter().flat_map(|step| &step.tooltips).for_each(|(icon, words)| screen.add_tooltip(*icon, words));
        Ok::<_, serde_json::Error>(window_of(screen))
    };
    let (window, bare) = (window_with(&|_| ())?, window_with(&hide_labels)?);
    let screen = &window.documents[0].screen;
    let mut steps = Tally::default();
    if let Some(step) = &step {
        steps.add(
            answer(&window, &step.query).map(|found| screen.with_id(found) == screen.with_id(step.control)),
            || step.query.to_string(),
        );
    }
    Ok(Score {
        steps,
        captions: score_captions(screen, &bare),
        cells: score_cells(screen),
        names: score_names(&window),
        readings: readings(screen),
    })
}

/// Of one page, captured as it was and then with each change that no reader would see. Each control's name must lead
/// where it did, and each table must read the same.
pub fn score_variants(captures: &str) -> Result<[Tally; 3], serde_json::Error> {
    let snapshots: [Snapshot; 4] = serde_json::from_str(captures)?;
    let [plain, variants @ ..] = snapshots.map(|snapshot| window_of(Screen::of(snapshot)));
    let queries = named_controls(&plain).filter_map(|(_, query)| query);
    let answers: Vec<_> = queries.filter_map(|query| Some((answer(&plain, &query)?, query))).collect();
    Ok(variants.map(|variant| {
        let mut tally = Tally::default();
        for (control, query) in &answers {
            tally.add(answer(&variant, query).map(|found| found == *control), || query.to_string());
        }
        let tables = readings(&variant.documents[0].screen);
        for table in readings(&plain.documents[0].screen) {
            let words = || format!("the table {}", table.lines().next().unwrap_or_default());
            tally.add(tables.contains(&table).then_some(true), words);
        }
        tally
    }))
}

fn window_of(screen: Screen) -> Window {
    Window { documents: vec![Document { screen, frame: None }] }
}

/// None where a step would stop.
fn answer(window: &Window, query: &Query) -> Option<ElementId> {
    window.resolve(query).0.filter(|found| !found.is_ambiguous).map(|found| found.entry)
}

fn hide_labels(piece: &mut Piece) {
    if let Some(control) = &mut piece.control {
        control.labels.clear();
        control.prompt = None;
        (piece.labelled_by, piece.names, piece.tooltip) = (Vec::new(), Vec::new(), None);
    }
}

/// A label that leads to one field by its declaration must lead to the same by its place, or to none.
fn score_captions(screen: &Screen, bare: &Window) -> Tally {
    let mut tally = Tally::default();
    // A box that is drawn by its label has that label's place.
    let has_own_place = |field: &Node| field.shown_labels().all(|label| label.rect != field.rect);
    for field in screen.root().all().filter(|node| node.is_field() && !node.is_behind).filter(has_own_place) {
        let Some(label) = field.shown_labels().find_map(|label| label.worded_phrases().next()) else { continue };
        let query = Query::for_label(label.text(), field.want());
        if screen.find(&query).is_some_and(|found| found.rivals.len() == 1 && found.best().node == field) {
            let is_it = |id| screen.with_id(id).is_some_and(|found| found.holds(field) || field.holds(found));
            tally.add(answer(bare, &query).map(is_it), || query.to_string());
        }
    }
    tally
}

/// Each control, with the label and hints that it is given.
fn named_controls(window: &Window) -> impl Iterator<Item = (Node<'_>, Option<Query>)> {
    // The rows of a table are all alike, so its first ones tell.
    let is_early =
        |node: &Node| node.record().is_none_or(|row| row.previous_sibling().and_then(Node::previous_sibling).is_none());
    let is_control = |node: &Node| node.is_declared_control() && !node.is_behind && !node.is_a(Kind::Option);
    window.documents[0].screen.root().all().filter(is_control).filter(is_early).map(|control| {
        let (part, want) = (Part::of(control, Form::Whole), control.want());
        let named = window.name(&Naming { document: 0, part: &part, want, own: None, listed_as: None });
        (control, named.target.map(|target| Query::new(&target, want)))
    })
}

fn score_names(window: &Window) -> Tally {
    let (mut tally, screen) = (Tally::default(), &window.documents[0].screen);
    for (control, query) in named_controls(window) {
        let is_it = |id| screen.with_id(id).is_some_and(|found| found.holds(control) || control.holds(found));
        let leads_back = query.map(|query| answer(window, &query).is_some_and(is_it));
        tally.add(leads_back, || format!("{} {:?}", control.kind().unwrap_or_default(), control.all_names().first()));
    }
    tally
}
