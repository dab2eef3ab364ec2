//! Gives a step what only its worker has: the journal and the fixture for a long wait, and a person for a step by hand.

use futures::future::BoxFuture;

use super::pause;
use super::window::ScenarioWindow;
use crate::assist::{by_hand, dismiss, unknown_message};
use crate::journal::{self, Activity, FailureKind, Meaning, PauseReason, Paused};
use crate::keywords::{PersonsAnswer, Question, Watcher};
use crate::page::{Stop, quoted};
use crate::reason::Reason;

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

    fn probe(&self) -> BoxFuture<'_, Result<String, Reason>> {
        Box::pin(async {
            let sandbox = self.window.attempt.sandbox.as_ref().ok_or("the blueprint names no fixture")?;
            sandbox.activity().await.map_err(Reason::new)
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
            Ok(PersonsAnswer { is_done, who: self.who(), note })
        })
    }

    fn ask_about<'a>(&'a self, question: Question<'a>) -> BoxFuture<'a, Result<Option<(Meaning, String)>, Stop>> {
        Box::pin(async move {
            let ScenarioWindow { attempt, page, .. } = self.window;
            if !attempt.assisted() {
                return Ok(None);
            }
            let heading = pause::heading(self.window, (self.step, self.steps), "a message");
            let pause = Paused {
                step: Some(self.step),
                reason: PauseReason::Message,
                failure_kind: Some(FailureKind::UnknownMessage),
                message: format!("Is this a refusal? {}", quoted(&question.message)),
                ..Paused::default()
            };
            let left = page.step_aside_if_frozen().await?;
            let answer = attempt.pause(pause, Box::pin(unknown_message::ask(page, &heading, &question))).await;
            dismiss(page).await;
            page.return_to(left).await;
            Ok(answer??.map(|meaning| (meaning, self.who())))
        })
    }
}

impl StepWatcher<'_> {
    fn who(&self) -> String {
        let name = self.window.attempt.shared.settings.tester_name.clone();
        name.or_else(|| whoami::fallible::username().ok()).unwrap_or_default()
    }
}
