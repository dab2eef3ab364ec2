//! Runs a scenario's steps in turn, and gives each its one record.

use std::time::Duration;

use futures::future::BoxFuture;
use url::Url;

use super::context::Scene;
use super::pause;
use super::pictures::{self, Taken};
use super::progress::Progress;
use super::session;
use super::turn::Turn;
use super::window::Visit;
use super::wording;
use crate::assist::sign_in::Cue;
use crate::blueprint::Step;
use crate::journal::{self, Activity, FailureKind, Status, StepRecord};
use crate::page::Foreseen;
use crate::steps::{self, Before, Context, Facts, Reached, Stop, Watcher};
use crate::supervisor::protocol::Phase;
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::records::{self, milliseconds};

const MOST_LABELS: usize = 200;

pub async fn run(visit: &Visit<'_>, progress: &mut Progress) -> Result<(), Fault> {
    let Visit { scene, page, .. } = visit;
    let steps = &scene.scenario.blueprint.steps;
    let mut began_on = page.url();
    let (mut last_picture, mut foreseen) = (None::<Taken>, None);
    for (index, step) in (1..).zip(steps) {
        let record =
            records::skipped(&scene.assignment.run_id, &scene.assignment.entry, index, step, &progress.variables);
        let title = wording::under_way(step, &progress.variables);
        let caption = format!("Worker {}: {}\nStep {index} of {}: {title}", scene.worker, scene.name(), steps.len());
        scene.enter(Phase::Step { index, title });
        let (to_run, now, reached) = (Some(step.clone()), vec![step.clone()], Reached::Label);
        let mut turn = Turn {
            record,
            to_run,
            is_by_hand: false,
            now,
            written: 0,
            reached,
            before: Before::Unpictured,
            began_on: Url::parse(&began_on).ok(),
            signing_in: false,
        };

        let (began, paused) = (scene.clock.elapsed(), scene.clock.stood_still());
        let playing = play(visit, &mut turn, steps.get(index), foreseen.take(), progress);
        let backdrop = last_picture.as_ref().map(|taken| taken.picture.clone());
        let (result, ()) = tokio::join!(playing, scene.shared.windows.caption(scene.worker, caption, backdrop));
        turn.record.duration_ms = milliseconds(scene.clock.elapsed().saturating_sub(began));
        turn.record.timings.get_or_insert_default().paused_ms = milliseconds(scene.clock.stood_still() - paused);
        began_on = page.url();
        if let Some(captured) = step.action.variable() {
            progress.provided.remove(captured);
        }

        let result = conclude(&mut turn.record, result);
        let next = steps.get(index).filter(|_| result.is_ok() && scene.shared.step_delay().is_zero());
        let foreseeing =
            async { scene.halt().unless_called(steps::foresee(page, &progress.variables, next?)).await.ok()? };
        (last_picture, foreseen) = tokio::join!(submit(visit, turn, last_picture.take()), foreseeing);
        progress.recorded = index;
        if result.is_err() {
            rest(scene, scene.shared.settings.end_hold).await;
            return result;
        }
        rest(scene, scene.shared.step_delay()).await;
    }
    rest(scene, scene.shared.settings.end_hold).await;
    Ok(())
}

async fn play(
    visit: &Visit<'_>,
    turn: &mut Turn,
    next: Option<&Step>,
    mut foreseen: Option<Foreseen>,
    progress: &mut Progress,
) -> Result<(), Stop> {
    let Visit { scene, page, .. } = visit;
    let reports_dir = &scene.shared.settings.reports_dir;
    let (data_dir, downloads_dir) =
        (scene.shared.workspace.data_dir(), reports_dir.join("downloads").join(&scene.folder));
    let watcher = Samples { scene, step: turn.record.step_index };
    let mut signed_in_again = false;
    while let Some(step) = &turn.to_run {
        let variables = &mut progress.variables;
        let (is_by_hand, continues_path) = (turn.is_by_hand, turn.parts_done() > 0);
        let mut context = Context {
            page,
            variables,
            data_dir: &data_dir,
            downloads_dir: &downloads_dir,
            watcher: &watcher,
            is_by_hand,
            continues_path,
            foreseen: foreseen.take(),
        };
        let outcome = scene.halt().unless_called(steps::run(&mut context, step, next)).await;
        scene.outbox.hide(progress.variables.secrets());
        let mut outcome = outcome?;
        turn.before = std::mem::take(&mut outcome.facts.before);
        wording::note(turn, &outcome.facts, &progress.variables);
        turn.reached = outcome.facts.reached;
        note(&mut turn.record, outcome.facts, scene);
        let Err(stop) = outcome.result else { break };
        let sign_in = match blame_route(visit, stop).await? {
            stop if stop.kind == FailureKind::SignedOut && stop.repairable => Some(Cue::Recognised),
            stop if stop.repairable
                && signed_in_again
                && !turn.began_on.as_ref().is_some_and(|url| visit.is_at_home(url)) =>
            {
                return Err(pause::on_another_page(visit, turn, progress).await.into());
            }
            stop if stop.repairable && scene.assisted() => {
                Box::pin(pause::for_repair(visit, turn, progress, stop)).await?
            }
            stop => return Err(stop),
        };
        if let Some(cue) = sign_in {
            turn.signing_in = scene.assisted();
            session::sign_in_again(visit, turn.record.step_index, cue).await?;
            // Before the first step there is no page to be led away from.
            let had_begun = turn.record.step_index > 1 || turn.parts_done() > 0;
            (turn.signing_in, signed_in_again) = (false, had_begun);
            if had_begun && is_elsewhere(visit, turn) {
                return Err(pause::on_another_page(visit, turn, progress).await.into());
            }
        }
    }
    Ok(())
}

