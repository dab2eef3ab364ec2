//! A scenario from its first journal line to its last: its needs, its clean start, its steps, its clean end.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use url::Url;

use super::browsers::Browsers;
use super::context::{Clock, Scene};
use super::progress::Progress;
use super::{session, stepping};
use crate::blueprint::{Scenario, Variables};
use crate::journal::{Event, FailureKind, ScenarioFinished, ScenarioStarted, Status};
use crate::supervisor::protocol::JobEnd;
use crate::supervisor::protocol::Phase;
use crate::supervisor::shared::Shared;
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::fixture::{self, Sandbox};
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::needs::{Handover, Lacking};
use crate::supervisor::shared::outbox::{Outbox, Report};
use crate::supervisor::shared::records::{self, Conclusion};

pub async fn run(
    worker: usize,
    shared: &Shared,
    assignment: &Assignment,
    browsers: &mut Browsers,
    outbox: &Outbox,
) -> JobEnd {
    let Some(scenario) = assignment.entry.scenario.as_deref() else { return JobEnd::DidNotPass };
    let scope = fixture::scope(shared.workspace.root(), &assignment.entry.name);
    let mut session = None;
    loop {
        let scene = set_scene(worker, shared, assignment, scenario, outbox, &scope);
        let mut progress = Progress::new(Variables::new(scenario.profile.as_ref(), &scope), session);
        let end = attempt(&scene, &mut progress, browsers).await;
        session = progress.session;
        if !(progress.start_over && end == JobEnd::DidNotPass) {
            return end;
        }
    }
}

fn set_scene<'a>(
    worker: usize,
    shared: &'a Shared,
    assignment: &'a Assignment,
    scenario: &'a Scenario,
    outbox: &'a Outbox,
    scope: &str,
) -> Scene<'a> {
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
    });
    let hidden = shared.controls().switches.hidden;
    Scene { worker, shared, assignment, scenario, outbox, hidden, folder, sandbox, clock: Clock::start() }
}

async fn attempt(scene: &Scene<'_>, progress: &mut Progress, browsers: &mut Browsers) -> JobEnd {
    let Assignment { entry, run_id, .. } = scene.assignment;
    let (blueprint, mut lacking) = (&scene.scenario.blueprint, Lacking::default());
    let needs = take_over_needs(scene, &mut progress.variables, &mut lacking).await;
    progress.variables.note_addresses_in(&blueprint.steps);
    scene.outbox.hide(progress.variables.secrets());
    let (worker, needs_from) = (Some(scene.worker), needs.clone().unwrap_or_default());
    scene.outbox.journal(Event::ScenarioStarted(ScenarioStarted { worker, needs_from, ..records::started(entry) }));

    let (conclusion, cleanup_error) = match needs.and_then(|_| lacking.check(blueprint, &progress.variables)) {
        Ok(()) => between_cleanups(scene, progress, browsers).await,
        Err(why) => (Conclusion::Skipped(why), None),
    };
    records::skipped_after(progress.recorded, run_id, entry, &progress.variables)
        .for_each(|record| scene.outbox.step(record));
    let mut finished = ScenarioFinished {
        duration_ms: records::milliseconds(scene.clock.elapsed()),
        cleanup_error,
        environment: progress.environment.clone(),
        ..records::finished(scene.name(), conclusion)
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
        scene.outbox.report(Report::Handover(scene.name().to_owned(), handover));
    } else {
        // It may have ended before a field could show that one of these is a secret.
        finished.drawn.clear();
    }
    scene.outbox.journal(Event::ScenarioFinished(finished));
    end
}

/// Gives the earlier run that each need outside this one was taken from, or why the scenario is skipped.
async fn take_over_needs(
    scene: &Scene<'_>,
    variables: &mut Variables,
    lacking: &mut Lacking,
) -> Result<BTreeMap<String, String>, String> {
    let mut needs_from = BTreeMap::new();
    for need in &scene.scenario.blueprint.needs {
        let (name, settings) = (need.clone(), Arc::clone(&scene.shared.settings));
        let search = move || Handover::from_journals(&name, &settings.reports_dir, settings.base_url.as_ref()?);
        let handover = match scene.assignment.handovers.get(need) {
            Some(handover) => Some(Arc::clone(handover)),
            None => tokio::task::spawn_blocking(search).await.ok().flatten().map(Arc::new),
        };
        let Some(handover) = handover else {
            return Err(format!(
                "it needs {need}, which has not passed on this host: run that first, or both together"
            ));
        };
        handover.give(need, &scene.scenario.blueprint, variables, lacking);
        if handover.run_id != scene.assignment.run_id {
            needs_from.insert(need.clone(), handover.run_id.clone());
        }
    }
    Ok(needs_from)
}

/// The steps' own result, and beside it the closing cleanup's error.
async fn between_cleanups(
    scene: &Scene<'_>,
    progress: &mut Progress,
    browsers: &mut Browsers,
) -> (Conclusion, Option<String>) {
    if let Err(problem) = clean_up(scene).await {
        return (Conclusion::Failed(Fault::new(FailureKind::DirtyStart, problem)), None);
    }
    let visited = async {
        let address = provision(scene, progress).await?;
        in_browser(scene, &address, progress, browsers).await
    };
    // A fault of ours must cost one scenario, and still be cleaned up after.
    let result = AssertUnwindSafe(visited).catch_unwind().await.unwrap_or_else(|_| {
        Err(Fault::new(FailureKind::Stopped, "It was ended by a fault in this program. Please report it."))
    });
    (result.map_or_else(Conclusion::Failed, |()| Conclusion::Passed), clean_up(scene).await.err())
}

async fn clean_up(scene: &Scene<'_>) -> Result<(), String> {
    let Some(sandbox) = &scene.sandbox else { return Ok(()) };
    sandbox.clean_up().await
}

/// Gives the address to open, once the guard has let it through.
async fn provision(scene: &Scene<'_>, progress: &mut Progress) -> Result<Url, Fault> {
    let settings = &scene.shared.settings;
    let mut address = settings.guarded_base_url().map_err(|error| Fault::new(FailureKind::Invalid, error))?.clone();
    let Some(sandbox) = &scene.sandbox else { return Ok(address) };
    for (name, value) in sandbox.prepare(scene.halt()).await? {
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
    scene.outbox.hide(progress.variables.secrets());
    Ok(address)
}

async fn in_browser(
    scene: &Scene<'_>,
    address: &Url,
    progress: &mut Progress,
    browsers: &mut Browsers,
) -> Result<(), Fault> {
    scene.enter(Phase::Opening);
    let visited = async {
        let visit = Box::pin(session::open_signed_in(scene, address, progress.session.take(), browsers)).await?;
        browsers.make_next_ready(scene);
        tokio::select! {
            result = Box::pin(stepping::run(&visit, progress)) => result,
            never = visit.watch_route() => match never {},
        }
    };
    let result = tokio::select! {
        result = visited => result,
        never = watch_health(scene) => match never {},
    };
    scene.shared.windows.remove(scene.worker).await;
    // One that has hung may still count as alive.
    let suspect = result.as_ref().is_err_and(|fault| fault.kind == FailureKind::BrowserLost);
    if suspect {
        browsers.close().await
    } else {
        browsers.close_page()
    }
    result
}

/// The watches halt the scenario instead of returning, so that the step in hand gets its record.
async fn watch_health(scene: &Scene<'_>) -> Infallible {
    if let Some(sandbox) = &scene.sandbox {
        scene.halt().call(sandbox.watch_health().await);
    }
    std::future::pending().await
}
