//! The labels that a step uses, and the same step with a new one.

use crate::blueprint::{Entry, Suite};
use crate::keywords::{Action, Navigate, Step};

/// A step of a file.
pub(crate) struct Use<'a> {
    pub entry: &'a Entry,
    pub step: &'a Step,
    /// Among the scenario's steps, from 0.
    pub index: usize,
}

impl Use<'_> {
    /// Its file as it is shown, its place there from 1, and its line. A step inside a `for_each` has that one's place.
    pub(crate) fn place(&self) -> (&str, usize, usize) {
        match &self.step.origin {
            Some(origin) => (&origin.file.shown, origin.place.within.unwrap_or(origin.place.index) + 1, self.step.line),
            None => (&self.entry.file, self.index + 1, self.step.line),
        }
    }
}

/// As the engine compares them: whatever the case, the spacing, and a star or colon at the end.
pub(crate) fn is_same_label(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

fn plain(label: &str) -> String {
    let bare = label.trim_matches(|letter: char| letter.is_whitespace() || "*:…".contains(letter));
    bare.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Whether a label that is marked `partial` would find the whole one.
pub(crate) fn is_part_of(part: &str, whole: &str) -> bool {
    format!(" {} ", plain(whole)).contains(&format!(" {} ", plain(part)))
}

pub(crate) fn menu_path(step: &Step) -> &[String] {
    if let Action::Navigate(Navigate::Path(path)) = &step.action { path } else { &[] }
}

pub(crate) fn section_of(step: &Step) -> Option<&str> {
    step.action.target()?.hints.section.as_deref()
}

/// Every step that names this control or section. A step that several scenarios share is listed once.
pub(crate) fn of_label<'a>(suite: &'a Suite, label: &str) -> Vec<Use<'a>> {
    let names_it = |step: &Step| {
        let target = step.action.target();
        let is_part = target.is_some_and(|target| target.hints.partial && is_part_of(&target.label, label));
        let labels = target.map(|target| target.label.as_str()).into_iter().chain(section_of(step));
        let labels = labels.chain(step.action.further_labels());
        is_part || labels.chain(menu_path(step).iter().map(String::as_str)).any(|own| is_same_label(own, label))
    };
    let mut seen = std::collections::HashSet::new();
    let mut found = Vec::new();
    for (entry, scenario) in suite.entries.iter().filter_map(|entry| Some((entry, entry.scenario.as_ref()?))) {
        // A label may come from a fragment's argument, a row or a profile.
        let variables = scenario.variables("{{scope}}");
        let naming = steps_of(entry).filter(|each| names_it(&variables.as_known(each.step)));
        found.extend(
            naming.filter(|each| seen.insert(each.step.origin.as_ref().map(|at| (at.file.path.clone(), at.place)))),
        );
    }
    found
}

pub(crate) fn steps_of(entry: &Entry) -> impl Iterator<Item = Use<'_>> {
    entry.steps().iter().enumerate().map(move |(index, step)| Use { entry, step, index })
}

/// None if the step does not spell the label out, as when it comes from a value.
pub(crate) fn relabelled(step: &Step, was: &str, now: &str, is_section: bool) -> Option<Step> {
    let mut changed = step.clone();
    let labels: Vec<_> = match &mut changed.action {
        Action::Navigate(Navigate::Path(path)) if !is_section => path.iter_mut().collect(),
        action if is_section => action.target_mut()?.hints.section.iter_mut().collect(),
        action => vec![&mut action.target_mut()?.label],
    };
    for label in labels.into_iter().filter(|label| is_same_label(label, was)) {
        // A page's words must not be taken for a value's name.
        *label = crate::syntax::escape(now);
    }
    (changed != *step).then_some(changed)
}
