//! What an update changed, as a dialog. From a renamed control, a person can give its steps the new label.

use std::path::PathBuf;

use super::app::{App, Dialog};
use super::keys::Action;
use super::panes::moved;
use super::share::{self, Offer, Share};
use super::update::{Effect, Msg};
use crate::blueprint::Entry;
use crate::changes::{Break, Change, Comparison, Kind, Source, known, uses};
use crate::reason::Reason;
use crate::report;
use crate::supervisor::Files;
use crate::workspace::desktop;

const PAGE: usize = 5;

#[derive(Debug)]
pub(crate) struct Changes {
    pub comparison: Comparison,
    /// The report with the pictures.
    pub page: PathBuf,
    pub at: usize,
}

/// Compares the latest run with the passes before it, and writes the report.
pub(crate) fn compare(files: &Files, at: usize) -> Msg {
    let contents = files.now();
    let reports = &contents.settings.reports_dir;
    let comparison = match Comparison::of(
        &Source::Latest,
        &Source::latest_of(&contents.settings),
        reports,
        &files.workspace,
        &contents.suite,
    ) {
        Ok(comparison) => comparison,
        Err(why) => return Msg::Failed(format!("Nothing was compared: {why}")),
    };
    let at = at.min(comparison.changes.len().saturating_sub(1));
    match report::write_changes(&comparison, reports) {
        Ok([page, _]) => Msg::Compared(Box::new(Changes { comparison, page, at })),
        Err(why) => Msg::Failed(why.to_string()),
    }
}

pub(crate) fn mark_known(files: &Files, change: &Change, at: usize) -> Msg {
    match known::add(&files.workspace, &[change]) {
        Ok(()) => compare(files, at),
        Err(problem) => Msg::Failed(problem.to_string()),
    }
}

pub(crate) fn open_page(page: &std::path::Path) -> Msg {
    match desktop::open(&page.to_string_lossy()) {
        Ok(()) => Msg::Succeeded(format!("Opened {}", page.display())),
        Err(why) => Msg::Failed(format!("The report did not open by itself ({why}). It is {}", page.display())),
    }
}

pub(crate) fn press(app: &mut App, action: Action) -> Option<Effect> {
    let Some(Dialog::Changes(list)) = &mut app.dialog else { return None };
    let current = list.comparison.changes.get(list.at);
    match action {
        Action::OpenReport => return Some(Effect::OpenPage(list.page.clone())),
        Action::Mark => {
            let effect = Effect::MarkKnown { change: Box::new(current?.clone()), at: list.at };
            // Until the new list comes, so that a second press cannot mark another.
            app.dialog = None;
            return Some(effect);
        }
        Action::Accept => match offers(&app.entries, current?) {
            Ok(share) => app.dialog = Some(Dialog::Share(share)),
            Err(why_not) => app.tell(why_not.to_string()),
        },
        _ => list.at = moved(list.at, list.comparison.changes.len().saturating_sub(1), PAGE, action),
    }
    None
}

/// None is ticked, because a new name is only likely.
fn offers(entries: &[Entry], change: &Change) -> Result<Share, Reason> {
    let now = change
        .now
        .as_ref()
        .filter(|_| change.kind == Kind::Renamed)
        .ok_or("Only a renamed control has a new label.")?;
    let offer = |each: &Break| {
        let entry = entries.iter().find(|entry| entry.name == each.scenario)?;
        let step = entry.steps().get(each.index)?;
        let relabelled = uses::relabelled(step, &change.label, now, change.control == "section")?;
        Some(Offer { change: share::Change::of(entry, each.index, vec![relabelled])?, ticked: false })
    };
    let offers: Vec<_> = change.breaks.iter().filter_map(offer).collect();
    if offers.is_empty() {
        return Err("No step spells out the old label on this page.".into());
    }
    Ok(Share { offers, at: 0, is_of_update: true })
}
