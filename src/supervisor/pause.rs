//! What happens while a step waits for a person.

use std::time::Duration;

use super::halt::Fault;
use super::stepping::{Progress, Turn};
use super::visit::Visit;
use crate::journal::{FailureKind, PauseReason, Paused};
use crate::steps::Stop;

/// On `Ok` the engine runs whatever is left in `turn.to_run`: the same step, others in its place, or nothing.
/// `turn.record` takes what the person did. An error fails the step.
pub async fn for_repair(visit: &Visit<'_>, turn: &mut Turn, _progress: &mut Progress, stop: Stop) -> Result<(), Stop> {
    let pause = Paused {
        step: Some(turn.record.step_index),
        reason: PauseReason::Repair,
        failure_kind: Some(stop.kind),
        message: stop.message.clone(),
        labels_found: stop.labels.clone(),
        ..Paused::default()
    };
    let window_closed = async {
        loop {
            match visit.page.lost() {
                Some(lost) => return Fault::from(lost),
                None => tokio::time::sleep(Duration::from_millis(200)).await,
            }
        }
    };
    let (Ok(ended) | Err(ended)) = visit.scene.pause(pause, window_closed).await;
    Err(Stop {
        kind: ended.kind,
        message: format!("{}\nIt was paused because: {}", ended.message, stop.message),
        ..stop
    })
}

/// Signing in again has led away from the step's page, so this attempt ends. Setting `progress.start_over` and
/// `progress.session` has another begin.
pub async fn on_another_page(_visit: &Visit<'_>, _turn: &Turn, _progress: &mut Progress) -> Fault {
    Fault::new(
        FailureKind::SignedOut,
        "The session ended, and signing in led to another page than this step's.\nRun the scenario again.",
    )
}
