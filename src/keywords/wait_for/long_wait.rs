//! A long wait, which goes on for as long as the job shows signs of life.

use std::time::{Duration, Instant};

use super::activity::{Activity, Refreshing};
use super::waiting::{Waiting, is_met};
use crate::journal::{self, FailureKind};
use crate::keywords::run::milliseconds;
use crate::keywords::{Context, Step, StepRun, Watcher};
use crate::page::{Answer, Cause, Query, Search, Stop, Want, in_words, quoted, unless_gone};
use crate::reason::Reason;
use crate::syntax::Target;
use crate::workspace::secret::{MASK, is_secret_name};

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
const LONGEST_SAMPLE: usize = 200;

/// Oracle Fusion warns after this long without use, and signs the person out two minutes later.
const LONGEST_IDLE: Duration = Duration::from_secs(28 * 60);

pub(super) async fn wait_long(
    run: &mut StepRun<'_>,
    waiting: &mut Waiting<'_>,
    activity: &Activity,
    context: &mut Context<'_>,
) -> Result<(), Stop> {
    let ended = Box::pin(watch_job(run, waiting, activity, context)).await;
    ended.map_err(|stop| naming_time_out(stop, run.began.elapsed(), activity.refresh.is_some()))
}

async fn watch_job(
    run: &mut StepRun<'_>,
    waiting: &mut Waiting<'_>,
    activity: &Activity,
    context: &mut Context<'_>,
) -> Result<(), Stop> {
    let watcher = context.watcher;
    // The step's timeout is the ceiling of the whole wait, not of each look.
    let ceiling = run.step.timeout;
    run.timer = crate::page::WaitTimer::new(&run.page.settings, None);
    let (mut signal, mut changed_at, mut sampled_at) = (None::<String>, run.began, None::<Instant>);
    loop {
        let left = |changed_at: Instant| {
            let to_stall = activity.stalled_after.map(|limit| limit.saturating_sub(changed_at.elapsed()));
            to_stall.into_iter().chain(ceiling.map(|limit| limit.saturating_sub(run.began.elapsed()))).min()
        };
        let is_last = left(changed_at) == Some(Duration::ZERO);
        let is_due = is_last || sampled_at.is_none_or(|at| at.elapsed() >= activity.every);
        let began = run.began;
        run.timer.restart(run.page.settings.resolve_timeout);
        let refreshed = match &activity.refresh {
            Some(refresh) if is_due && sampled_at.is_some() => {
                Box::pin(refresh_for_sample(run, refresh, waiting, context)).await
            }
            _ => Ok(()),
        };
        let looked = match refreshed {
            Ok(()) => is_met(run, waiting).await,
            Err(stop) => Err(stop),
        };
        let problem = match looked {
            Ok(true) => return require_sound_page(run, waiting, activity).await,
            Ok(false) => None,
            // The route has its own watch, and the next reload may get through.
            Err(stop) if stop.kind == FailureKind::Network && activity.refresh == Some(Refreshing::Reload) => {
                Some(stop)
            }
            Err(stop) => return Err(Stop { repairable: stop.kind == FailureKind::SignedOut, ..stop }),
        };
        if is_due {
            sampled_at = Some(Instant::now());
            let sample = match problem {
                Some(stop) => Err(stop.message.into()),
                None => sample(run, activity, waiting, watcher).await?,
            };
            let silent = changed_at.elapsed();
            let changed = sample.as_ref().is_ok_and(|sample| signal.as_ref().is_some_and(|last| last != sample));
            if changed {
                changed_at = Instant::now();
            }
            signal = sample.clone().ok().or(signal);
            let is_secret = activity.watch.as_deref().is_some_and(is_secret_name);
            let sample = sample.map(|text| if is_secret { MASK.to_owned() } else { text });
            let to_stall = activity.stalled_after.map(|limit| limit.saturating_sub(changed_at.elapsed()));
            let to_ceiling = ceiling.map(|limit| limit.saturating_sub(began.elapsed()));
            watcher.sampled(journal::Activity {
                timestamp: chrono::Utc::now(),
                sample: sample.as_deref().unwrap_or_default().chars().take(LONGEST_SAMPLE).collect(),
                changed,
                silent_ms: milliseconds(silent),
                left_ms: to_stall.into_iter().chain(to_ceiling).min().map(milliseconds),
                problem: sample.as_ref().err().map(Reason::to_string),
                ..journal::Activity::default()
            });
            if is_last && to_stall == Some(Duration::ZERO) {
                let last = sample
                    .map_or_else(|problem| problem.to_string(), |text| format!("It last showed {}.", quoted(&text)));
                let silence = in_words(activity.stalled_after.unwrap_or_default());
                let message = format!("No sign of life for {silence}. {last}\n{}", waiting.unmet());
                return Err(Stop::new(FailureKind::Stalled, message));
            } else if is_last && to_ceiling == Some(Duration::ZERO) {
                let waited = in_words(ceiling.unwrap_or_default());
                return Err(Stop::check_failed(format!("{} Waited {waited}.", waiting.unmet())));
            }
        }
        tokio::time::sleep(BETWEEN_LOOKS.min(activity.every)).await;
    }
}

