//! What is printed when a run is over.

use unicode_width::UnicodeWidthStr;

use super::text::printable;
use crate::journal::{ScenarioSummary, Verdict};
use crate::report::duration;
use crate::supervisor::Live;

const LABELS_SHOWN: usize = 8;

/// "5 of 7 passed (1 after repair), 1 failed, 1 skipped".
pub(crate) fn totals(live: &Live) -> String {
    let totals = live.totals();
    let parts = [
        (totals.repaired, " (", " after repair)"),
        (totals.failed, ", ", " failed"),
        (totals.skipped, ", ", " skipped"),
        (totals.interrupted, ", ", " interrupted"),
    ];
    let rest = parts.iter().filter(|part| part.0 > 0).map(|(count, before, after)| format!("{before}{count}{after}"));
    format!("{} of {} passed{}", totals.passed, totals.all(), rest.collect::<String>())
}

/// A row a scenario in file-name order, with the reason under each that did not pass.
pub(crate) fn results(live: &Live) -> Vec<String> {
    let scenarios = live.run.scenarios();
    let widest = scenarios.iter().map(|summary| summary.name.width()).max().unwrap_or_default().min(48);
    let mut lines = Vec::new();
    for summary in scenarios {
        let verdict = match summary.verdict() {
            Verdict::Failed => "FAILED",
            other => other.as_str(),
        };
        let gap = " ".repeat(widest.saturating_sub(summary.name.width()));
        let steps = format!("{}/{}", summary.steps_passed, summary.steps_total());
        lines.push(format!("{verdict:<9} {}{gap} {steps:>7}  {}", summary.name, duration(summary.duration_ms())));
        lines
            .extend(details(summary, live).iter().flat_map(|text| text.lines()).map(|line| format!("{:10}{line}", "")));
    }
    lines.iter().map(|line| printable(line)).collect()
}

fn details(summary: &ScenarioSummary, live: &Live) -> Vec<String> {
    let mut details: Vec<_> = summary.skip_reason().map(str::to_owned).into_iter().collect();
    for repaired in &summary.repairs {
        let now = if repaired.repair.now.is_empty() { "removed" } else { &repaired.repair.now };
        details.push(format!("step {}: {} is now {now}", repaired.step_index, repaired.repair.was));
        details.extend(repaired.repair.not_written.as_ref().map(|why| format!("not written to the blueprint: {why}")));
    }
    for message in &summary.unclassed {
        details.push(format!("step {}: unclassed message: \"{}\"", message.step.step_index, message.text));
    }
    details.extend(summary.why_it_proves_little().map(|why| format!("passed, and proves little: {why}")));
    let Some(failure) = &summary.failure else { return details };
    let kind = failure.kind.map(|kind| format!("{kind}: ")).unwrap_or_default();
    details.extend(failure.step.as_ref().map(|step| format!("step {}: {}", step.step_index, step.sentence())));
    details.push(format!("{kind}{}", failure.message));
    details.extend(summary.requests_before_failure());
    if let Some(step) = &failure.step {
        let labels: Vec<_> =
            step.labels_found.iter().take(LABELS_SHOWN).map(|label| format!("\"{}\"", label.text)).collect();
        let is_said =
            labels.first().is_some_and(|nearest| failure.message.lines().skip(1).any(|line| line.contains(nearest)));
        details.extend(
            (!labels.is_empty() && !is_said).then(|| format!("on the page, nearest first: {}", labels.join(", "))),
        );
        let reports = live.journal.as_deref().and_then(|journal| journal.parent());
        let picture = reports.zip(step.screenshot_path.as_ref()).map(|(reports, path)| reports.join(path));
        details.extend(picture.map(|path| format!("picture: {}", path.display())));
    }
    let cleanup = summary.further_cleanup_error();
    details.extend(cleanup.map(|error| format!("cleanup_failed: {error}")));
    details
}
