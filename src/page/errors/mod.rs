//! What an action has made the application say: on the screen, in a box of the browser's, or by a request's end.

mod boxes;
mod requests;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use super::bridge::{self, Circumstances, Findings, Refusal, unless_gone};
use super::travel::without_query;
use super::{Moment, Page, Stop, has_text};
use crate::browser::{Fault, Frame};
use crate::journal::FailureKind;

/// How long after an action has been judged a timer or a request may still be answering it.
const LATEST_ANSWER: Duration = Duration::from_secs(3);
/// Of each kind of text that is carried from one document to the next.
const MOST_CARRIED: usize = 100;
/// A page that shows more unclassed messages at once is showing content.
const MOST_FLAGGED: usize = 3;

/// What the scenario has met so far, which a new document does not know.
#[derive(Default)]
pub(super) struct Heard {
    /// The address and status of each window's document when the last action in it began.
    answers_before: HashMap<String, (String, u64)>,
    standing: Vec<String>,
    refusals: Vec<Refusal>,
    typed: Vec<String>,
    /// The label or key that the last action pressed.
    pressed: Option<String>,
    stage: Stage,
    /// Requests that failed while a page opened, and so fail whatever is done in it.
    failing_anyway: HashSet<String>,
    flagged: Vec<String>,
    /// How many of `flagged` a step has been given.
    reported: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// A page has been opened by its address, and what it shows is no answer to anything.
    #[default]
    Opened,
    Acting,
    /// The action passed then, and an error may yet follow.
    Passed(Instant),
    /// It was refused or it stopped, and whatever follows is part of that.
    Over,
}

/// The application's answer to the last action, so far.
#[derive(Default)]
pub struct Answer {
    /// In the application's own words.
    pub errors: Vec<String>,
    /// A sentence about a request that ended badly.
    pub failure: Option<String>,
    /// Messages that may be errors, and are if the step expects them.
    pub unclear: Vec<String>,
    warnings: Vec<String>,
    /// A timer that an action set going has yet to run.
    may_come_late: bool,
}

impl Answer {
    pub fn is_refusal(&self) -> bool {
        !self.errors.is_empty() || self.failure.is_some()
    }

    /// Every text that `expect_error` may name.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.errors.iter().chain(&self.failure).chain(&self.unclear)
    }

    /// `opening` is the start of a sentence that the application's words end.
    pub fn as_stop(&self, opening: &str) -> Stop {
        let said = Some(self.errors.join("\n")).filter(|said| !said.is_empty());
        let shown = said.as_ref().map(|said| format!("{opening} {}", crate::page::quoted(said)));
        let lines: Vec<_> = shown.into_iter().chain(self.failure.clone()).collect();
        Stop { app_error: said, ..Stop::new(FailureKind::AppError, lines.join("\n")) }
    }

    pub fn as_late_stop(&self) -> Stop {
        let stop = self.as_stop("The application showed an error:");
        Stop { message: format!("{}\nIt came late, so an earlier step may be its cause.", stop.message), ..stop }
    }
}

impl Answer {
    /// Whether a check for these words expects the error. "Order" is in "The order could not be sent", and does not.
    pub fn is_meant_by(&self, words: &str) -> bool {
        let is_its_core = |error: &str| {
            let rest = error.to_lowercase().replacen(&words.to_lowercase(), " ", 1);
            2 * words.len() >= error.len() && !boxes::refuses(&rest, None)
        };
        self.errors.iter().any(|error| has_text(error, words) && (boxes::refuses(words, None) || is_its_core(error)))
    }
}

impl Page {
    /// Errors, requests and timers from now on are the coming action's. It is not taken if an error has come since
    /// the last one passed.
    pub async fn begin_action(&self) -> Result<(), Stop> {
        let window = self.window()?;
        let stage = self.memory().heard.stage;
        let late = matches!(stage, Stage::Passed(_)).then(|| self.circumstances(&window));
        let mut beginnings = Vec::new();
        if window.dialog().is_none() {
            beginnings = unless_gone(self.ask_all(bridge::begin_action(late.as_ref())).await)?.unwrap_or_default();
        }
        // `selftest/bench/idle` reads this line.
        tracing::debug!(idle_ms = beginnings.iter().map(|one| one.idle_ms).min(), "an action begins");
        let (findings, standing): (Vec<_>, Vec<_>) = beginnings.into_iter().map(|one| (one.late, one.standing)).unzip();
        if late.is_some() {
            let answer = self.answer_from(&window, findings.into_iter().flatten().collect()).await?;
            if answer.is_refusal() {
                return Err(answer.as_late_stop());
            }
            self.flag(&answer);
        }
        let exchanges = self.context.exchanges();
        self.context.action_begins();
        let heard = &mut self.memory().heard;
        if stage == Stage::Opened {
            heard.failing_anyway.extend(exchanges.iter().filter_map(requests::failure_of));
        }
        if stage != Stage::Over {
            standing.into_iter().flatten().for_each(|key| carry(&mut heard.standing, key));
        }
        heard.answers_before.extend(window.answer().ok().map(|status| (window.id.clone(), (window.url(), status))));
        heard.flagged.drain(..std::mem::take(&mut heard.reported));
        heard.stage = Stage::Acting;
        Ok(())
    }

