//! Waits until the application is no longer busy.

use std::time::{Duration, Instant};

use super::bridge::{self, PageSign, unless_gone};
use super::{Page, Rest, Stop, WaitTimer, in_words};
use crate::browser::{Fault, Frame, Phase, Request, Role};
use crate::journal::FailureKind;

pub(super) const POLL: Duration = Duration::from_millis(12);
/// Timers and animations that go on for longer than this are the page's own life.
const LONGEST_WORK: Duration = Duration::from_secs(3);
/// Pictures may still be loading after this.
const LONGEST_FINISHING: Duration = Duration::from_secs(2);
/// A conversation on WebSockets that goes on for longer than this is the page's own life too.
const LONGEST_CONVERSATION: Duration = Duration::from_secs(10);
/// A page that is marked as busy must do nothing for this long to count as idle.
const QUIET: Duration = Duration::from_millis(300);
pub(super) const IF_SLOW: &str = "If it is only slow, raise the step's timeout_ms or BUSY_TIMEOUT_MS.";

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
    Socket,
}

/// One wait, and how long each kind of sign has lasted in it.
struct Wait {
    cause: Cause,
    rest: Rest,
    /// A busy mark is passed over only if its content has plainly been loaded.
    needs_content: bool,
    step_began: Instant,
    worked: Duration,
    shown: Duration,
    conversed: Duration,
    /// An answer may just have come.
    has_fetched: bool,
}

impl Wait {
    fn new(cause: Cause, timer: &WaitTimer) -> Self {
        let [worked, shown, conversed] = [Duration::ZERO; 3];
        let needs_content = timer.rest >= Rest::Full && !timer.is_reaching;
        Self {
            cause,
            rest: timer.rest,
            needs_content,
            step_began: timer.step_began,
            worked,
            shown,
            conversed,
            has_fetched: false,
        }
    }
}

impl Page {
    /// One of the browser's own boxes ends the wait: the page is frozen until it is answered.
    pub async fn settle(&self, timer: &mut WaitTimer, cause: Cause) -> Result<(), Stop> {
        let (mut wait, since) = (Wait::new(cause, timer), Instant::now());
        loop {
            let began = Instant::now();
            let sign = match self.busy_sign(&mut wait).await {
                Ok(Some(sign)) => sign,
                Ok(None) | Err(Fault::Dialog(_)) => return Ok(()),
                Err(Fault::Gone) => Sign::Loading,
                Err(fault) => return Err(fault.into()),
            };
            self.forget_captures();
            self.context.next_event(POLL).await;
            let took = began.elapsed();
            if !matches!(sign, Sign::Page(PageSign::Works)) {
                timer.excluded += took;
            }
            let is_over = match sign {
                Sign::Page(PageSign::Works) => {
                    wait.worked += took;
                    wait.worked > LONGEST_WORK
                }
                Sign::Page(sign @ (PageSign::Marks | PageSign::Shows)) => {
                    wait.shown += took;
                    let longest = timer.usual + LONGEST_WORK;
                    if sign == PageSign::Marks && wait.shown > QUIET {
                        let (began, doubt) = (Instant::now(), longest.saturating_sub(wait.shown));
                        match Box::pin(self.pass_over_if_idle(doubt, wait.needs_content)).await {
                            Ok(()) | Err(Fault::Gone | Fault::Dialog(_)) => {}
                            Err(fault) => return Err(fault.into()),
                        }
                        wait.shown += began.elapsed();
                        timer.excluded += began.elapsed();
                    }
                    wait.shown > longest
                        && self.may_outlast(
                            sign == PageSign::Shows,
                            "The application still showed that it was busy",
                            timer,
                        )?
                }
                Sign::FrameLoading(frame) => {
                    wait.shown += took;
                    if wait.shown > timer.usual && Box::pin(self.may_stay_loading(&frame, timer)).await? {
                        self.memory().endless_frames.insert(frame.id);
                        wait.shown = Duration::ZERO;
                    }
                    false
                }
                Sign::Unanswered(request) => {
                    wait.has_fetched = true;
                    if !self.give_up_if_polled(&request, timer, cause)? {
                        self.require_answer_in_time(&request, timer, since)?;
                    }
                    false
                }
                Sign::Socket => {
                    (wait.conversed, wait.has_fetched) = (wait.conversed + took, true);
                    false
                }
                Sign::Loading | Sign::Page(PageSign::Says) if timer.excluded > timer.busy_limit => {
                    return Err(still_busy(matches!(sign, Sign::Loading), timer));
                }
                Sign::Loading | Sign::Page(PageSign::Says) => false,
            };
            if is_over {
                unless_gone(self.ask_all(bridge::accept_busy_marks()).await)?;
                if matches!(
                    self.busy_sign(&mut wait).await,
                    Ok(None | Some(Sign::Page(PageSign::Works | PageSign::Marks | PageSign::Shows)))
                ) {
                    return Ok(());
                }
            }
        }
    }

