//! Finds the steps that a change will stop, also in scenarios that have not run since.

use super::change::{Break, Kind};
use super::data::DataWords;
use super::pairing;
use super::runs::{Attempt, Visit};
use super::screens::Screens;
use super::shown::{Control, Family, SAME_PAGE, Shown};
use super::tally::Found;
use super::uses::{self, Use, is_part_of, is_same_label};
use crate::blueprint::Suite;
use crate::journal::Status;
use crate::keywords::Step;
use crate::workspace::secret::MASK;

const MUCH_THE_SAME: usize = 90;

pub(crate) fn find(found: &mut [Found], before: &[Attempt], after: &[Attempt], suite: &Suite, data: &DataWords) {
    for earlier in before {
        let Some(entry) = suite.get(&earlier.name) else { continue };
        let steps: Vec<_> = uses::steps_of(entry).collect();
        let subjects: Vec<_> = steps.iter().map(|each| each.step.action.subject()).collect();
        let names = steps.iter().zip(&subjects).map(|(each, subject)| (each.step.action.keyword(), subject.as_deref()));
        let unharmed = still_passing(earlier, after);
        let screens = Screens::of(earlier, data);
        for (then, now) in pairing::pairs(&pairing::names_in(earlier), &names.collect::<Vec<_>>()) {
            let (visit, each) = (&earlier.steps[then], &steps[now]);
            if visit.status != Status::Passed || unharmed.contains(&then) {
                continue;
            }
            let hint = uses::section_of(each.step).map(|title| data.lasting(title));
            // The menus on a path's way are not kept, but one that stays open shows at its end.
            let met = then..=then + usize::from(uses::menu_path(each.step).len() > 1);
            for found in found.iter_mut().filter(|found| found.would_stop(each.step, visit)) {
                if met.clone().filter_map(|steps| screens.after(steps)).any(|shown| found.is_on(shown, hint.as_deref()))
                {
                    found.add_break(each, visit);
                }
            }
        }
    }
}

/// The earlier attempt's steps that passed in the later one too, with no help and under the same label.
fn still_passing(earlier: &Attempt, after: &[Attempt]) -> Vec<usize> {
    let Some(later) = after.iter().find(|later| later.name == earlier.name) else { return Vec::new() };
    let pairs = pairing::pairs(&pairing::names_in(earlier), &pairing::names_in(later));
    let has_passed = |to: usize| later.steps[to].status == Status::Passed && !later.steps[to].is_repaired;
    pairs.into_iter().filter(|&(_, to)| has_passed(to)).map(|(from, _)| from).collect()
}

/// Only a run can know that a field hides what is typed, and its journal then lacks the value.
fn sentence_of(step: &Step, visit: &Visit) -> String {
    let mut step = step.clone();
    let was_hidden = visit.keyword == "fill" && visit.value.as_deref().is_none_or(|value| value == MASK);
    if let Some(value) = step.action.value_mut().filter(|_| was_hidden) {
        *value = MASK.to_owned();
    }
    step.sentence()
}

impl Found {
    fn would_stop(&self, step: &Step, visit: &Visit) -> bool {
        let change = &self.change;
        let is_under = |title: &str| uses::section_of(step).is_some_and(|section| is_same_label(section, title));
        if self.family == Family::Section {
            return change.kind != Kind::Added && is_under(&change.label);
        }
        let names_it = step.action.target().is_some_and(|target| {
            let label = visit.label.as_ref().filter(|_| target.label.contains("{{")).unwrap_or(&target.label);
            let finds = |whole: &str| is_same_label(label, whole) || (target.hints.partial && is_part_of(label, whole));
            finds(&change.label) && !(change.kind == Kind::Renamed && change.now.as_deref().is_some_and(finds))
        });
        let is_on_path = || uses::menu_path(step).iter().any(|part| is_same_label(part, &change.label));
        let is_further = |label: &&str| is_same_label(label, &change.label);
        let needs_it = self.family != Family::Field && step.action.further_labels().iter().any(is_further);
        let used = visit.value.as_deref().unwrap_or_default();
        match change.kind {
            Kind::Removed | Kind::Renamed => names_it || needs_it || (self.family == Family::Pressable && is_on_path()),
            Kind::ReadOnly => names_it && step.action.acts(),
            Kind::Moved => names_it && change.was.as_deref().is_some_and(is_under),
            Kind::Options => names_it && change.lost.iter().any(|option| is_same_label(option, used)),
            Kind::Default => names_it && step.action.expected_value().is_some() && change.was.as_deref() == Some(used),
            Kind::Added | Kind::Required | Kind::Optional | Kind::Editable => false,
        }
    }

    /// `hint` is the lasting words of the section that the step names.
    fn is_on(&self, shown: &Shown, hint: Option<&str>) -> bool {
        let is_it = |control: &&Control| match self.family {
            Family::Section => control.section == self.words,
            family => control.key() == (family, self.words.as_str()),
        };
        let signature = shown.signature();
        let namesakes: Vec<_> = shown.controls.iter().filter(is_it).collect();
        let is_hinted = |control: &Control| Some(control.section.as_str()) == hint;
        let has_hinted = namesakes.iter().any(|control| is_hinted(control));
        namesakes.iter().filter(|control| !has_hinted || is_hinted(control)).any(|control| {
            // Under another title, which may be a record's name, the page must be much the same.
            self.screens.iter().any(|(seen, section)| match *section == control.section {
                true => seen.is_like(&signature, SAME_PAGE),
                false => namesakes.len() == 1 && seen.is_like(&signature, MUCH_THE_SAME),
            })
        })
    }

    fn add_break(&mut self, each: &Use, visit: &Visit) {
        let ((file, step, line), breaks) = (each.place(), &mut self.change.breaks);
        if let Err(at) =
            breaks.binary_search_by_key(&(file, step, line), |known| (known.file.as_str(), known.step, known.line))
        {
            let (scenario, sentence) = (each.entry.name.clone(), sentence_of(each.step, visit));
            breaks.insert(at, Break { file: file.to_owned(), step, line, sentence, scenario, index: each.index });
        }
    }
}