    pub(super) fn begin_opening(&self, window: &Frame) {
        self.context.action_begins();
        let heard = &mut self.memory().heard;
        heard.answers_before.remove(&window.id);
        (heard.stage, heard.pressed) = (Stage::Opened, None);
    }

    /// `pressed` is absent for an action that fills, picks or hovers.
    pub fn note_action(&self, pressed: Option<String>, typed: Option<&str>) {
        let heard = &mut self.memory().heard;
        heard.pressed = pressed;
        // Only words that could be taken for a complaint matter, and each call carries them to the page.
        if let Some(typed) =
            typed.filter(|typed| typed.len() < 1000 && typed.trim().contains(|c: char| !c.is_ascii_digit()))
        {
            carry(&mut heard.typed, typed.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }

    /// Absent if a document changed while it was being read. A page that a box has frozen shows nothing new.
    pub async fn answer(&self) -> Result<Option<Answer>, Stop> {
        self.require_reached()?;
        let window = self.window()?;
        let findings = match self.ask_all(bridge::new_messages(&self.circumstances(&window))).await {
            Err(Fault::Dialog(_)) => Some(Vec::new()),
            findings => unless_gone(findings)?,
        };
        match findings {
            Some(findings) => self.answer_from(&window, findings).await.map(Some),
            None => Ok(None),
        }
    }

    /// The action has passed. What could not be classed is flagged, and the page is watched for a late error.
    pub fn note_passed(&self, answer: &Answer) {
        self.flag(answer);
        self.memory().heard.stage = Stage::Passed(Instant::now());
    }

    /// The scenario goes on after this refusal, which is not reported again unless it is made again.
    pub async fn note_expected(&self, answer: &Answer) -> Result<(), Stop> {
        self.context.forget_exchanges();
        let window = self.window()?;
        if window.dialog().is_none() {
            unless_gone(self.ask_all(bridge::begin_action(None)).await)?;
        }
        let heard = &mut self.memory().heard;
        for text in &answer.errors {
            heard.refusals.retain(|refusal| refusal.text != *text);
            carry(&mut heard.refusals, Refusal { text: text.clone(), pressed: heard.pressed.clone() });
        }
        heard.answers_before.extend(window.answer().ok().map(|status| (window.id.clone(), (window.url(), status))));
        heard.stage = Stage::Over;
        Ok(())
    }

    /// What a person then does in the page, to sign in or to repair, is no answer to the last action.
    pub fn note_stopped(&self) {
        self.memory().heard.stage = Stage::Over;
    }

    /// The refusal that has come since the last action passed, if one has. With `waits`, timers and requests that
    /// the scenario set going are given time to end first.
    pub async fn late_refusal(&self, waits: bool) -> Result<Option<Answer>, Stop> {
        let Stage::Passed(passed) = self.memory().heard.stage else { return Ok(None) };
        loop {
            let is_last = !waits || passed.elapsed() > LATEST_ANSWER;
            let was_quiet = self.is_quiet();
            let answer = self.answer().await?;
            let is_frozen = self.window()?.dialog().is_some();
            let is_over = answer.as_ref().is_some_and(|answer| !answer.may_come_late) && was_quiet && self.is_quiet();
            match answer {
                Some(answer) if answer.is_refusal() => return Ok(Some(answer)),
                Some(answer) => self.flag(&answer),
                None => {}
            }
            if is_last || is_over || is_frozen {
                return Ok(None);
            }
            self.next_change().await;
        }
    }

    /// The messages that could not be classed, each once.
    pub fn take_unclassed(&self) -> Vec<String> {
        let heard = &mut self.memory().heard;
        heard.flagged[std::mem::replace(&mut heard.reported, heard.flagged.len())..].to_vec()
    }

    pub fn flag(&self, answer: &Answer) {
        let flagged = &mut self.memory().heard.flagged;
        for text in answer.unclear.iter().chain(&answer.warnings) {
            if flagged.len() < MOST_FLAGGED && !flagged.contains(text) {
                flagged.push(text.clone());
            }
        }
    }

    fn circumstances(&self, window: &Frame) -> Circumstances {
        let (requests, has_bad_status) = (self.requests_of_action(window), self.bad_status(window).is_some());
        let heard = &self.memory().heard;
        Circumstances {
            pressed: heard.pressed.clone(),
            has_written: requests.has_written,
            has_posted: requests.has_posted,
            has_failed: has_bad_status || requests.refused.is_some() || requests.has_failed_reading,
            standing: if heard.stage == Stage::Opened { Vec::new() } else { heard.standing.clone() },
            refusals: heard.refusals.clone(),
            typed: heard.typed.clone(),
        }
    }

    fn requests_of_action(&self, window: &Frame) -> requests::Summary {
        let mut exchanges = self.context.exchanges();
        let heard = &self.memory().heard;
        if let Stage::Passed(passed) = heard.stage {
            exchanges.retain(|exchange| exchange.started < passed + LATEST_ANSWER);
        }
        requests::summarise(&exchanges, &window.url(), heard.pressed.is_some(), &heard.failing_anyway)
    }

    /// The status of a new document that tells of an error. 401 and 407 ask for a sign-in.
    fn bad_status(&self, window: &Frame) -> Option<u64> {
        let status = window.answer().ok().filter(|status| *status >= 400 && !matches!(status, 401 | 407))?;
        (self.memory().heard.answers_before.get(&window.id) != Some(&(window.url(), status))).then_some(status)
    }

    async fn answer_from(&self, window: &Frame, frames: Vec<Findings>) -> Result<Answer, Stop> {
        let (mut answer, mut gists) = (Answer::default(), Vec::new());
        let (mut has_succeeded, mut asks) = (false, false);
        for findings in frames {
            answer.errors.extend(findings.errors);
            answer.unclear.extend(findings.unclear);
            answer.warnings.extend(findings.warnings);
            answer.may_come_late |= findings.may_answer_late;
            gists.extend(Some(findings.gist).filter(|gist| !gist.is_empty()));
            (has_succeeded, asks) = (has_succeeded || findings.has_succeeded, asks || findings.asks);
        }
        let alert = window.dialog().filter(|dialog| dialog.kind == "alert").map(|dialog| dialog.message);
        let pressed = self.memory().heard.pressed.clone();
        answer.errors.extend(alert.filter(|said| boxes::refuses(said, pressed.as_deref())));

        let requests = self.requests_of_action(window);
        answer.warnings.extend(requests.doubtful);
        // A question may be how the server's answer is put to the person, and a success may have had a side errand.
        match requests.refused {
            Some(refused) if asks || (has_succeeded && requests.has_written_well) => answer.warnings.push(refused),
            refused => answer.failure = refused,
        }
        if let Some(status) = self.bad_status(window) {
            answer.failure =
                Some(format!("The server answered {} with status {status}.", without_query(&window.url())));
        }
        if answer.failure.is_some() && answer.errors.is_empty() {
            // A session that has ended is told apart, since signing in again may save the run.
            match unless_gone(self.is_sign_in_page(Moment::BeforeStep).await)? {
                Some(true) => answer.failure = None,
                _ => answer.errors = gists,
            }
        } else {
            answer.unclear.extend(gists.into_iter().filter(|_| answer.failure.is_some()));
        }
        Ok(answer)
    }
}

fn carry<T: PartialEq>(carried: &mut Vec<T>, one: T) {
    if !carried.contains(&one) {
        carried.push(one);
        carried.drain(..carried.len().saturating_sub(MOST_CARRIED));
    }
}

impl Page {
    /// Whether the text has an error in it that an earlier step expected.
    pub(super) fn holds_known_refusal(&self, text: &str) -> bool {
        self.memory().heard.refusals.iter().any(|refusal| has_text(text, &refusal.text))
    }

    /// Of what one of the browser's own boxes says.
    pub fn is_refusal(&self, said: &str) -> bool {
        self.holds_known_refusal(said) || boxes::refuses(said, None)
    }
}
