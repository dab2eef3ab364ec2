//! What an action has made the application say: on the screen, in a box of the browser's, or by a request's end.

mod answer;
mod judging;
mod requests;
mod settled;
mod shown;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use self::answer::Answer;
pub(super) use self::requests::is_incidental;
use self::settled::Settled;
use super::bridge::{Watched, unless_gone};
use super::{Judged, Page, Stop, WaitTimer};
use crate::browser::{Fault, Frame};
use crate::page::keep_looking;
use crate::screen::Screen;
use crate::screen::messages::{Action, Findings, Mark, MarkKind, Message, Refusal};
use crate::syntax::text::{has_part, tidy};

/// How long after an action has been judged a timer or a request may still be answering it.
const LATEST_ANSWER: Duration = Duration::from_secs(3);
/// Of each kind of text that is carried from one document to the next.
const MOST_CARRIED: usize = 100;
/// A press may be followed by a question or two before the application says how it went.
const MOST_PRESSES: usize = 3;

/// What the scenario has met so far, which a new document does not know.
#[derive(Default)]
pub(super) struct Heard {
    /// The address and status of each window's document when the last action in it began.
    answers_before: HashMap<String, (String, u64)>,
    banners: Vec<String>,
    refusals: Vec<Refusal>,
    typed: Vec<String>,
    /// The label or key that the last action pressed.
    pressed: Option<String>,
    stage: Stage,
    /// Requests that failed while a page opened, and so fail whatever is done in it.
    failing_anyway: HashSet<u64>,
    /// The labels of the latest presses.
    presses: Vec<String>,
    /// The step has `expect_error`, so any new words may be the error.
    expects_error: bool,
    is_entry: bool,
    settled: Settled,
    /// What each frame showed when the last action in it began.
    screens_before: HashMap<String, Arc<Screen>>,
    /// The messages since then that may have gone again.
    glimpsed: Vec<Message>,
    /// The page that was opened by its address has been seen not to be an error.
    is_page_checked: bool,
}

/// What a step has just done.
pub(crate) struct Acted<'a> {
    /// The label or key, unless it filled, picked or hovered.
    pub pressed: Option<String>,
    pub typed: Option<&'a str>,
    pub is_entry: bool,
    pub expects_error: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// A page has been opened by its address, and what it shows is no answer to anything.
    #[default]
    Opened,
    Acting,
    /// The action passed then, and an error may yet follow.
    Passed(Instant),
    /// It stopped, and whatever follows is part of that.
    Over,
}

impl Page {
    /// Errors, requests and timers from now on are the coming action's. Gives what has come since the last one passed.
    pub async fn begin_action(&self) -> Result<Option<Answer>, Stop> {
        let window = self.window()?;
        let stage = self.memory().heard.stage;
        let circumstances = matches!(stage, Stage::Passed(_)).then(|| self.circumstances(&window));
        let watched = match window.dialog() {
            None => unless_gone(self.watch_all(true).await)?.unwrap_or_default(),
            Some(_) => Vec::new(),
        };
        // `selftest/bench/idle` reads this line.
        tracing::debug!(idle_ms = watched.iter().map(|(.., it)| it.idle_ms).min(), "an action begins");
        let late = match circumstances {
            Some(action) => Some(self.answer_from(&window, self.findings_in(&watched, &action)).await?)
                .filter(|late| !late.is_empty()),
            None => None,
        };
        let (exchanges, settled) = (self.context.exchanges(), self.settled());
        {
            let heard = &mut self.memory().heard;
            if stage == Stage::Opened {
                heard
                    .failing_anyway
                    .extend(exchanges.iter().filter(|one| requests::failure_of(one).is_some()).map(|one| one.likeness));
            }

            let is_news = |key: &String| settled.iter().any(|text| has_part(key, text));
            let banners: Vec<_> =
                watched.iter().flat_map(|(_, screen, _)| screen.banners()).filter(|key| !is_news(key)).collect();
            if stage != Stage::Over {
                banners.into_iter().for_each(|key| carry(&mut heard.banners, key));
            }
            heard.answers_before.extend(window.answer().ok().map(|status| (window.id.clone(), (window.url(), status))));
        }
        self.note_screens_before(watched);
        self.note_begun();
        Ok(late)
    }

