//! Which scenarios a run takes.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::CannotStart;
use super::set_values::require_used;
use crate::blueprint::{Entry, Suite};
use crate::journal::{RunState, journals_in};
use crate::supervisor::{Job, Shard};
use crate::syntax::Problem;
use crate::syntax::table::Row;
use crate::workspace::Settings;

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Selection {
    /// Part of a scenario's name, file or ticket, in any letter case [default: every scenario]
    #[arg(value_name = "PATTERN")]
    pub patterns: Vec<String>,
    /// Only scenarios with this tag; given several times, with any of them
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',')]
    pub tags: Vec<String>,
    /// Only scenarios that did not pass the last time they were run
    #[arg(long)]
    pub failed: bool,
    /// Only this part of the suite, such as 2/5, for one machine of several
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
}

impl Selection {
    /// The scenarios' names, and their files' warnings. Only a shard may leave none.
    pub(crate) fn choose(&self, suite: Suite, settings: &Settings) -> Result<(Vec<String>, Vec<Problem>), CannotStart> {
        let mut entries = suite.entries;
        if entries.is_empty() {
            return Err("there is no blueprint to run\nhelp: put one in the workspace's blueprints folder".into());
        }
        // A mistyped pattern among good ones would otherwise leave its scenarios unrun, and the run green.
        if let Some(idle) = self.patterns.iter().find(|pattern| !entries.iter().any(|entry| matches(entry, pattern))) {
            return Err(format!(
                "no scenario's name, file or ticket contains `{idle}`\nhelp: `clockwork-tui check` lists them"
            )
            .into());
        }
        let whole_suite: Vec<_> = entries.iter().map(Job::of).collect();
        entries.retain(|entry| self.patterns.is_empty() || self.patterns.iter().any(|pattern| matches(entry, pattern)));

        if !self.tags.is_empty() {
            // A file that does not load may well have the tag, so it stays, and fails as invalid.
            entries.retain(|entry| entry.blueprint().is_none() || self.has_tag(entry));
            if !entries.iter().any(|entry| self.has_tag(entry)) {
                let tags = self.tags.join("` or `");
                return Err(format!(
                    "no chosen scenario has the tag `{tags}`\nhelp: a blueprint lists its own under `tags`"
                )
                .into());
            }
        }
        if self.failed {
            let passed = latest_results(&entries, settings);
            entries.retain(|entry| passed.get(&entry.name) == Some(&false));
            if entries.is_empty() {
                return Err("nothing to run again: no chosen scenario failed the last time it was run".into());
            }
        }
        require_used(&settings.set_values, &entries)?;
        if let Some(shard) = self.shard {
            let members = shard.members(&whole_suite);
            entries.retain(|entry| members.contains(entry.name.as_str()));
        }
        let warnings = entries.iter_mut().flat_map(|entry| std::mem::take(&mut entry.warnings)).collect();
        Ok((entries.into_iter().map(|entry| entry.name).collect(), warnings))
    }

    fn has_tag(&self, entry: &Entry) -> bool {
        let mut own = entry.blueprint().into_iter().flat_map(|blueprint| &blueprint.tags);
        own.any(|tag| self.tags.iter().any(|wanted| wanted.trim().to_lowercase() == tag.to_lowercase()))
    }
}

fn matches(entry: &Entry, pattern: &str) -> bool {
    let is_its_path = pattern.contains('.')
        && Path::new(pattern).canonicalize().is_ok_and(|path| entry.path.canonicalize().is_ok_and(|own| own == path));
    let pattern = pattern.to_lowercase().replace('\\', "/");
    // The folder's name is in every file's path, so it counts only where the pattern spells a path.
    let file = if pattern.contains('/') { &entry.file } else { entry.file.rsplit('/').next().unwrap_or_default() };
    let ticket = entry.heading().source.as_deref().unwrap_or_default();
    is_its_path || [&entry.name, file, ticket].iter().any(|text| text.to_lowercase().contains(&pattern))
}

/// Whether each scenario passed at its latest attempt, in whichever journal of this environment that is.
fn latest_results(entries: &[Entry], settings: &Settings) -> HashMap<String, bool> {
    let mut passed = HashMap::new();
    let is_here =
        |run: &RunState| run.started.as_ref().is_none_or(|started| started.environment_name == settings.environment);
    for run in journals_in(&settings.reports_dir)
        .iter()
        .rev()
        .filter_map(|journal| RunState::read(journal).ok())
        .filter(is_here)
    {
        let summaries = || entries.iter().filter_map(|entry| Some((entry, run.scenario(&entry.name)?)));
        // A numbered row may have moved since, so it is known by its values.
        let passed_rows: HashSet<_> = (run.scenarios().iter().filter(|summary| summary.verdict().is_pass()))
            .map(|summary| (&summary.started.file, summary.started.row_digest.clone()))
            .collect();
        for (entry, summary) in summaries() {
            let has_passed = match entry.row().and_then(Row::digest) {
                digest if digest == summary.started.row_digest => summary.verdict().is_pass(),
                digest => passed_rows.contains(&(&entry.file, digest)),
            };
            passed.entry(entry.name.clone()).or_insert(has_passed);
        }
        if passed.len() == entries.len() {
            break;
        }
    }
    passed
}
