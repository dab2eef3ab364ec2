//! Walks each scenario's screens, and gathers their differences so that one change is listed once.

use serde::Serialize;

use super::change::{Change, Kind, Sighting};
use super::data::DataWords;
use super::differences::{self, Difference};
use super::pairing;
use super::runs::Attempt;
use super::screens::Screens;
use super::shown::{Family, SAME_PAGE, Signature};
use crate::journal::Status;

const MOST_SIGHTINGS: usize = 20;

/// Counted in steps of the later run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Coverage {
    pub compared: usize,
    pub not_compared: usize,
    /// The scenarios that have no earlier run with screens.
    pub without_earlier_run: Vec<String>,
    pub other_screens: Vec<OtherScreen>,
    /// The scenarios that met a page with more controls than are kept.
    pub cut_screens: Vec<String>,
}

/// The first step of a scenario that passed in both runs, and led to pages with little in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct OtherScreen {
    pub scenario: String,
    pub step: usize,
}

pub(crate) struct Found {
    pub change: Change,
    pub family: Family,
    pub words: String,
    is_doubtful: bool,
    /// The earlier screens on which it was seen, each with the lasting words of its section there.
    pub screens: Vec<(Signature, String)>,
}

#[derive(Default)]
pub(crate) struct Tally {
    pub found: Vec<Found>,
    pub coverage: Coverage,
}

impl Tally {
    pub(crate) fn compare(&mut self, earlier: Option<&Attempt>, later: &Attempt, data: &DataWords) {
        let Some(earlier) = earlier.filter(|earlier| earlier.steps.iter().any(|step| step.left.screen.is_some()))
        else {
            self.coverage.not_compared += later.steps.len();
            return self.coverage.without_earlier_run.push(later.name.clone());
        };
        let (before, after) = (Screens::of(earlier, data), Screens::of(later, data));
        let mut pairs = pairing::pairs(&pairing::names_in(earlier), &pairing::names_in(later));
        // A step that failed did not leave the page that it should have.
        pairs.retain(|&(from, to)| {
            [&earlier.steps[from], &later.steps[to]].iter().all(|step| step.status == Status::Passed)
        });
        let (mut compared, mut last) = (0, None);
        self.compare_screens(&before, &after, (0, 0));
        for (from, to) in pairs.into_iter().map(|(from, to)| (from + 1, to + 1)) {
            // The same two screens again have nothing new to tell, unless they have scrolled to it.
            let kept = |screens: &Screens<'_>, steps| {
                screens.attempt.after(steps).map(|kept| (kept.screen.clone(), kept.places.clone()))
            };
            let both = (kept(&before, from), kept(&after, to));
            let is_compared = match last.take() {
                Some((screens, is_compared)) if screens == both => is_compared,
                _ => self.compare_screens(&before, &after, (from, to)),
            };
            compared += usize::from(is_compared);
            last = Some((both, is_compared));
        }
        self.coverage.compared += compared;
        self.coverage.not_compared += later.steps.len() - compared;
    }

    /// False if they cannot be compared.
    fn compare_screens(&mut self, before: &Screens, after: &Screens, (from, to): (usize, usize)) -> bool {
        let Some((earlier, later)) = before.arrival(from).zip(after.arrival(to)) else { return false };
        let (scenario, signature) = (&after.attempt.name, earlier.shown.signature());
        let has_one_stayed = before.has_yet_to_leave(from, after, to) || after.has_yet_to_leave(to, before, from);
        if before.is_behind(from, later.shown) || after.is_behind(to, earlier.shown) {
            return false;
        }
        if has_one_stayed || signature.is_replaced_by(&later.shown.signature()) {
            // If they meet again at the next step, one of them was only slow to come.
            let next = before.after(from + 1).zip(after.after(to + 1));
            let is_slow = next.is_some_and(|(one, other)| !one.signature().is_replaced_by(&other.signature()));
            if to > 0 && !is_slow && !self.coverage.other_screens.iter().any(|other| other.scenario == *scenario) {
                self.coverage.other_screens.push(OtherScreen { scenario: scenario.clone(), step: to });
            }
            return false;
        }
        if (earlier.shown.is_cut || later.shown.is_cut) && !self.coverage.cut_screens.contains(scenario) {
            self.coverage.cut_screens.push(scenario.clone());
        }
        for difference in differences::between(&earlier, &later, before.data) {
            let words = before.data.lasting(&difference.change.label);
            let (own, its) = (earlier.shown.first_of(&difference.before), later.shown.first_of(&difference.after));
            let is_passing = match difference.change.kind {
                Kind::Added => before.has_nearby(from, (difference.family, &words)),
                Kind::Removed | Kind::Renamed => after.has_nearby(to, (difference.family, &words)),
                kind @ (Kind::ReadOnly | Kind::Editable | Kind::Required | Kind::Optional | Kind::Default) => {
                    own.zip(its).is_some_and(|(was, now)| {
                        before.catches_up_with(from, now, kind) || after.catches_up_with(to, was, kind)
                    })
                }
                _ => false,
            };
            if is_passing {
                continue;
            }
            let stated = || before.data.lasting(difference.change.section.as_deref().unwrap_or_default());
            let screen = (signature.clone(), own.map_or_else(stated, |control| control.section.clone()));
            let (before, after) =
                (before.view(from, difference.before.clone()), after.view(to, difference.after.clone()));
            self.add(difference, words, screen, Sighting { scenario: scenario.clone(), step: to, before, after });
        }
        true
    }

    fn add(&mut self, difference: Difference, words: String, screen: (Signature, String), sighting: Sighting) {
        let Difference { change, family, is_doubtful, .. } = difference;
        let is_same = |found: &Found| {
            let known = &found.change;
            (known.kind, found.family, &found.words) == (change.kind, family, &words)
                && (&known.now, &known.gained, &known.lost) == (&change.now, &change.gained, &change.lost)
                && found.screens.iter().any(|(signature, section)| {
                    // A button of the page's frame is under each page's own title.
                    *section == screen.1 || (family != Family::Field && signature.is_like(&screen.0, SAME_PAGE))
                })
        };
        let at = self.found.iter().position(is_same).unwrap_or(self.found.len());
        if at == self.found.len() {
            self.found.push(Found { change, family, words, is_doubtful, screens: Vec::new() });
        }
        let found = &mut self.found[at];
        found.is_doubtful &= is_doubtful;
        if !found.screens.contains(&screen) {
            found.screens.push(screen);
        }
        if !found.change.met_by.contains(&sighting.scenario) {
            found.change.met_by.push(sighting.scenario.clone());
        }
        if found.change.sightings.len() < MOST_SIGHTINGS {
            found.change.sightings.push(sighting);
        }
    }
}

impl Found {
    pub(crate) fn if_worth_telling(self) -> Option<Change> {
        (!self.is_doubtful || !self.change.breaks.is_empty()).then_some(self.change)
    }
}