/// The query is left out, because applications keep the session's own state there.
fn is_elsewhere(visit: &Visit<'_>, turn: &Turn) -> bool {
    let Some(before) = turn.began_on.as_ref().filter(|url| visit.is_at_home(url)) else { return false };
    Url::parse(&visit.page.url()).is_ok_and(|now| (now.path(), now.fragment()) != (before.path(), before.fragment()))
}

/// A step that timed out while the route is down has failed by that, and no repair would help.
async fn blame_route(visit: &Visit<'_>, mut stop: Stop) -> Result<Stop, Fault> {
    use FailureKind::{CheckFailed, LabelMissing, Network, NotActionable, Stalled};
    stop.labels.truncate(MOST_LABELS);
    if !matches!(stop.kind, LabelMissing | NotActionable | CheckFailed | Stalled | Network) {
        return Ok(stop);
    }
    Ok(match visit.scene.halt().unless_called(visit.probe()).await? {
        Some(cut) if stop.kind != Network => {
            Fault::new(Network, format!("{}\nThe step said: {}", cut.message, stop.message)).into()
        }
        _ => stop,
    })
}

fn note(record: &mut StepRecord, facts: Facts, scene: &Scene<'_>) {
    let within_reports =
        |file: std::path::PathBuf| Some(format!("downloads/{}/{}", scene.folder, file.file_name()?.to_string_lossy()));
    if record.repair.is_none() {
        record.label = facts.label.or(record.label.take());
    }
    record.resolution_method = facts.method;
    record.resolution_frame = facts.frame;
    record.ambiguous = facts.method.map(|_| facts.ambiguous);
    record.partial_match = facts.partial_match;
    if !record.done_by_hand || facts.value_used.is_some() {
        record.value_used = facts.value_used;
    }
    record.remark = facts.remark;
    record.unclassed_messages = facts.unclassed_messages;
    record.outline = facts.outline;
    record.timings = Some(facts.timings);
    record.download_path = facts.download.and_then(within_reports);
}

fn conclude(record: &mut StepRecord, result: Result<(), Stop>) -> Result<(), Fault> {
    let Err(stop) = result else {
        record.status = if record.removed { Status::Skipped } else { Status::Passed };
        return Ok(());
    };
    record.status = Status::Failed;
    record.failure_kind = Some(stop.kind);
    record.error_message = Some(stop.message.clone());
    record.oracle_error_text = stop.app_error;
    record.labels_found = stop.labels;
    Err(Fault::new(stop.kind, stop.message))
}

/// Adds what the page has to tell, and sends the record on its way.
async fn submit(
    visit: &Visit<'_>,
    Turn { mut record, signing_in, before, .. }: Turn,
    last: Option<Taken>,
) -> Option<Taken> {
    let Visit { scene, page, .. } = visit;
    if signing_in {
        scene.outbox.step(record);
        return None;
    }
    let pictures = pictures::take(visit, &mut record, before, last).await;
    let diagnostics = page.take_diagnostics();
    (record.console_errors, record.failed_requests) = (diagnostics.console_errors, diagnostics.failed_requests);
    record.url = Some(page.url_to_keep()).filter(|url| !url.is_empty());
    let taken =
        record.screenshot_path.clone().zip(pictures.after.clone()).map(|(path, picture)| Taken { path, picture });
    scene.outbox.pictured_step(record, pictures).await;
    taken
}

/// For a person who is watching. A halt ends it, and is noticed by the next step.
async fn rest(scene: &Scene<'_>, length: Duration) {
    if !length.is_zero() && !scene.hidden && scene.shared.windows.in_view(scene.worker) {
        drop(scene.clock.stopped_for(scene.halt().unless_called(tokio::time::sleep(length))).await);
    }
}

/// Gives a long wait the journal and the fixture.
struct Samples<'a> {
    scene: &'a Scene<'a>,
    step: usize,
}

impl Watcher for Samples<'_> {
    fn sampled(&self, sample: Activity) {
        let sample = Activity { scenario: self.scene.name().to_owned(), step: self.step, ..sample };
        self.scene.outbox.journal(journal::Event::Activity(sample));
    }

    fn probe(&self) -> BoxFuture<'_, Result<String, String>> {
        Box::pin(async { self.scene.sandbox.as_ref().ok_or("the blueprint names no fixture")?.activity().await })
    }
}