    /// Stops waiting for marks that nothing under way could end. For `doubt`, a step that needs the content still waits.
    async fn pass_over_if_idle(&self, doubt: Duration, needs_content: bool) -> Result<(), Fault> {
        let window = self.window()?;
        // A hidden frame may do the work too.
        let frames = window.with_descendants();
        if window.may_get_data() || frames.iter().any(|frame| frame.phase() != Phase::Loaded) {
            return Ok(());
        }
        let is_idle = async |frame: &Frame| {
            let Some(marks) = bridge::idle_marks(QUIET.subsec_millis()).in_frame(frame).await? else {
                return Ok(false);
            };
            self.screen_in(frame).await.map(|screen| screen.is_idle(&marks, self.screen_before(frame).as_deref()))
        };
        let answers = futures::future::try_join_all(frames.iter().map(is_idle)).await?;
        if !answers.contains(&false) && !window.may_get_data() {
            self.ask_all(bridge::pass_over_marks(u32::try_from(doubt.as_millis()).unwrap_or(u32::MAX), needs_content))
                .await?;
        }
        Ok(())
    }

    /// How long a sign of work may last. A step's short timeout is for finding its control, and is not held against it.
    pub(super) fn patience(&self, timer: &WaitTimer) -> Duration {
        timer.busy_limit.max(self.settings.busy_timeout.min(timer.usual * 3))
    }

    /// Whether a sign that has outlasted the usual wait is taken for part of the page. If not, it must end in time.
    fn may_outlast(&self, is_visible: bool, state: &str, timer: &WaitTimer) -> Result<bool, Stop> {
        let may = timer.rest < if is_visible { Rest::Visible } else { Rest::Full };
        if may || timer.excluded <= self.patience(timer) {
            return Ok(may);
        }
        let limit = in_words(self.patience(timer));
        let cure = "If it is meant to stay so, put a `wait_for` of the result after the step that starts it.";
        Err(Stop::new(FailureKind::NotActionable, format!("{state} after {limit}.\n{IF_SLOW}\n{cure}")))
    }

    /// Until its server answers, a frame shows its old document. One that nobody sees shows nothing.
    async fn may_stay_loading(&self, frame: &Frame, timer: &WaitTimer) -> Result<bool, Stop> {
        Ok(unless_gone(self.is_frame_shown(frame).await)? == Some(false)
            || self.may_outlast(frame.phase() == Phase::Fetching, "A frame of the page was still loading", timer)?)
    }

    async fn busy_sign(&self, wait: &mut Wait) -> Result<Option<Sign>, Fault> {
        if let Some(sign) = self.network_sign(wait)? {
            return Ok(Some(sign));
        }
        if wait.rest == Rest::Loaded {
            let endless = self.memory().endless_frames.clone();
            for frame in self.window()?.with_descendants().into_iter().filter(|frame| endless.contains(&frame.id)) {
                if Box::pin(self.is_frame_shown(&frame)).await? {
                    return Ok(Some(Sign::FrameLoading(frame)));
                }
            }
        }
        let has_fetched = std::mem::take(&mut wait.has_fetched);
        let call = bridge::busy_after_turn(wait.cause.longest_timer_ms(), has_fetched, wait.needs_content);
        let signs = self.ask_all(call).await?;
        Ok(self.network_sign(wait)?.or(signs.into_iter().flatten().max().map(Sign::Page)))
    }

    /// Nothing is loading, and no answer is awaited.
    pub(super) fn is_quiet(&self) -> bool {
        matches!(self.network_sign(&Wait::new(Cause::Action, &WaitTimer::new(&self.settings, None))), Ok(None))
    }

    fn network_sign(&self, wait: &Wait) -> Result<Option<Sign>, Fault> {
        let window = self.window()?;
        self.require_no_box()?;
        let is_loading = |frame: &Frame| match frame.phase() {
            Phase::Finishing(since) => since.elapsed() < LONGEST_FINISHING,
            phase => phase != Phase::Loaded,
        };
        if is_loading(&window) {
            return Ok(Some(Sign::Loading));
        }
        let request = window.unanswered(|request| match request.role {
            Role::Awaited => true,
            // Not the next one, which a poll would always have.
            Role::Undecided => wait.rest == Rest::Loaded && request.started < wait.step_began,
            Role::Earlier | Role::Background => false,
        });
        let loading: Vec<_> = self.context.frames().into_iter().filter(is_loading).collect();
        let endless = &mut self.memory().endless_frames;
        endless.retain(|id| loading.iter().any(|frame| frame.id == *id));
        let frame = loading.into_iter().find(|frame| frame.top() == window && !endless.contains(&frame.id));
        let is_conversing = wait.conversed < LONGEST_CONVERSATION && window.unanswered_message(false).is_some();
        Ok(request.map(Sign::Unanswered).or(frame.map(Sign::FrameLoading)).or(is_conversing.then_some(Sign::Socket)))
    }

    /// Returns when there may be something new to look at.
    pub async fn next_change(&self) {
        const SHORTEST: Duration = Duration::from_millis(25);
        const LONGEST: Duration = Duration::from_millis(150);
        self.forget_captures();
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
    Stop::new(FailureKind::NotActionable, format!("{state} after {limit}.\n{IF_SLOW}"))
}
