//! The values that a scenario takes over from those it needs.
//!
//! A secret among them is handed on in memory. The journal has only its name, so that a later run knows what it lacks.

use std::collections::BTreeMap;
use std::path::Path;

use url::Url;

use crate::blueprint::Blueprint;
use crate::journal::{Event, Line, Reader, ScenarioFinished, ScenarioStarted, Status, journals_in};
use crate::syntax::Variables;
use crate::syntax::table::Row;
use crate::workspace::Settings;

/// Why a scenario is skipped for want of another.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UnmetNeed {
    #[error("it needs {need}, which has not passed on this host: run that first, or both together")]
    NotPassed { need: String },
    #[error("it needs `{name}` from {need}, and that is a secret, which is never written down: run both together")]
    LostSecret { name: String, need: String },
}

#[derive(Clone, Default)]
pub(crate) struct Handover {
    /// The run in which the scenario passed.
    pub run_id: String,
    profile: Option<String>,
    captured: BTreeMap<String, Handed>,
    drawn: BTreeMap<String, Handed>,
}

#[derive(Clone)]
enum Handed {
    Open(String),
    Secret(String),
    /// A secret from an earlier run: the journal kept its name, but not its value.
    Lost,
}

/// The secrets that a scenario should have been handed and was not, each with the need that it came through.
#[derive(Default)]
pub(crate) struct Lacking {
    captured: BTreeMap<String, String>,
    drawn: BTreeMap<String, String>,
}

impl Handover {
    /// `captured` is the captured values, without those that the fixture gave.
    pub(crate) fn of(
        run_id: &str,
        blueprint: &Blueprint,
        captured: &BTreeMap<String, String>,
        variables: &Variables,
        lacking: &Lacking,
    ) -> Self {
        let handed = |values: &BTreeMap<String, String>, lost: &BTreeMap<String, String>| {
            let known = values.iter().map(|(name, value)| {
                let kind = if variables.is_secret(name, value) { Handed::Secret } else { Handed::Open };
                (name.clone(), kind(value.clone()))
            });
            lost.keys().map(|name| (name.clone(), Handed::Lost)).chain(known).collect()
        };
        Self {
            run_id: run_id.to_owned(),
            profile: blueprint.data_profile.clone(),
            captured: handed(captured, &lacking.captured),
            drawn: handed(variables.drawn(), &lacking.drawn),
        }
    }

    /// Puts in the journal's line all that may be written.
    pub(crate) fn record(&self, finished: &mut ScenarioFinished) {
        (finished.captured, finished.captured_secrets) = written(&self.captured);
        (finished.drawn, finished.drawn_secrets) = written(&self.drawn);
    }

    pub(crate) fn give(&self, need: &str, to: &Blueprint, variables: &mut Variables, lacking: &mut Lacking) {
        let mut give =
            |values: &BTreeMap<String, Handed>, set: fn(&mut Variables, String, String), lost: &mut BTreeMap<_, _>| {
                for (name, handed) in values {
                    match handed {
                        Handed::Open(value) => set(variables, name.clone(), value.clone()),
                        Handed::Secret(value) => {
                            variables.keep_secret(value);
                            set(variables, name.clone(), value.clone());
                        }
                        Handed::Lost => drop(lost.insert(name.clone(), need.to_owned())),
                    }
                }
            };
        give(&self.captured, Variables::set, &mut lacking.captured);
        if self.profile == to.data_profile {
            give(&self.drawn, Variables::set_drawn, &mut lacking.drawn);
        }
    }

    /// From the latest run on the same host and environment in which `need` passed.
    /// `row` is that of the scenario which would take its values. If the need had that row too, it must be unchanged.
    pub(crate) fn from_journals(need: &str, row: Option<&Row>, settings: &Settings) -> Option<Self> {
        let journals = journals_in(&settings.reports_dir);
        journals.iter().rev().find_map(|journal| Self::from_journal(need, row, journal, settings))
    }

    fn from_journal(need: &str, row: Option<&Row>, journal: &Path, settings: &Settings) -> Option<Self> {
        let mut lines = Reader::open(journal).ok()?.map_while(Result::ok);
        let Line::Event(Event::RunStarted(run)) = lines.next()? else { return None };
        if Url::parse(&run.environment).ok()?.host() != settings.base_url.as_ref()?.host()
            || run.environment_name != settings.environment
        {
            return None;
        }
        let (mut profile, mut latest) = (None, None);
        for line in lines.filter(|line| line.scenario() == Some(need)) {
            match line {
                Line::Event(Event::ScenarioStarted(started)) if row.is_some_and(|row| had_another(&started, row)) => {
                    return None;
                }
                Line::Event(Event::ScenarioStarted(started)) => profile = started.data_profile,
                Line::Event(Event::ScenarioFinished(finished)) if finished.status == Status::Passed => {
                    latest = Some(Self {
                        run_id: run.run_id.clone(),
                        profile: profile.take(),
                        captured: read(finished.captured, finished.captured_secrets),
                        drawn: read(finished.drawn, finished.drawn_secrets),
                    });
                }
                _ => {}
            }
        }
        latest
    }
}

fn had_another(started: &ScenarioStarted, row: &Row) -> bool {
    let table = |place: &str| place.rsplit_once(", ").map(|(table, _)| table.to_owned());
    started.row.as_deref().and_then(table) == table(&row.place()) && started.row_digest != row.digest()
}

impl Lacking {
    /// A reason to skip, if a step uses a lost secret. Generating it again would not give the application's value.
    pub(crate) fn check(&self, blueprint: &Blueprint, variables: &Variables) -> Result<(), UnmetNeed> {
        let mut lost: BTreeMap<_, _> =
            self.drawn.iter().filter(|(name, _)| !variables.drawn().contains_key(*name)).collect();
        lost.extend(&self.captured);
        lost.retain(|name, _| !variables.captured().contains_key(*name));
        for step in &blueprint.steps {
            if let Some((name, need)) = variables.names_used_by(step).iter().find_map(|name| lost.get_key_value(name)) {
                return Err(UnmetNeed::LostSecret { name: name.to_string(), need: need.to_string() });
            }
            lost.retain(|name, _| step.action.variables().all(|set| set != name.as_str()));
        }
        Ok(())
    }
}

fn written(values: &BTreeMap<String, Handed>) -> (BTreeMap<String, String>, Vec<String>) {
    let (mut open, mut secrets) = (BTreeMap::new(), Vec::new());
    for (name, handed) in values {
        match handed {
            Handed::Open(value) => drop(open.insert(name.clone(), value.clone())),
            Handed::Secret(_) | Handed::Lost => secrets.push(name.clone()),
        }
    }
    (open, secrets)
}

fn read(open: BTreeMap<String, String>, secrets: Vec<String>) -> BTreeMap<String, Handed> {
    let open = open.into_iter().map(|(name, value)| (name, Handed::Open(value)));
    open.chain(secrets.into_iter().map(|name| (name, Handed::Lost))).collect()
}
