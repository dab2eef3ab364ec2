//! `--set`: values that are given at launch.

use std::collections::BTreeSet;

use super::CannotStart;
use crate::blueprint::{Entry, Suite};
use crate::reason::Reason;
use crate::syntax::problem::nearest;

#[derive(Debug, Default, clap::Args)]
pub(crate) struct SetValues {
    /// Give {{NAME}} this value, whatever the data says; can be given several times
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = name_and_value)]
    given: Vec<(String, String)>,
}

impl SetValues {
    /// Each name once, with the last value that it was given.
    pub(crate) fn values(&self) -> Vec<(String, String)> {
        self.given.iter().cloned().collect::<std::collections::BTreeMap<_, _>>().into_iter().collect()
    }
}

fn name_and_value(text: &str) -> Result<(String, String), Reason> {
    let (name, value) =
        text.split_once('=').filter(|(name, _)| !name.trim().is_empty()).ok_or("write it as in period=Jan-27")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// A misspelt name would leave the scenarios on their usual value, and the run green.
pub(crate) fn require_used(set: &[(String, String)], chosen: &[Entry]) -> Result<(), CannotStart> {
    if set.is_empty() {
        return Ok(());
    }
    let mut used = BTreeSet::new();
    for scenario in Suite::distinct(chosen).filter_map(|entry| entry.scenario.as_ref()) {
        let variables = scenario.variables("");
        used.extend(scenario.blueprint.steps.iter().flat_map(|step| variables.names_used_by(step)));
        used.extend(scenario.set_names(&variables));
    }
    let Some((name, _)) = set.iter().find(|(name, _)| !used.contains(name)) else { return Ok(()) };
    let help = match nearest(name, used.iter().map(String::as_str)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "leave it out, or choose a scenario that has it".to_owned(),
    };
    Err(format!("--set {name}: no chosen scenario uses `{{{{{name}}}}}`\nhelp: {help}").into())
}
