//! A scenario from its first journal line to its last: its needs, its clean start, its steps, its clean end.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use url::Url;

use super::browsers::Browsers;
use super::context::{AttemptContext, Clock};
use super::player::Player;
use super::progress::Progress;
use super::session;
use crate::blueprint::Scenario;
use crate::journal::{Event, FailureKind, ScenarioFinished, ScenarioStarted, Status};
use crate::supervisor::protocol::{JobEnd, Phase};
use crate::supervisor::shared::Shared;
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::fixture::{self, FixtureError, Sandbox};
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::needs::{Handover, Lacking, UnmetNeed};
use crate::supervisor::shared::outbox::{Outbox, Report};
use crate::supervisor::shared::records::{self, Conclusion};
use crate::syntax::Variables;

pub(crate) async fn run(
    worker: usize,
    shared: &Shared,
    assignment: &Assignment,
    browsers: &mut Browsers,
    outbox: &Outbox,
    player: &mut dyn Player,
) -> JobEnd {
    let Some(scenario) = assignment.entry.scenario.as_deref() else { return JobEnd::DidNotPass };
    let scope = fixture::scope(shared.workspace.root(), &assignment.entry.name);
    let _awake = crate::browser::Awake::keep();
    let mut session = None;
    loop {
        let attempt = context_for(worker, shared, assignment, scenario, outbox, &scope);
        let steps = scenario.blueprint.steps.iter().flat_map(|step| shared.repairs.follow(step)).collect();
        let mut progress = Progress::new(steps, scenario.variables(&scope), session);
        let end = run_once(&attempt, &mut progress, browsers, player).await;
        session = progress.session;
        if !(progress.start_over && end == JobEnd::DidNotPass) {
            return end;
        }
    }
}

fn context_for<'a>(
    worker: usize,
    shared: &'a Shared,
    assignment: &'a Assignment,
    scenario: &'a Scenario,
    outbox: &'a Outbox,
    scope: &str,
) -> AttemptContext<'a> {
    let folder = shared.next_folder(&assignment.run_id, &assignment.entry.name);
    let sandbox = scenario.fixture.clone().map(|fixture| Sandbox {
        fixture,
        scenario: assignment.entry.name.clone(),
        scope: scope.to_owned(),
        workspace: shared.workspace.root().to_owned(),
        reports_dir: shared.settings.reports_dir.clone(),
        folder: format!("fixtures/{folder}"),
        outbox: outbox.clone(),
        forced: shared.forced.clone(),
        secrets: Default::default(),
    });
    let hidden = shared.controls().switches.hidden;
    AttemptContext { worker, shared, assignment, scenario, outbox, hidden, folder, sandbox, clock: Clock::start() }
}

async fn run_once(
    attempt: &AttemptContext<'_>,
    progress: &mut Progress,
    browsers: &mut Browsers,
    player: &mut dyn Player,
) -> JobEnd {
    let Assignment { entry, run_id, .. } = attempt.assignment;
    let (blueprint, mut lacking) = (&attempt.scenario.blueprint, Lacking::default());
    let needs = take_over_needs(attempt, &mut progress.variables, &mut lacking).await;
    progress.variables.note_secrets_in(&blueprint.steps);
    attempt.hide_secrets(&mut progress.variables);
    let (worker, needs_from) = (Some(attempt.worker), needs.as_ref().cloned().unwrap_or_default());
    attempt.outbox.journal(Event::ScenarioStarted(ScenarioStarted {
        worker,
        needs_from,
        steps: progress.steps.len(),
        set_names: attempt.scenario.set_names(&progress.variables),
        ..records::started(entry)
    }));

    let (conclusion, cleanup_error) = match needs.and_then(|_| lacking.check(blueprint, &progress.variables)) {
        Ok(()) => between_cleanups(attempt, progress, browsers, player).await,
        Err(why) => (Conclusion::Skipped(why.to_string()), None),
    };
    records::skipped_after(progress.recorded, &progress.steps, run_id, entry, &progress.variables)
        .for_each(|record| attempt.outbox.step(record));
    let mut finished = ScenarioFinished {
        duration_ms: records::milliseconds(attempt.clock.elapsed()),
        cleanup_error,
        environment: progress.environment.clone(),
        ..records::finished(attempt.name(), conclusion)
    };
    let end = match (&finished.cleanup_error, finished.status) {
        (Some(_), _) => JobEnd::CleanupFailed,
        (None, Status::Passed) => JobEnd::Passed,
        (None, _) => JobEnd::DidNotPass,
    };
    if end == JobEnd::CleanupFailed {
        finished.status = Status::Failed;
        finished.first_failure_kind = finished.failure_kind.replace(FailureKind::CleanupFailed);
    }
    let handover = Handover::of(run_id, blueprint, &progress.to_hand_over(), &progress.variables, &lacking);
    handover.record(&mut finished);
    if end == JobEnd::Passed {
        finished.set_values = progress.variables.set_values_used();
        attempt.outbox.report(Report::Handover(attempt.name().to_owned(), handover));
    } else {
        // It may have ended before a field could show that one of these is a secret.
        finished.drawn.clear();
    }
    attempt.outbox.journal(Event::ScenarioFinished(finished));
    end
}