    fn note_screens_before(&self, watched: Vec<(Frame, Arc<Screen>, Watched)>) {
        let frames = self.context.frames();
        let heard = &mut self.memory().heard;
        heard.screens_before.retain(|id, _| frames.iter().any(|frame| frame.id == *id));
        heard.screens_before.extend(watched.into_iter().map(|(frame, screen, _)| (frame.id, screen)));
        heard.glimpsed.clear();
    }

    pub(super) fn screen_before(&self, frame: &Frame) -> Option<Arc<Screen>> {
        self.memory().heard.screens_before.get(&frame.id).cloned()
    }

    fn findings_in(&self, watched: &[(Frame, Arc<Screen>, Watched)], action: &Action) -> Vec<Findings> {
        let in_frame = |(frame, screen, watched): &(Frame, Arc<Screen>, Watched)| {
            let mut findings = screen.findings(self.screen_before(frame).as_deref(), action);
            let bubble = Mark { kind: MarkKind::Invalid, name: String::new(), note: watched.bubble.clone() };
            findings.marks.extend(Some(bubble).filter(|bubble| !bubble.note.is_empty()));
            Findings { may_answer_late: watched.may_answer_late, ..findings }
        };
        watched.iter().map(in_frame).collect()
    }

    /// Takes the snapshots that a document made when something came that might not last.
    pub(super) fn note_glimpses(&self, snapshots: &[String]) {
        for screen in snapshots.iter().filter_map(|snapshot| Screen::parse(snapshot).ok()) {
            let heard = &mut self.memory().heard;
            let before = heard.screens_before.values().find(|before| before.document == screen.document);
            for message in before.map(|before| screen.brief_messages(before)).unwrap_or_default() {
                heard.glimpsed.retain(|known| known.text != message.text);
                heard.glimpsed.push(message);
            }
        }
    }

    /// The texts of the toasts that have come since the last action began.
    pub(crate) fn glimpsed_texts(&self) -> Vec<String> {
        self.memory().heard.glimpsed.iter().map(|message| message.text.clone()).collect()
    }

    pub(crate) fn note_begun(&self) {
        self.context.action_begins();
        let window = self.window_id();
        let heard = &mut self.memory().heard;
        heard.settled.begin_in(&window);
        heard.stage = Stage::Acting;
    }

    pub(super) fn begin_opening(&self, window: &Frame) {
        self.context.action_begins();
        let heard = &mut self.memory().heard;
        heard.answers_before.remove(&window.id);
        heard.glimpsed.clear();
        heard.settled.begin_in(&window.id);
        (heard.stage, heard.pressed, heard.is_page_checked) = (Stage::Opened, None, false);
    }

    pub(crate) fn note_action(&self, Acted { pressed, typed, is_entry, expects_error }: Acted) {
        let heard = &mut self.memory().heard;
        if pressed.is_some() && pressed.as_ref() != heard.presses.last() {
            heard.presses.extend(pressed.clone());
            heard.presses.drain(..heard.presses.len().saturating_sub(MOST_PRESSES));
        }
        // Only words could be taken for a complaint.
        let is_worded = |typed: &&str| typed.len() < 1000 && typed.contains(char::is_alphabetic);
        if let Some(typed) = typed.filter(is_worded).filter(|typed| Some(*typed) != pressed.as_deref()) {
            carry(&mut heard.typed, tidy(typed));
        }
        (heard.pressed, heard.is_entry, heard.expects_error) = (pressed, is_entry, expects_error);
    }

    /// Signing out may ask whether you are sure.
    pub(crate) fn is_signing_out(&self) -> bool {
        self.memory().heard.presses.iter().rev().take(2).any(|label| self.oracle.is_about_signing_out(label))
    }

    fn last_press(&self) -> Option<String> {
        self.memory().heard.pressed.clone()
    }

    /// What the scenario has typed or picked, but for passwords.
    pub(crate) fn entered_values(&self) -> Vec<String> {
        self.memory().heard.typed.clone()
    }

    /// Absent if a document changed while it was being read. A page that a box has frozen shows nothing new.
    pub async fn answer(&self) -> Result<Option<Answer>, Stop> {
        self.require_reached()?;
        let window = self.window()?;
        let action = self.circumstances(&window);
        let findings = match self.watch_all(false).await {
            Err(Fault::Dialog(_)) => Some(Vec::new()),
            watched => unless_gone(watched)?.map(|watched| self.findings_in(&watched, &action)),
        };
        match findings {
            Some(findings) => self.answer_from(&window, findings).await.map(Some),
            None => Ok(None),
        }
    }

