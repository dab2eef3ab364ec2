//! How long a step waits.

use std::time::{Duration, Instant};

use crate::workspace::Settings;

/// How surely the application must have finished, when a sign that it is busy outlasts the usual wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rest {
    /// A step waits for the outcome itself, so the sign may stay.
    Optional,
    /// What a person would see as busy must end.
    Visible,
    /// No later step would notice that the work is unfinished, so every sign must end.
    Full,
    /// The step checks what is missing, so whatever the page began to load earlier must have come too.
    Loaded,
}

/// Runs the block until it returns, with a wait for the page's next change in between. The clock is read before each
/// look, so the last one comes after the time has run out. The block must return then. With `settling`, the application
/// is also given time to finish what the change began.
macro_rules! keep_looking {
    ($page:expr, $timer:expr, $(settling $cause:expr,)? |$is_last:ident| $look:block) => {
        loop {
            let $is_last = $timer.is_spent();
            $look
            $page.next_change().await;
            $($page.settle(&mut $timer, $cause).await?;)?
        }
    };
}
pub(crate) use keep_looking;

/// The clock of one of a step's waits. It stands still while the application is busy.
pub struct WaitTimer {
    /// The step's own, which replaces every setting.
    step_timeout: Option<Duration>,
    pub(super) usual: Duration,
    pub(super) busy_limit: Duration,
    limit: Duration,
    began: Instant,
    pub(super) excluded: Duration,
    pub(super) rest: Rest,
    /// The step is looking for its control, and has yet to act on it.
    pub(crate) is_reaching: bool,
    pub(super) step_began: Instant,
    /// What was waited for in vain, for the journal.
    pub remarks: Vec<String>,
}

impl WaitTimer {
    pub fn new(settings: &Settings, step_timeout: Option<Duration>) -> Self {
        let limit = step_timeout.unwrap_or(settings.resolve_timeout);
        Self {
            step_timeout,
            usual: limit.max(settings.resolve_timeout),
            busy_limit: step_timeout.unwrap_or(settings.busy_timeout),
            limit,
            began: Instant::now(),
            excluded: Duration::ZERO,
            rest: Rest::Optional,
            is_reaching: false,
            step_began: Instant::now(),
            remarks: Vec::new(),
        }
    }

    pub(crate) fn needing(self, rest: Rest) -> Self {
        Self { rest, ..self }
    }

    /// Begins the step's next wait.
    pub fn restart(&mut self, setting: Duration) {
        (self.limit, self.began, self.excluded) =
            (self.step_timeout.unwrap_or(setting), Instant::now(), Duration::ZERO);
    }

    pub fn waited(&self) -> Duration {
        self.began.elapsed().saturating_sub(self.excluded)
    }

    pub fn is_spent(&self) -> bool {
        self.waited() >= self.limit
    }

    /// For work of ours that takes time and is no waiting, such as scrolling through a list.
    pub fn exclude(&mut self, length: Duration) {
        self.began += length;
    }

    pub fn in_words(&self) -> String {
        in_words(self.limit)
    }
}

pub(crate) fn in_words(length: Duration) -> String {
    match length.as_secs() {
        0..60 => format!("{} s", length.as_millis() as f64 / 1000.0),
        seconds => humantime::format_duration(Duration::from_secs(seconds)).to_string(),
    }
}
