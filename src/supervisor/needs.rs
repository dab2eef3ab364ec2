//! The values that a scenario takes over from those it needs.

use std::collections::BTreeMap;
use std::path::Path;

use url::Url;

use crate::blueprint::{Blueprint, Variables};
use crate::journal::{Event, Line, Reader, ScenarioFinished, Status, journals_in};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handover {
    profile: Option<String>,
    captured: BTreeMap<String, String>,
    drawn: BTreeMap<String, String>,
}

impl Handover {
    pub fn of(finished: &ScenarioFinished, profile: Option<String>) -> Option<Self> {
        let handover = || Self { profile, captured: finished.captured.clone(), drawn: finished.drawn.clone() };
        (finished.status == Status::Passed).then(handover)
    }

    pub fn give(&self, to: &Blueprint, variables: &mut Variables) {
        self.captured.iter().for_each(|(name, value)| variables.set(name, value));
        if self.profile == to.data_profile {
            self.drawn.iter().for_each(|(name, value)| variables.set_drawn(name, value));
        }
    }

    /// From the latest run on the same host in which `need` passed, with that run's id.
    pub fn from_journals(need: &str, reports: &Path, application: &Url) -> Option<(Self, String)> {
        journals_in(reports).iter().rev().find_map(|journal| Self::from_journal(need, journal, application))
    }

    fn from_journal(need: &str, journal: &Path, application: &Url) -> Option<(Self, String)> {
        let mut lines = Reader::open(journal).ok()?.map_while(Result::ok);
        let Line::Event(Event::RunStarted(run)) = lines.next()? else { return None };
        if Url::parse(&run.environment).ok()?.host() != application.host() {
            return None;
        }
        let (mut profile, mut latest) = (None, None);
        for line in lines.filter(|line| line.scenario() == Some(need)) {
            match line {
                Line::Event(Event::ScenarioStarted(started)) => profile = started.data_profile,
                Line::Event(Event::ScenarioFinished(finished)) => {
                    latest = Self::of(&finished, profile.take()).or(latest)
                }
                _ => {}
            }
        }
        Some((latest?, run.run_id))
    }
}