/// Copies the needed scenarios' values. Gives the run of each that passed earlier, or why this one is skipped.
async fn take_over_needs(
    attempt: &AttemptContext<'_>,
    variables: &mut Variables,
    lacking: &mut Lacking,
) -> Result<BTreeMap<String, String>, UnmetNeed> {
    let mut needs_from = BTreeMap::new();
    let needed = &attempt.scenario.needed;
    for need in needed.scenarios.iter() {
        let (name, settings) = (need.clone(), Arc::clone(&attempt.shared.settings));
        let row = attempt.scenario.data.row.clone().filter(|_| needed.givers.contains(need));
        let search = move || Handover::from_journals(&name, row.as_ref(), &settings);
        let handover = match attempt.assignment.handovers.get(need) {
            Some(handover) => Some(Arc::clone(handover)),
            None => tokio::task::spawn_blocking(search).await.ok().flatten().map(Arc::new),
        };
        let Some(handover) = handover else {
            return Err(UnmetNeed::NotPassed { need: need.clone() });
        };
        if needed.givers.contains(need) {
            handover.give(need, &attempt.scenario.blueprint, variables, lacking);
        }
        if handover.run_id != attempt.assignment.run_id {
            needs_from.insert(need.clone(), handover.run_id.clone());
        }
    }
    Ok(needs_from)
}

/// Cleans up, provisions, runs the steps and cleans up again. Also gives the second cleanup's error.
async fn between_cleanups(
    attempt: &AttemptContext<'_>,
    progress: &mut Progress,
    browsers: &mut Browsers,
    player: &mut dyn Player,
) -> (Conclusion, Option<String>) {
    if let Err(problem) = clean_up(attempt).await {
        return (Conclusion::Failed(Fault::new(FailureKind::DirtyStart, problem)), None);
    }
    let steps_run = async {
        let address = provision(attempt, progress).await?;
        in_browser(attempt, &address, progress, browsers, player).await
    };
    // A fault of ours must cost one scenario, and still be cleaned up after.
    let result = AssertUnwindSafe(steps_run).catch_unwind().await.unwrap_or_else(|_| {
        Err(Fault::new(FailureKind::Stopped, "It was ended by a fault in this program. Please report it."))
    });
    let cleanup_error = clean_up(attempt).await.err().map(|error| error.to_string());
    (result.map_or_else(Conclusion::Failed, |()| Conclusion::Passed), cleanup_error)
}

async fn clean_up(attempt: &AttemptContext<'_>) -> Result<(), FixtureError> {
    let Some(sandbox) = &attempt.sandbox else { return Ok(()) };
    sandbox.clean_up().await
}

/// Gives the address to open, once the guard has let it through.
async fn provision(attempt: &AttemptContext<'_>, progress: &mut Progress) -> Result<Url, Fault> {
    let settings = &attempt.shared.settings;
    let mut address = settings.guarded_base_url().map_err(|error| Fault::new(FailureKind::Invalid, error))?.clone();
    let Some(sandbox) = &attempt.sandbox else { return Ok(address) };
    for (name, value) in sandbox.prepare(attempt.halt()).await? {
        if name == "BASE_URL" {
            let unusable = |why: String| {
                let message =
                    format!("fixture {}: the BASE_URL that provision gave cannot be used: {why}", sandbox.fixture.name);
                Fault::new(FailureKind::SandboxDown, message)
            };
            address = Url::parse(&value).map_err(|error| unusable(error.to_string()))?;
            settings.guard.check(&address).map_err(|refusal| unusable(refusal.to_string()))?;
            progress.environment = Some(records::environment(&address));
        }
        progress.provide(name, value);
    }
    attempt.hide_secrets(&mut progress.variables);
    Ok(address)
}

async fn in_browser(
    attempt: &AttemptContext<'_>,
    address: &Url,
    progress: &mut Progress,
    browsers: &mut Browsers,
    player: &mut dyn Player,
) -> Result<(), Fault> {
    attempt.enter(Phase::Opening);
    let steps_run = async {
        let window = Box::pin(session::open_signed_in(attempt, address, progress.session.take(), browsers)).await?;
        session::require_right_person(&window, &mut progress.variables).await?;
        browsers.make_next_ready(attempt);
        tokio::select! {
            result = player.play(&window, progress) => result,
            never = window.watch_route() => match never {},
        }
    };
    let result = tokio::select! {
        result = steps_run => result,
        never = watch_health(attempt) => match never {},
    };
    attempt.shared.windows.remove(attempt.worker).await;
    // A hung browser may still look alive, so it is closed and not used again.
    let suspect = result.as_ref().is_err_and(|fault| fault.kind == FailureKind::BrowserLost);
    if suspect {
        browsers.close().await
    } else {
        browsers.close_page()
    }
    result
}

/// The watches halt the scenario instead of returning, so that the step in hand gets its record.
async fn watch_health(attempt: &AttemptContext<'_>) -> Infallible {
    if let Some(sandbox) = &attempt.sandbox {
        attempt.halt().call(sandbox.watch_health().await);
    }
    std::future::pending().await
}
