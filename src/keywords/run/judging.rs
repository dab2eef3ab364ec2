//! Judges what the application says to an action, at once and when it comes late.

use super::StepRun;
use super::showing::as_found;
use crate::journal::FailureKind;
use crate::keywords::{Action, Condition, Navigate, Verify, Visibility, WaitFor};
use crate::page::{Answer, Cause, Stop, has_text, quoted};

impl StepRun<'_> {
    /// Judges the step's last action, after which the page is watched for a late error.
    pub(crate) async fn judge_finally(&mut self) -> Result<(), Stop> {
        if let Some(answer) = self.await_answer(self.step.expect_error.as_deref()).await? {
            self.page.note_passed(&answer);
        }
        Ok(())
    }

    /// Judges an action that the step has more to add to, or a page that it opened.
    pub(crate) async fn judge(&mut self, expected: Option<&str>) -> Result<(), Stop> {
        if let Some(answer) = self.await_answer(expected).await? {
            self.page.flag(&answer);
        }
        Ok(())
    }

    /// Absent if it was the expected error.
    async fn await_answer(&mut self, expected: Option<&str>) -> Result<Option<Answer>, Stop> {
        self.note_action();
        loop {
            let is_last = self.timer.is_spent();
            let answer = match Box::pin(self.page.answer()).await? {
                Some(answer) => answer,
                None if is_last => return Err(Stop::new(FailureKind::NotActionable, "The page kept reloading.")),
                None => {
                    self.page.settle(&mut self.timer, Cause::Action).await?;
                    continue;
                }
            };
            let Some(expected) = expected else {
                if answer.is_refusal() {
                    return Err(answer.as_stop("The application showed an error:"));
                }
                return Ok(Some(answer));
            };
            let boxed = self.page.window()?.dialog().map(|dialog| dialog.message);
            if let Some(error) = answer.texts().chain(&boxed).find(|error| has_text(error, expected)) {
                self.facts.actual = Some(as_found(error));
                self.remark(format!("the expected error appeared: {}", quoted(error)));
                return self.page.note_expected(&answer).await.map(|()| None);
            }
            let said = answer.errors.iter().chain(&answer.failure).cloned().collect::<Vec<_>>().join("\n");
            self.facts.actual = Some(if said.is_empty() { "No error".into() } else { as_found(&said) });
            let wanted = format!("An error with {} was expected", quoted(expected));
            if is_last && !answer.errors.is_empty() {
                return Err(answer.as_stop(&format!("{wanted}, but the application showed")));
            } else if is_last {
                return Err(match answer.failure {
                    Some(failure) => {
                        Stop::new(FailureKind::AppError, format!("{wanted}, and none appeared.\n{failure}"))
                    }
                    None => Stop::check_failed(format!("{wanted}, and none appeared.")),
                });
            }
            self.page.next_change().await;
        }
    }

    /// A step that changes windows sees the answer to the action before it.
    fn note_action(&self) {
        if !matches!(self.step.action, Action::SwitchWindow(_) | Action::CloseWindow(_)) {
            self.page.note_action(self.step.action.pressed(), self.facts.value_used.as_deref());
        }
    }

    /// A step that leaves the page would take a late error away unseen.
    pub(crate) async fn look_before_leaving(&mut self) -> Result<(), Stop> {
        match self.step.action {
            Action::Navigate(Navigate::Url(_)) | Action::Refresh(_) | Action::CloseWindow(_) => {
                self.look_late(true).await
            }
            Action::SwitchWindow(_) => self.look_late(false).await,
            _ => Ok(()),
        }
    }

    /// Ends every step. An action that follows looks for a late error itself, as it begins.
    pub(crate) async fn look_again(&mut self, result: Result<(), Stop>) -> Result<(), Stop> {
        use FailureKind::{CheckFailed, LabelMissing, NotActionable};
        let result = match result {
            Ok(()) if self.next.is_none() || !self.step.action.acts() => self.look_late(self.next.is_none()).await,
            // A late error is the likely cause of a label that is missing or covered.
            Err(stop) if matches!(stop.kind, LabelMissing | NotActionable) => match self.page.late_refusal(false).await
            {
                Ok(Some(late)) => Err(late.as_late_stop()),
                _ => Err(stop),
            },
            Err(stop) if stop.kind == CheckFailed => match self.page.late_refusal(false).await {
                Ok(Some(late)) => {
                    let late = late.as_late_stop();
                    Err(Stop {
                        message: format!("{}\n{}", stop.message, late.message),
                        app_error: late.app_error,
                        ..stop
                    })
                }
                _ => Err(stop),
            },
            result => result,
        };
        if result.is_err() {
            self.page.note_stopped();
        }
        self.facts.unclassed_messages.extend(self.page.take_unclassed());
        result
    }

    async fn look_late(&mut self, waits: bool) -> Result<(), Stop> {
        let Some(late) = self.page.late_refusal(waits).await? else { return Ok(()) };
        // A step that looks for the error's own words expects it.
        match &self.step.action {
            Action::Verify(Verify::TextContains(text))
            | Action::WaitFor(WaitFor { until: Condition::Text { text, state: Visibility::Visible }, .. })
                if late.is_meant_by(text) =>
            {
                self.page.note_expected(&late).await
            }
            _ => Err(late.as_late_stop()),
        }
    }
}