/// What has gone from the page may only have gone with the refresh that failed.
async fn require_sound_page(run: &mut StepRun<'_>, waiting: &Waiting<'_>, activity: &Activity) -> Result<(), Stop> {
    match activity.refresh.as_ref().filter(|_| waiting.is_for_absence()) {
        Some(Refreshing::Reload) => run.page.require_no_error_page().await.map(drop),
        Some(Refreshing::Click(_)) => match run.page.answer().await?.filter(Answer::is_refusal) {
            Some(refusal) => Err(refusal.as_stop("The refresh was answered with an error:")),
            None => Ok(()),
        },
        _ => Ok(()),
    }
}

async fn refresh_for_sample(
    run: &mut StepRun<'_>,
    refresh: &Refreshing,
    waiting: &Waiting<'_>,
    context: &mut Context<'_>,
) -> Result<(), Stop> {
    let label = match refresh {
        Refreshing::Click(label) => label,
        Refreshing::Reload => return run.page.reload(&mut run.timer).await,
        Refreshing::Fragment { steps, .. } => return refresh_by(run, steps, context).await,
    };
    // The button of the job's own row or section, if that has one.
    let mut search = run.page.search(hinted(label, Want::Press, waiting));
    if unless_gone(run.page.look(&mut search).await)?.flatten().is_none() {
        search = run.page.search(Query::new(&Target::new(label), Want::Press));
    }
    run.reach_and_press(&mut search).await?;
    (run.used, run.facts.outline) = (None, None);
    run.page.settle(&mut run.timer, Cause::Action).await
}

async fn refresh_by(run: &mut StepRun<'_>, steps: &[Step], context: &mut Context<'_>) -> Result<(), Stop> {
    for (at, step) in steps.iter().enumerate() {
        let outcome = Box::pin(crate::keywords::run(context, step, steps.get(at + 1).or(Some(run.step)))).await;
        run.facts.ambiguous |= outcome.facts.ambiguous;
        run.facts.known_messages.extend(outcome.facts.known_messages);
        outcome.result.map_err(|stop| Stop {
            message: format!("The refresh stopped at {}: {}", step.written_at(), stop.message),
            ..stop
        })?;
    }
    run.timer.restart(run.page.settings.resolve_timeout);
    Ok(())
}

/// The signal, or why there is none.
async fn sample(
    run: &mut StepRun<'_>,
    activity: &Activity,
    waiting: &Waiting<'_>,
    watcher: &dyn Watcher,
) -> Result<Result<String, Reason>, Stop> {
    if activity.probe {
        return Ok(watcher.probe().await);
    }
    let query = hinted(activity.watch.as_deref().unwrap_or_default(), Want::Read, waiting);
    let (signal, missing) = if activity.watch.is_some() {
        let control = run.page.look_hard(&mut run.page.search(query.clone()), &mut run.timer).await?;
        let reading = match control.filter(|control| !control.is_secret) {
            Some(control) => control.read().await?,
            None => None,
        };
        (reading.map(|reading| reading.value), format!("Nothing is labelled {query}."))
    } else if !query.names_a_row() {
        (unless_gone(run.page.whole_text().await)?, "The page was loading.".to_owned())
    } else {
        (unless_gone(run.page.row_text(&query).await)?.flatten(), format!("No row has {}.", query.row_in_words()))
    };
    let marked = run.page.marked_secrets().await;
    Ok(signal.map(|signal| marked.mask(&signal)).ok_or(missing.into()))
}

/// A page whose session has ended stands still, which looks like a job that does.
fn naming_time_out(stop: Stop, waited: Duration, refreshes: bool) -> Stop {
    use FailureKind::{AppError, CheckFailed, SignedOut, Stalled};
    let is_idle = !refreshes && waited >= LONGEST_IDLE;
    let cause = match stop.kind {
        AppError | CheckFailed | SignedOut | Stalled if is_idle => format!(
            "The page was not used for {}, so its session may have timed out. Oracle Fusion's does after 30 minutes. \
             Give the activity a `refresh`, which keeps the session in use.",
            in_words(waited)
        ),
        SignedOut => {
            "The session ended during the wait. Oracle Fusion ends each one after 8 hours, even if it is in use.".into()
        }
        _ => return stop,
    };
    Stop { message: format!("{}\n{cause}", stop.message), ..stop }
}

/// Another label, under the step's section and row.
fn hinted(label: &str, want: Want, waiting: &Waiting<'_>) -> Query {
    let plain = Query::new(&Target::new(label), want);
    match &waiting.search {
        Some(Search { query: own, .. }) => {
            let Query { section, row, table, choice, .. } = own.clone();
            Query { section, row, table, choice, ..plain }
        }
        None => plain,
    }
}

#[test]
fn a_wait_that_outlasts_an_idle_session_names_the_time_out() {
    let said = |kind, minutes: u64, refreshes| {
        naming_time_out(Stop::new(kind, "It stopped."), Duration::from_secs(minutes * 60), refreshes).message
    };
    assert!(said(FailureKind::Stalled, 41, false).contains("not used for 41m"));
    assert!(said(FailureKind::SignedOut, 41, true).contains("after 8 hours"));
    assert_eq!([said(FailureKind::Stalled, 41, true), said(FailureKind::Stalled, 12, false)], ["It stopped."; 2]);
}
