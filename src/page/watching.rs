//! The latest capture of each frame, which serves every question until the frame changes.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::bridge::{self, Watched};
use super::{Page, Query};
use crate::browser::{Fault, Frame};
use crate::screen::Screen;
use crate::screen::snapshot::{Sought, Stamp};

/// A script can change a style sheet unobserved, so no capture is trusted for longer.
const LONGEST_USE: Duration = Duration::from_secs(1);

pub(super) struct Capture {
    /// None for everything.
    sought: Option<Sought>,
    pub snapshot: String,
    stamp: Stamp,
    is_sampled: bool,
    taken: Instant,
    screen: OnceLock<Arc<Screen>>,
}

impl Capture {
    fn has_all_of(&self, wanted: Option<&Sought>) -> bool {
        let everything = Sought::default();
        let (own, its) = (self.sought.as_ref().unwrap_or(&everything), wanted.unwrap_or(&everything));
        let has = |own: &[String], its: &[String]| its.iter().all(|words| own.contains(words));
        let has_records =
            wanted.is_some() && has(&own.keys, &its.keys) && (its.section.is_none() || own.section == its.section);
        (own.labels.is_empty() || (!its.labels.is_empty() && has(&own.labels, &its.labels)))
            && has(&own.options, &its.options)
            && (self.sought.is_none() || !self.is_sampled || has_records)
    }

    fn screen(&self) -> Result<Arc<Screen>, Fault> {
        match self.screen.get() {
            Some(screen) => Ok(Arc::clone(screen)),
            None => parse(&self.snapshot).map(|screen| Arc::clone(self.screen.get_or_init(|| Arc::new(screen)))),
        }
    }
}

pub(super) fn parse(snapshot: &str) -> Result<Screen, Fault> {
    Screen::parse(snapshot).map_err(|error| Fault::Refused(error.to_string()))
}

impl Page {
    /// The captures from now on have what the next step will look for, and so may serve it too.
    pub(crate) fn expect_look_for(&self, query: Option<&Query>, text: Option<&str>) {
        let mut upcoming = Sought { labels: Vec::new(), ..query.and_then(Query::sought).unwrap_or_default() };
        upcoming.keys.extend(text.map(str::to_owned));
        self.memory().upcoming = upcoming;
    }

    /// Adds what lets a capture serve the next step too.
    fn with_upcoming(&self, sought: &Sought) -> Sought {
        let Sought { keys, options, section, .. } = self.memory().upcoming.clone();
        let (keys, options) = ([&sought.keys[..], &keys].concat(), [&sought.options[..], &options].concat());
        Sought { labels: Vec::new(), keys, options, section: sought.section.clone().or(section) }
    }

    pub(super) fn forget_captures(&self) {
        let mut memory = self.memory();
        memory.captures.clear();
        memory.shot = None;
    }

    fn latest(&self, frame: &Frame, serves: impl Fn(&Capture) -> bool) -> Option<Arc<Capture>> {
        let memory = self.memory();
        memory.captures.get(&frame.id).filter(|it| it.taken.elapsed() < LONGEST_USE && serves(it)).cloned()
    }

    fn keep(&self, frame: &Frame, sought: Option<&Sought>, snapshot: String) -> Result<(Arc<Capture>, Screen), Fault> {
        let screen = parse(&snapshot)?;
        let (stamp, is_sampled, taken) = (screen.about.stamp.clone(), screen.is_sampled(), Instant::now());
        let capture =
            Arc::new(Capture { sought: sought.cloned(), snapshot, stamp, is_sampled, taken, screen: OnceLock::new() });
        self.memory().captures.insert(frame.id.clone(), Arc::clone(&capture));
        Ok((capture, screen))
    }

    /// With no `sought`, every record of a long list is captured.
    pub(crate) async fn capture(&self, frame: &Frame, sought: Option<&Sought>) -> Result<Screen, Fault> {
        let known = self.latest(frame, |it| it.has_all_of(sought));
        let call = bridge::capture_unless(sought, known.as_ref().map(|it| &it.stamp));
        let screen = match call.in_frame(frame).await? {
            Some(snapshot) => self.keep(frame, sought, snapshot)?.1,
            None => parse(&known.ok_or(Fault::Gone)?.snapshot)?,
        };
        Ok(self.with_history(screen))
    }

    /// The same, for a reader that needs nothing of earlier steps.
    pub(super) async fn shared_capture(&self, frame: &Frame, sought: Option<&Sought>) -> Result<Arc<Screen>, Fault> {
        let known = self.latest(frame, |it| it.has_all_of(sought));
        let wider = sought.map(|sought| self.with_upcoming(sought));
        match bridge::capture_unless(wider.as_ref(), known.as_ref().map(|it| &it.stamp)).in_frame(frame).await? {
            Some(snapshot) => self.keep_shared(frame, wider.as_ref(), snapshot)?.screen(),
            None => known.ok_or(Fault::Gone)?.screen(),
        }
    }

    fn keep_shared(&self, frame: &Frame, sought: Option<&Sought>, snapshot: String) -> Result<Arc<Capture>, Fault> {
        let (capture, screen) = self.keep(frame, sought, snapshot)?;
        capture.screen.get_or_init(|| Arc::new(screen));
        Ok(capture)
    }

    /// With `begins`, whatever the frame shows next answers a new action.
    pub(super) async fn watch(&self, frame: &Frame, begins: bool) -> Result<(Arc<Screen>, Watched), Fault> {
        let (known, sought) = (
            self.latest(frame, |it| begins || it.has_all_of(Some(&Sought::default()))),
            self.memory().upcoming.clone(),
        );
        let mut watched = bridge::watch(&sought, known.as_ref().map(|it| &it.stamp), begins).in_frame(frame).await?;
        let capture = match watched.snapshot.take() {
            Some(snapshot) => self.keep_shared(frame, Some(&sought), snapshot)?,
            None => known.ok_or(Fault::Gone)?,
        };
        self.note_glimpses(&std::mem::take(&mut watched.glimpses));
        Ok((capture.screen()?, watched))
    }

    /// What a frame shows, with every control's names and the ends of each long list.
    pub(crate) async fn screen_in(&self, frame: &Frame) -> Result<Arc<Screen>, Fault> {
        Ok(self.watch(frame, false).await?.0)
    }

    /// Of every frame that is shown.
    pub(super) async fn watch_all(&self, begins: bool) -> Result<Vec<(Frame, Arc<Screen>, Watched)>, Fault> {
        let watch =
            async |frame: Frame| self.watch(&frame, begins).await.map(|(screen, watched)| (frame, screen, watched));
        futures::future::try_join_all(self.shown_frames().await?.into_iter().map(|shown| watch(shown.frame))).await
    }
}
