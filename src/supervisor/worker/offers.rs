//! Offers a paused step the repair that another scenario has made to it.

use std::convert::Infallible;

use tokio::sync::watch;

use super::context::AttemptContext;
use super::progress::Progress;
use super::turn::Turn;
use crate::assist::repair::{Offer, in_words};
use crate::keywords::{Action, Navigate, Reached, Step};
use crate::supervisor::protocol::Event;
use crate::syntax::Variables;

/// The step's replacement, if a repair changed it. A new menu path must go on from the parts already done.
fn repaired(attempt: &AttemptContext<'_>, step: &Step, reached: Reached) -> Option<Vec<Step>> {
    let now = attempt.shared.repairs.follow(step);
    let is_same = matches!(&now[..], [only] if only == step && only.scope() == step.scope());
    let has_same_start = match reached {
        Reached::Part(done @ 1..) => now.first().and_then(path_of).is_some_and(|path| {
            path.len() > done && path_of(step).is_some_and(|was| was.get(..done) == path.get(..done))
        }),
        _ => true,
    };
    (!is_same && has_same_start).then_some(now)
}

fn path_of(step: &Step) -> Option<&[String]> {
    if let Action::Navigate(Navigate::Path(path)) = &step.action { Some(path) } else { None }
}

/// Keeps `offers` up to date for as long as the pause lasts.
pub(crate) async fn watch(
    attempt: &AttemptContext<'_>,
    (step, reached): (&Step, Reached),
    variables: &Variables,
    offers: watch::Sender<Option<Offer>>,
) -> Infallible {
    let mut log = attempt.shared.repairs.subscribe();
    let mut go_on = log.borrow().go_on;
    loop {
        let is_told_to_go_on = std::mem::replace(&mut go_on, log.borrow_and_update().go_on) != go_on;
        if let Some(now) = repaired(attempt, step, reached) {
            let words = now
                .iter()
                .map(|step| in_words(&variables.as_known(step)))
                .reduce(|one, next| format!("{one}, then {next}"));
            offers.send_replace(Some(Offer { words: words.unwrap_or_else(|| "removed".to_owned()), is_told_to_go_on }));
            attempt.outbox.live(Event::RepairOffered { scenario: attempt.name().to_owned() });
        }
        if log.changed().await.is_err() {
            return std::future::pending().await;
        }
    }
}

/// The first of the repaired steps takes this turn, and any others follow it.
pub(crate) fn take(attempt: &AttemptContext<'_>, turn: &mut Turn, reached: Reached, progress: &mut Progress) {
    let Some(mut now) = repaired(attempt, &turn.step, reached) else { return };
    let after = turn.record.step_index;
    progress.steps.splice(after..after, now.split_off(now.len().min(1)));
    turn.to_run = now.first().cloned();
    if let (Some(Step { action: Action::Navigate(Navigate::Path(path)), .. }), Reached::Part(done)) =
        (&mut turn.to_run, reached)
    {
        path.drain(..done);
    }
    (turn.now, turn.written, turn.is_by_hand) = (now, 0, false);
    turn.note_repair(None);
    turn.step = turn.now.first().unwrap_or(&turn.step).clone();
}
