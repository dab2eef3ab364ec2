//! Waits until a field, or the page's text, passes a check.

use super::table::verify_table;
use crate::browser::Fault;
use crate::journal::FailureKind;
use crate::keywords::check::{in_words, is_in_state};
use crate::keywords::checks::capitalised;
use crate::keywords::run::showing::{as_found, as_shown};
use crate::keywords::{Action, StepRun, Verify};
use crate::page::{Cause, Comparison, Control, Moment, Search, Stop, Want, keep_looking, quoted, unless_gone};
use crate::syntax::text::{Occurrence, exact_occurrence, occurrence};

pub(crate) async fn verify(run: &mut StepRun<'_>, expectation: &Verify) -> Result<(), Stop> {
    let (target, want, expected) = match expectation {
        Verify::TextContains(text) => return verify_text(run, text, true).await,
        Verify::TextAbsent(text) => return verify_text(run, text, false).await,
        Verify::Checked { target, checked } => (target, Want::Toggle, in_words(*checked).to_owned()),
        Verify::Equals { target, value } => (target, Want::Read, quoted(value)),
        Verify::Contains { target, value } => (target, Want::Read, format!("a text with {}", quoted(value))),
        Verify::Amount { target, bounds } => (target, Want::Read, bounds.in_words()),
        Verify::State { target, state } => (target, Want::Any, state.in_words().to_owned()),
        Verify::Table(check) => return Box::pin(verify_table(run, check)).await,
    };
    let format = run.page.settings.formats.number;
    let mut search = run.search_for(target);
    let mut found = None;
    keep_looking!(run.page, run.timer, |is_last| {
        let control = find_to_read(run, &mut search).await.map_err(|stop| Stop {
            // No repair may turn a value that was seen to be wrong into a pass.
            repairable: stop.repairable && (found.is_none() || stop.kind == FailureKind::SignedOut),
            ..stop
        })?;
        let comparison = match expectation {
            Verify::Checked { checked, .. } => control.read().await?.map(|reading| Comparison {
                value: if reading.is_mixed { "half checked" } else { in_words(reading.is_checked) }.to_owned(),
                holds: is_in_state(Some(&reading), *checked),
            }),
            Verify::Equals { value, .. } => control.compare(value).await?,
            Verify::Contains { value, .. } => compare_part(&control, value, run.step.whole_words).await?,
            Verify::Amount { bounds, .. } => bounds.compare(&control, format).await?,
            Verify::State { state, .. } => state.compare(&control).await?,
            _ => None,
        };
        let holds = comparison.as_ref().is_some_and(|comparison| comparison.holds);
        found = comparison.map(|comparison| comparison.value).or(found);
        if holds || is_last {
            run.note_read(&control).await;
            run.facts.value_used = found.clone();
            run.facts.actual = found.as_deref().map(|found| match found {
                _ if want == Want::Any => capitalised(found),
                _ if want != Want::Toggle => as_found(found),
                "checked" => "Ticked".into(),
                "unchecked" => "Not ticked".into(),
                _ => "Half ticked".into(),
            });
            let found = found.unwrap_or_default();
            let fault = match expectation {
                Verify::Checked { .. } => format!("shows {found}, not {expected}"),
                Verify::State { .. } => format!("is {found}, not {expected}"),
                Verify::Amount { bounds, .. } => {
                    format!("shows {}, {}", quoted(&found), bounds.fault(&found, format))
                }
                _ => format!("shows {}, not {expected}", quoted(&found)),
            };
            let advice = match expectation {
                Verify::Contains { value, .. } => exact_occurrence(&found, value).advice(),
                _ => String::new(),
            };
            let message = format!("{} {fault}.{advice}", search.query);
            return if holds { Ok(()) } else { Err(Stop::check_failed(message)) };
        }
    })
}

pub(crate) async fn find_to_read(run: &mut StepRun<'_>, search: &mut Search) -> Result<Control, Stop> {
    let control = run.page.find(search, &mut run.timer).await?;
    note_readable(run, &control, search).map(|()| control)
}

pub(crate) fn note_readable(run: &mut StepRun<'_>, control: &Control, search: &Search) -> Result<(), Stop> {
    run.note_found(control);
    let is_about_state = matches!(run.step.action, Action::Verify(Verify::State { .. }));
    if control.is_secret && !is_about_state {
        let message = format!("{} is a password field, which is never read.", search.query);
        return Err(Stop::new(FailureKind::NotActionable, message));
    }
    Ok(())
}

async fn verify_text(run: &mut StepRun<'_>, text: &str, is_wanted: bool) -> Result<(), Stop> {
    let mut has_adopted_roots = false;
    keep_looking!(run.page, run.timer, |is_last| {
        run.page.settle(&mut run.timer, Cause::Action).await?;
        let found = find_text(run, text, is_wanted, &mut has_adopted_roots).await?;
        let is_shown = found.as_ref().map(|found| found.counts(is_wanted && run.step.whole_words));
        run.facts.actual = is_shown.map(as_shown);
        if is_shown == Some(true) && (is_wanted || is_last) {
            run.note_text(text).await;
        }
        let has_it = |said: &&String| occurrence(said, text).counts(run.step.whole_words);
        if is_shown == Some(is_wanted) {
            return Ok(());
        } else if let Some(said) = run
            .page
            .glimpsed_texts()
            .iter()
            .find(has_it)
            .filter(|_| is_wanted && run.page.refusal_of_a_frame().is_none())
        {
            run.facts.actual = Some(format!("Shown for a moment: {}", as_found(said)));
            return Ok(());
        } else if is_last {
            let (shows, waited) = (if is_wanted { "does not show" } else { "shows" }, run.timer.in_words());
            let advice = found.filter(|_| is_wanted).map(|found| found.advice()).unwrap_or_default();
            return Err(Stop::check_failed(format!("The page {shows} {}. Waited {waited}.{advice}", quoted(text))));
        }
    })
}

/// Absent if the page changed meanwhile. "No" is only said of the application, and once all of it has been seen.
pub(crate) async fn find_text(
    run: &StepRun<'_>,
    text: &str,
    is_wanted: bool,
    has_adopted_roots: &mut bool,
) -> Result<Option<Occurrence>, Stop> {
    run.page.require_reached()?;
    let is_missing = |found: &Option<Occurrence>| {
        found.as_ref().is_some_and(|found| !found.counts(is_wanted && run.step.whole_words))
    };
    let mut found = unless_gone(run.page.find_text(text, !is_wanted).await)?;
    if is_missing(&found) && !std::mem::replace(has_adopted_roots, true) {
        run.page.adopt_closed_roots().await?;
        found = unless_gone(run.page.find_text(text, !is_wanted).await)?;
    }
    if is_missing(&found) {
        run.page.require_signed_in(Moment::AfterMiss).await?;
    } else if is_wanted && found.is_some() {
        Box::pin(run.page.require_shown_by_test_site(text, run.step.whole_words)).await?;
    }
    Ok(found)
}

/// Absent if the control has gone.
pub(crate) async fn compare_part(
    control: &Control,
    part: &str,
    needs_whole_words: bool,
) -> Result<Option<Comparison>, Fault> {
    let with_part = |Comparison { value, .. }| Comparison {
        holds: exact_occurrence(&value, part).counts(needs_whole_words),
        value,
    };
    Ok(control.compare(part).await?.map(with_part))
}
