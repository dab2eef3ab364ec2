//! Judges what the application says to an action, at once and when it comes late.

use super::StepRun;
use super::rest::holds_on_an_empty_page;
use super::showing::as_found;
use crate::journal::FailureKind;
use crate::keywords::{Action, Navigate};
use crate::page::keep_looking;
use crate::page::{Acted, Answer, Cause, Control, Judged, Kind, Stop, Verdict, quoted};
use crate::syntax::text::{Occurrence, has_part, occurrence};

const SHOWED: &str = "The application showed an error:";

impl StepRun<'_> {
    /// The action is not taken if something has come since the last one that is not known to be harmless.
    pub(crate) async fn begin_action(&mut self) -> Result<(), Stop> {
        if let Some(late) = Box::pin(self.page.begin_action()).await? {
            Box::pin(self.require_harmless(late)).await.map_err(Stop::late)?;
            // What has been settled was the answer to the action before.
            self.page.note_begun();
        }
        self.facts.has_acted = true;
        Ok(())
    }

    /// Judges the step's last action, after which the page is watched for a late error.
    pub(crate) async fn judge_finally(&mut self) -> Result<(), Stop> {
        self.note_action();
        if self.step.expect_error.is_empty() {
            let mut answer = self.answer().await?;
            if answer.is_awaited() {
                self.page.note_passed();
                answer = Box::pin(self.page.late_answer(true)).await?.unwrap_or_default();
            }
            self.take_expected(&mut answer, self.next).await?;
            Box::pin(self.require_harmless(answer)).await?;
        } else {
            Box::pin(self.await_expected_errors()).await?;
        }
        self.page.note_passed();
        Ok(())
    }

    /// Judges an action that the step has more to add to.
    pub(crate) async fn judge(&mut self) -> Result<(), Stop> {
        self.note_action();
        let answer = self.answer().await?;
        Box::pin(self.require_harmless(answer)).await
    }

    async fn answer(&mut self) -> Result<Answer, Stop> {
        loop {
            let is_last = self.timer.is_spent();
            match Box::pin(self.page.answer()).await? {
                Some(answer) => return Ok(answer),
                None if is_last => return Err(Stop::new(FailureKind::NotActionable, "The page kept reloading.")),
                None => self.page.settle(&mut self.timer, Cause::Action).await?,
            }
        }
    }

    pub(crate) async fn require_harmless(&mut self, answer: Answer) -> Result<(), Stop> {
        self.page.note_settled(answer.known.iter().map(|known| known.text.as_str()));
        self.facts.known_messages.extend(answer.known.iter().cloned());
        if answer.is_refusal() {
            return Err(answer.as_stop(SHOWED));
        }
        let mut unknown = Vec::new();
        for message in answer.with(Verdict::Unknown) {
            match message.may_be_tooltip && Box::pin(self.page.follows_pointer(message.longest_line())).await? {
                true => self.page.note_settled([message.text.as_str()]),
                false => unknown.push(message),
            }
        }
        if unknown.is_empty() { Ok(()) } else { Box::pin(self.ask_about(&unknown)).await }
    }

    async fn await_expected_errors(&mut self) -> Result<(), Stop> {
        let Self { step, page, .. } = *self;
        keep_looking!(page, self.timer, |is_last| {
            let mut answer = self.answer().await?;
            let is_nameable = |message: &&Judged| {
                message.verdict == Verdict::Refusal || !(message.is_warning || message.claims_success)
            };
            let texts: Vec<_> = answer
                .messages
                .iter()
                .filter(is_nameable)
                .map(|message| &message.text)
                .chain(&answer.failure)
                .collect();
            let names = |text: &str, expected: &str| occurrence(text, expected).counts(step.whole_words);
            let Some(missing) =
                step.expect_error.iter().find(|expected| !texts.iter().any(|text| names(text, expected)))
            else {
                let is_named = |text: &str| step.expect_error.iter().any(|expected| names(text, expected));
                let found = texts.into_iter().filter(|text| is_named(text)).cloned().collect::<Vec<_>>().join("\n");
                self.facts.actual = Some(as_found(&found));
                self.remark(format!("the expected error appeared: {}", quoted(&found)));
                page.note_expected(&answer).await?;
                keep_further_errors(&mut answer, is_named);
                self.take_expected(&mut answer, self.next).await?;
                if answer.is_refusal() {
                    let stop = answer.as_stop("Beside the expected error, the application showed");
                    let cure = "If that is expected too, give `expect_error` a list with the words of each.";
                    return Err(Stop { message: format!("{}\n{cure}", stop.message), ..stop });
                }
                return self.require_harmless(answer).await;
            };
            let said = texts.iter().map(|text| text.as_str()).collect::<Vec<_>>().join("\n");
            self.facts.actual = Some(if said.is_empty() { "No error".into() } else { as_found(&said) });
            if is_last {
                return Err(unmet(&answer, missing, &occurrence(&said, missing)));
            }
        })
    }

    /// A step that changes windows sees the answer to the action before it.
    fn note_action(&self) {
        if !matches!(self.step.action, Action::SwitchWindow(_) | Action::CloseWindow(_)) {
            self.page.note_action(Acted {
                pressed: self.step.action.pressed(),
                typed: self.facts.value_used.as_deref(),
                is_entry: !matches!(self.step.action, Action::Hover(_)),
                expects_error: !self.step.expect_error.is_empty(),
            });
        }
    }

    /// A step that leaves the page would take a late error away unseen. Any other needs a page that is no error.
    pub(crate) async fn look_before_step(&mut self) -> Result<(), Stop> {
        match self.step.action {
            Action::Navigate(Navigate::Url(_)) | Action::Refresh(_) | Action::CloseWindow(_) => {
                self.look_late(true).await
            }
            Action::SwitchWindow(_) => self.look_late(false).await,
            _ => self.require_no_error_page().await,
        }
    }

    pub(crate) async fn require_no_error_page(&mut self) -> Result<(), Stop> {
        let mut doubts = self.page.require_no_error_page().await?;
        if holds_on_an_empty_page(&self.step.action) {
            doubts.messages.extend(self.page.failed_loads()?.messages);
        }
        self.take_expected(&mut doubts, if self.step.action.acts() { self.next } else { Some(self.step) }).await?;
        self.require_harmless(doubts).await
    }

    /// A link may take the page away before the last action has been sent, or answered.
    pub(super) async fn look_before_following(&mut self, control: &Control) -> Result<(), Stop> {
        match control.kind == Kind::Link && !self.facts.has_acted && !self.page.has_written() {
            true => Box::pin(self.look_late(true)).await,
            false => Ok(()),
        }
    }

    /// Ends every step. An action that follows looks for a late error itself, as it begins.
    pub(crate) async fn look_again(&mut self, result: Result<(), Stop>) -> Result<(), Stop> {
        use FailureKind::{CheckFailed, LabelMissing, NotActionable, Unreadable};
        let result = match result {
            Ok(()) if self.next.is_none() || !self.step.action.acts() => self.look_late(self.next.is_none()).await,
            Err(stop) if matches!(stop.kind, LabelMissing | NotActionable | CheckFailed | Unreadable) => {
                Err(Box::pin(self.with_cause(stop)).await)
            }
            result => result,
        };
        if result.is_err() {
            self.page.note_stopped();
        }
        // Once the step has acted, what comes late is the answer to the step itself.
        result.map_err(|stop| Stop {
            is_late: stop.is_late && !(self.facts.has_acted && self.step.action.acts()),
            ..stop
        })
    }

    /// An error is the likely cause of a label that is missing or covered, and of a check that fails.
    async fn with_cause(&mut self, stop: Stop) -> Stop {
        let late = self.page.late_answer(false).await.ok().flatten().filter(Answer::is_refusal);
        let cause = match late {
            Some(late) if stop.kind != FailureKind::CheckFailed => return late.as_stop(SHOWED).late(),
            Some(late) => late.as_stop(SHOWED).late(),
            None => match self.page.open_errors().await {
                Ok(open) if open.is_refusal() => open.as_stop("The likely cause is an error that is open:"),
                _ => return stop,
            },
        };
        let message = format!("{}\n{}", stop.message, cause.message);
        Stop { message, app_error: cause.app_error, is_late: cause.is_late, ..stop }
    }

    async fn look_late(&mut self, waits: bool) -> Result<(), Stop> {
        if waits {
            Box::pin(self.page.await_writes(&mut self.timer)).await?;
        }
        // Once a message has been settled, another may still be on its way.
        while let Some(mut late) = Box::pin(self.page.late_answer(waits)).await? {
            self.take_expected(&mut late, Some(self.step)).await?;
            self.take_expected(&mut late, self.next.filter(|_| !self.step.action.acts())).await?;
            Box::pin(self.require_harmless(late)).await.map_err(Stop::late)?;
        }
        Ok(())
    }
}

