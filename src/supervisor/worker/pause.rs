//! What happens while a step waits for a person.

use std::sync::Arc;

use super::progress::Progress;
use super::turn::Turn;
use super::window::ScenarioWindow;
use super::{session, wording};
use crate::assist::repair::{self, Answer, Case, Place, Stopped, in_words};
use crate::assist::sign_in::Cue;
use crate::assist::{Heading, dismiss};
use crate::browser::locked;
use crate::journal::{FailureKind, PauseReason, Paused, Repair};
use crate::keywords::{Action, Navigate, Reached, Step};
use crate::page::Stop;
use crate::supervisor::protocol::{Event, RepairMade};
use crate::supervisor::shared::halt::Fault;
use crate::syntax::Variables;

/// On `Ok`, `turn` says what is left to do, and its record has what the person did. An error fails the step.
/// A cue means that the page is a sign-in, which must come first.
pub async fn for_repair(
    window: &ScenarioWindow<'_>,
    turn: &mut Turn,
    progress: &mut Progress,
    stop: Stop,
) -> Result<Option<Cue>, Stop> {
    let ScenarioWindow { attempt, page, .. } = window;
    let step = turn.now.last().cloned().ok_or_else(|| stop.clone())?;
    let expanded = progress.variables.clone().expand_step(&step).map_err(|_| stop.clone())?;
    let reached = match turn.reached {
        Reached::Part(part) => Reached::Part(part + turn.parts_done()),
        other => other,
    };
    let known = progress.known.get_or_insert_with(|| attempt.scenario.blueprint.steps.clone());
    // Repairs change the number of steps before this one, but not the number after it.
    let index = known.len() + turn.record.step_index - attempt.scenario.blueprint.steps.len() - 1;
    let unwritten = turn.now[turn.written..turn.now.len() - 1].to_vec();
    let place = Place {
        path: &attempt.scenario.path,
        shown: &attempt.assignment.entry.file,
        known,
        index,
        unwritten: &unwritten,
    };
    let mut secrets = progress.variables.secrets().clone();
    secrets.extend(expanded.secret_value());
    let is_secret = expanded.action.entered_value().is_some_and(|value| secrets.is_in(value));
    let stopped = Stopped { step, expanded, reached, is_secret };
    let mut case = Case { heading: heading(window, turn), stopped, stop: &stop, place, earlier: Vec::new(), secrets };
    let wanted = case.wanted().label;
    case.earlier = locked(&attempt.shared.renames).get(&wanted).cloned().unwrap_or_default();

    let mut labels_found = stop.labels.clone();
    labels_found.sort_by_key(|label| !case.earlier.contains(&label.text));
    let (step, failure_kind, message) = (Some(turn.record.step_index), Some(stop.kind), stop.message.clone());
    let pause = Paused { step, reason: PauseReason::Repair, failure_kind, message, labels_found, ..Paused::default() };
    let answer = attempt.pause(pause, Box::pin(repair::ask(page, &case))).await;
    dismiss(page).await;
    let was = case.stopped.step;
    let Answer { change, to_run, is_done_by_hand, value_used, sign_in } =
        answer.unwrap_or_else(|halted| Err(halted.into())).map_err(|ended| {
            let message = format!("{}\nIt was paused because: {}", ended.message, stop.message);
            Stop { kind: ended.kind, message, ..stop.clone() }
        })?;

    if let Some((now, not_written)) = change {
        locked(&attempt.shared.renames).entry(wanted).or_default().extend(new_labels(&was, &now));
        turn.now.splice(turn.now.len() - 1.., now);
        if not_written.is_none() {
            known.splice(index..=index, turn.now[turn.written..].iter().cloned());
            turn.written = turn.now.len().saturating_sub(1);
        }
        note_repair(window, turn, not_written);
    }
    turn.record.done_by_hand = is_done_by_hand;
    turn.record.value_used = value_used.or(turn.record.value_used.take());
    turn.is_by_hand = is_done_by_hand;
    turn.to_run = to_run.or_else(|| is_done_by_hand.then_some(was));
    Ok(sign_in)
}

fn heading(window: &ScenarioWindow<'_>, turn: &Turn) -> Heading {
    let (attempt, index) = (window.attempt, turn.record.step_index);
    let (count, title) = (
        attempt.scenario.blueprint.steps.len(),
        turn.now.last().map(|step| wording::under_way(step, &Variables::default())).unwrap_or_default(),
    );
    Heading {
        title: attempt.name().to_owned(),
        subtitle: format!("worker {} · step {index} of {count} · {title}", attempt.worker),
    }
}

fn labels_of(step: &Step) -> Vec<String> {
    match &step.action {
        Action::Navigate(Navigate::Path(path)) => path.clone(),
        action => action.target().map(|target| target.label.clone()).into_iter().collect(),
    }
}

fn new_labels(was: &Step, now: &[Step]) -> Vec<String> {
    now.iter().flat_map(labels_of).filter(|label| !labels_of(was).contains(label)).collect()
}

fn note_repair(window: &ScenarioWindow<'_>, turn: &mut Turn, not_written: Option<String>) {
    let (attempt, record) = (window.attempt, &mut turn.record);
    let was = attempt.scenario.blueprint.steps[record.step_index - 1].clone();
    let now = turn.now.iter().map(in_words).collect::<Vec<_>>().join("\n");
    record.repair = Some(Repair { was: in_words(&was), now, not_written });
    record.removed = turn.now.is_empty();
    if let Some(heir) = turn.now.iter().rfind(|step| step.action.keyword() == was.action.keyword()).or(turn.now.last())
    {
        (record.repaired_from, record.label) = (was.action.subject(), heir.action.subject());
    }
    let (scenario, file) = (attempt.name().to_owned(), attempt.scenario.path.clone());
    let made = RepairMade { scenario, file, step_index: record.step_index, was, now: turn.now.clone() };
    attempt.outbox.live(Event::Repaired(Arc::new(made)));
}

/// Signing in again has led away from the step's page, so this attempt ends. The person may have another begin.
pub async fn on_another_page(window: &ScenarioWindow<'_>, turn: &Turn, progress: &mut Progress) -> Fault {
    let message = "The session ended, and signing in led to another page than this step's.";
    let pause = Paused {
        step: Some(turn.record.step_index),
        reason: PauseReason::SignIn,
        message: format!("{message} Its banner offers to start the scenario again."),
        ..Paused::default()
    };
    let answer =
        window.attempt.pause(pause, Box::pin(repair::offer_restart(&window.page, heading(window, turn)))).await;
    dismiss(&window.page).await;
    progress.start_over = matches!(answer, Ok(Ok(true)));
    if progress.start_over {
        progress.session = session::taken_from(window).await;
    }
    let next = if progress.start_over { "It was started again." } else { "Run the scenario again." };
    Fault::new(FailureKind::SignedOut, format!("{message}\n{next}"))
}