    /// The page is now watched for a late error.
    pub fn note_passed(&self) {
        let heard = &mut self.memory().heard;
        if !matches!(heard.stage, Stage::Passed(_)) {
            heard.stage = Stage::Passed(Instant::now());
        }
    }

    /// These messages are not reported again until the next action.
    pub(crate) fn note_settled<'a>(&self, texts: impl IntoIterator<Item = &'a str>) {
        let window = self.window_id();
        self.memory().heard.settled.add(&window, texts.into_iter().map(str::to_owned));
    }

    fn settled(&self) -> Vec<String> {
        let window = self.window_id();
        self.memory().heard.settled.in_window(&window)
    }

    fn window_id(&self) -> String {
        self.window().map(|window| window.id).unwrap_or_default()
    }

    /// The scenario goes on after this refusal, which is not reported again unless it is made again.
    pub async fn note_expected(&self, answer: &Answer) -> Result<(), Stop> {
        self.context.forget_exchanges();
        let window = self.window()?;
        if window.dialog().is_none() {
            self.note_screens_before(unless_gone(self.watch_all(true).await)?.unwrap_or_default());
        }
        let heard = &mut self.memory().heard;
        for Judged { text, .. } in &answer.messages {
            heard.refusals.retain(|refusal| refusal.text != *text);
            carry(&mut heard.refusals, Refusal { text: text.clone(), pressed: heard.pressed.clone() });
            heard.settled.add(&window.id, [text.clone(), answer::still_showing(text)]);
        }
        heard.is_page_checked = true;
        heard.answers_before.extend(window.answer().ok().map(|status| (window.id.clone(), (window.url(), status))));
        Ok(())
    }

    /// What a person then does in the page, to sign in or to repair, is no answer to the last action.
    pub fn note_stopped(&self) {
        self.memory().heard.stage = Stage::Over;
    }

    /// What has come since the last action passed, if anything has. With `waits`, timers and requests that the
    /// scenario started are given time to end first.
    pub async fn late_answer(&self, waits: bool) -> Result<Option<Answer>, Stop> {
        let Stage::Passed(passed) = self.memory().heard.stage else { return Ok(None) };
        let mut timer = WaitTimer::new(&self.settings, None);
        timer.restart(if waits { LATEST_ANSWER.saturating_sub(passed.elapsed()) } else { Duration::ZERO });
        keep_looking!(self, timer, |is_last| {
            let was_quiet = self.is_quiet();
            let answer = self.answer().await?;
            let is_frozen = self.window()?.dialog().is_some();
            let is_over = answer.as_ref().is_some_and(|answer| !answer.may_come_late) && was_quiet && self.is_quiet();
            let answer = answer.filter(|answer| !answer.is_empty());
            if answer.is_some() || is_last || is_over || is_frozen {
                return Ok(answer);
            }
        })
    }

    /// Whether the last action has sent the server something.
    pub(crate) fn has_written(&self) -> bool {
        self.window().is_ok_and(|window| self.requests_of_action(&window).has_written)
    }

    fn circumstances(&self, window: &Frame) -> Action {
        let (requests, has_bad_status) = (self.requests_of_action(window), self.bad_status(window).is_some());
        let heard = &self.memory().heard;
        Action {
            pressed: heard.pressed.clone(),
            has_written: requests.has_written,
            has_posted: requests.has_posted,
            has_failed: has_bad_status || requests.refused.is_some() || requests.has_failed_reading,
            expects_error: heard.expects_error,
            banners: if heard.stage == Stage::Opened { Vec::new() } else { heard.banners.clone() },
            refusals: heard.refusals.clone(),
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

    /// The status of a new document that tells of an error.
    fn bad_status(&self, window: &Frame) -> Option<u64> {
        let status = window.answer().ok().filter(|status| *status >= 400 && !window.wants_password())?;
        (self.memory().heard.answers_before.get(&window.id) != Some(&(window.url(), status))).then_some(status)
    }
}

fn carry<T: PartialEq>(carried: &mut Vec<T>, one: T) {
    if !carried.contains(&one) {
        carried.push(one);
        carried.drain(..carried.len().saturating_sub(MOST_CARRIED));
    }
}