/// A refusal often comes as a summary with its details, and with a request that failed. Those are no further errors.
fn keep_further_errors(answer: &mut Answer, is_named: impl Fn(&str) -> bool) {
    let named: Vec<_> = answer.messages.iter().filter(|message| is_named(&message.text)).cloned().collect();
    let is_part_of_named = |message: &Judged| {
        named.iter().any(|one| has_part(&one.text, &message.body) || (one.is_summary && message.is_field_note))
    };
    answer.messages.retain(|message| !message.is_summary && !is_part_of_named(message));
    answer.failure = None;
}

fn unmet(answer: &Answer, expected: &str, found: &Occurrence) -> Stop {
    let wanted = format!("An error with {} was expected", quoted(expected));
    let warning = answer.messages.iter().find(|message| message.is_warning && has_part(&message.text, expected));
    let stop = match (&answer.failure, warning) {
        _ if answer.with(Verdict::Refusal).next().is_some() => {
            answer.as_stop(&format!("{wanted}, but the application showed"))
        }
        (Some(failure), _) => Stop::new(FailureKind::AppError, format!("{wanted}, and none appeared.\n{failure}")),
        (_, Some(_)) => Stop::check_failed(format!(
            "{wanted}, but the application marks that as a warning.\nCheck for it with a `verify` of `text_contains` instead."
        )),
        _ => Stop::check_failed(format!("{wanted}, and none appeared.")),
    };
    Stop { message: format!("{}{}", stop.message, found.advice()), ..stop }
}
