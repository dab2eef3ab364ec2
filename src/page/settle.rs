//! Waits until the application is no longer busy.

use std::time::{Duration, Instant};

use super::bridge::{self, PageSign, unless_gone};
use super::{Page, Stop, WaitTimer, in_words};
use crate::browser::{Fault, Frame, Phase, Request};
use crate::journal::FailureKind;

const POLL: Duration = Duration::from_millis(12);
/// Timers and animations that go on for longer than this are the page's own life.
const LONGEST_WORK: Duration = Duration::from_secs(3);
/// Pictures may still be loading after this.
const LONGEST_FINISHING: Duration = Duration::from_secs(2);
/// A page that has just been opened starts its long polls.
const LONGEST_OPENING_REQUEST: Duration = Duration::from_secs(5);

/// What the application may be busy with, which decides how long a timer of its counts as an answer to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Focus,
    Action,
    /// A list of suggestions waits for a pause in the typing.
    Typing,
    Opening,
}

impl Cause {
    pub(super) fn longest_timer_ms(self) -> u32 {
        match self {
            Self::Focus => 350,
            Self::Action => 600,
            Self::Typing | Self::Opening => 1500,
        }
    }
}

enum Sign {
    Page(PageSign),
    Loading,
    FrameLoading(Frame),
    Unanswered(Request),
}

impl Page {
    /// One of the browser's own boxes ends the wait: the page is frozen until it is answered.
    pub async fn settle(&self, timer: &mut WaitTimer, cause: Cause) -> Result<(), Stop> {
        let (mut worked, mut shown, mut has_fetched) = (Duration::ZERO, Duration::ZERO, false);
        loop {
            let began = Instant::now();
            let sign = match self.busy_sign(cause, std::mem::take(&mut has_fetched)).await {
                Ok(Some(sign)) => sign,
                Ok(None) | Err(Fault::Dialog(_)) => return Ok(()),
                Err(Fault::Gone) => Sign::Loading,
                Err(fault) => return Err(fault.into()),
            };
            self.context.next_event(POLL).await;
            let took = began.elapsed();
            if !matches!(sign, Sign::Page(PageSign::Works)) {
                timer.excused += took;
            }
            match sign {
                Sign::Page(PageSign::Works) => worked += took,
                Sign::Page(PageSign::Shows) => shown += took,
                Sign::FrameLoading(frame) if shown > timer.usual => {
                    self.memory().endless_frames.insert(frame.id);
                    shown = Duration::ZERO;
                }
                Sign::FrameLoading(_) => shown += took,
                Sign::Unanswered(request) => {
                    has_fetched = true;
                    self.give_up_if_endless(&request, timer, cause)?;
                }
                Sign::Loading | Sign::Page(PageSign::Says) => {
                    if timer.excused > timer.busy_limit {
                        return Err(still_busy(matches!(sign, Sign::Loading), timer));
                    }
                }
            }
            if worked > LONGEST_WORK || shown > timer.usual + LONGEST_WORK || timer.excused > self.ceiling(timer) {
                unless_gone(self.ask_all(bridge::accept_busy_marks()).await)?;
                // What the application itself says is still waited for.
                if !matches!(self.busy_sign(cause, false).await, Ok(Some(Sign::Loading | Sign::Page(PageSign::Says)))) {
                    return Ok(());
                }
            }
        }
    }

    /// A page whose requests follow one another for ever is never at rest.
    fn ceiling(&self, timer: &WaitTimer) -> Duration {
        timer.busy_limit.max(self.settings.busy_timeout)
    }

    async fn busy_sign(&self, cause: Cause, has_fetched: bool) -> Result<Option<Sign>, Fault> {
        if let Some(sign) = self.network_sign()? {
            return Ok(Some(sign));
        }
        let signs = self.ask_all(bridge::busy_after_turn(cause.longest_timer_ms(), has_fetched)).await?;
        Ok(self.network_sign()?.or(signs.into_iter().flatten().max().map(Sign::Page)))
    }

    /// Nothing is loading, and no answer is awaited.
    pub(super) fn is_quiet(&self) -> bool {
        matches!(self.network_sign(), Ok(None))
    }

    fn network_sign(&self) -> Result<Option<Sign>, Fault> {
        let window = self.window()?;
        self.require_no_box()?;
        let is_loading = |frame: &Frame| match frame.phase() {
            Phase::Finishing(since) => since.elapsed() < LONGEST_FINISHING,
            phase => phase != Phase::Loaded,
        };
        if is_loading(&window) {
            return Ok(Some(Sign::Loading));
        }
        let endless = self.memory().endless_frames.clone();
        let frame =
            window.with_descendants().into_iter().find(|frame| is_loading(frame) && !endless.contains(&frame.id));
        Ok(window.awaited_request().map(Sign::Unanswered).or(frame.map(Sign::FrameLoading)))
    }

    /// Nothing but its age tells a long poll from a slow answer. A request that writes is seldom a poll.
    fn give_up_if_endless(&self, request: &Request, timer: &mut WaitTimer, cause: Cause) -> Result<(), Fault> {
        let limit = match (cause, request.method.as_str()) {
            (Cause::Opening, _) => LONGEST_OPENING_REQUEST,
            (_, "GET") => timer.usual,
            _ => timer.usual * 3,
        };
        if request.started.elapsed() > limit {
            self.window()?.stop_awaiting(request);
            let Request { method, url, .. } = request;
            timer.remarks.push(format!("{method} {url} had no answer in {}: taken for long polling", in_words(limit)));
        }
        Ok(())
    }

    /// Returns when there may be something new to look at.
    pub async fn next_change(&self) {
        const SHORTEST: Duration = Duration::from_millis(25);
        const LONGEST: Duration = Duration::from_millis(150);
        tokio::time::sleep(SHORTEST).await;
        match self.window() {
            Ok(window) if window.dialog().is_none() && window.children().is_empty() => {
                let change = bridge::next_change(LONGEST.subsec_millis());
                // Whatever is wrong with the page, the next look meets it.
                drop(tokio::time::timeout(LONGEST, change.in_frame(&window)).await);
            }
            _ => self.context.next_event(SHORTEST * 2).await,
        }
    }
}

fn still_busy(is_loading: bool, timer: &WaitTimer) -> Stop {
    let state = if is_loading { "The page was still loading" } else { "The application was still busy" };
    let limit = in_words(timer.busy_limit);
    let cure = "If it is only slow, raise the step's timeout_ms or BUSY_TIMEOUT_MS.";
    Stop::new(FailureKind::NotActionable, format!("{state} after {limit}.\n{cure}"))
}
