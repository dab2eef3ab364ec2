//! Gives a step what only its worker has: the journal and the fixture for a long wait, and a person for a step by hand.

use futures::future::BoxFuture;

use super::pause;
use super::window::ScenarioWindow;
use crate::assist::{by_hand, dismiss};
use crate::journal::{self, Activity, PauseReason, Paused};
use crate::keywords::{PersonsAnswer, Watcher};
use crate::page::Stop;

pub(crate) struct StepWatcher<'a> {
    pub window: &'a ScenarioWindow<'a>,
    /// From 1, of `steps`.
    pub step: usize,
    pub steps: usize,
}

impl Watcher for StepWatcher<'_> {
    fn sampled(&self, sample: Activity) {
        let attempt = self.window.attempt;
        let sample = Activity { scenario: attempt.name().to_owned(), step: self.step, ..sample };
        attempt.outbox.journal(journal::Event::Activity(sample));
    }

    fn probe(&self) -> BoxFuture<'_, Result<String, String>> {
        Box::pin(async {
            self.window.attempt.sandbox.as_ref().ok_or("the blueprint names no fixture")?.activity().await
        })
    }

    fn ask_person<'a>(&'a self, task: &'a str) -> BoxFuture<'a, Result<PersonsAnswer, Stop>> {
        Box::pin(async move {
            let ScenarioWindow { attempt, page, .. } = self.window;
            if !attempt.assisted() {
                return Err(PersonsAnswer::nobody_there());
            }
            let heading = pause::heading(self.window, (self.step, self.steps), "by hand");
            let pause = Paused {
                step: Some(self.step),
                reason: PauseReason::ByHand,
                message: task.to_owned(),
                ..Paused::default()
            };
            let answer = attempt.pause(pause, Box::pin(by_hand::ask(page, &heading, task))).await;
            dismiss(page).await;
            let (is_done, note) = answer??;
            let who = attempt.shared.settings.tester_name.clone().or_else(|| whoami::fallible::username().ok());
            Ok(PersonsAnswer { is_done, who: who.unwrap_or_default(), note })
        })
    }
}
