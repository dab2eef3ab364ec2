//! All that the dashboard knows.

use std::collections::HashSet;

use chrono::{DateTime, FixedOffset, TimeDelta, Utc};
use ratatui::layout::Rect;
use url::Url;

use super::changes::Changes;
use super::editor::Editor;
use super::keys::Mode;
use super::layout::Pane;
use super::log::Log;
use super::share::Share;
use crate::blueprint::Entry;
use crate::supervisor::{Contents, Live};
use crate::workspace::SessionMode;

const NOTICE_LIFE: TimeDelta = TimeDelta::seconds(8);

pub(crate) struct App {
    pub live: Live,
    /// In file-name order.
    pub entries: Vec<Entry>,
    pub log: Log,
    pub setup: Setup,
    pub selected: Option<String>,
    pub marked: HashSet<String>,
    /// The groups that the person has opened or closed. Folders start open, and rows closed.
    pub toggled_groups: HashSet<String>,
    pub focus: Pane,
    /// By [`Pane`].
    pub filters: [String; 3],
    /// The first row of scenarios in view.
    pub list_top: usize,
    /// The first line of the detail in view, once the person has scrolled it.
    pub detail_top: Option<usize>,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// Stays under the header until the first run.
    pub greeting: Option<String>,
    pub screen: Rect,
    pub now: DateTime<Utc>,
    /// How long browsers have been at work. It stands still while all of them wait for a person.
    pub worked: TimeDelta,
}

/// What the settings mean for the dashboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub address: Option<Url>,
    /// The environment that is chosen, and all that can be.
    pub environment: Option<String>,
    pub environments: Vec<String>,
    /// Whether each scenario needs a sign-in of its own.
    pub signs_in_each_time: bool,
    /// Why nothing can run, or why the settings in force are not the file's.
    pub problem: Option<String>,
}

pub(crate) enum Dialog {
    Filter,
    Help { top: usize },
    Switches { at: usize },
    Quit,
    Share(Share),
    Changes(Box<Changes>),
    Editor(Box<Editor>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub text: String,
    /// Absent for bad news, which stays until a key is pressed.
    pub until: Option<DateTime<Utc>>,
}

impl Setup {
    pub(crate) fn of(Contents { settings, problem, environments, .. }: &Contents) -> Self {
        let signs_in_each_time = settings.session == SessionMode::Window;
        Self {
            address: settings.base_url.clone(),
            environment: settings.environment.clone(),
            environments: environments.clone(),
            signs_in_each_time,
            problem: problem.clone(),
        }
    }
}

impl App {
    pub(crate) fn new(screen: Rect, now: DateTime<FixedOffset>) -> Self {
        Self {
            live: Live::default(),
            entries: Vec::new(),
            log: Log::new(*now.offset()),
            setup: Setup::default(),
            selected: None,
            marked: HashSet::new(),
            toggled_groups: HashSet::new(),
            focus: Pane::Scenarios,
            filters: Default::default(),
            list_top: 0,
            detail_top: None,
            dialog: None,
            notice: None,
            greeting: None,
            screen,
            now: now.to_utc(),
            worked: TimeDelta::zero(),
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        match &self.dialog {
            None => Mode::Panes,
            Some(Dialog::Filter) => Mode::Filter,
            Some(Dialog::Help { .. }) => Mode::Help,
            Some(Dialog::Switches { .. }) => Mode::Switches,
            Some(Dialog::Quit) => Mode::Quit,
            Some(Dialog::Share(_)) => Mode::Share,
            Some(Dialog::Changes(_)) => Mode::Changes,
            Some(Dialog::Editor(editor)) => editor.mode,
        }
    }

    pub(crate) fn filter(&self, pane: Pane) -> &str {
        &self.filters[pane as usize]
    }

    pub(crate) fn select(&mut self, name: Option<String>) {
        if name != self.selected {
            self.selected = name;
            self.detail_top = None;
            self.filters[Pane::Detail as usize].clear();
        }
    }

    /// The scenarios that need a person, the longest waiting first.
    pub(crate) fn paused(&self) -> Vec<&str> {
        let pauses = self.live.running().filter_map(|(name, running)| Some((running.pause.as_ref()?.timestamp, name)));
        let mut pauses: Vec<_> = pauses.collect();
        pauses.sort_unstable();
        pauses.into_iter().map(|(_, name)| name).collect()
    }

    pub(crate) fn is_working(&self) -> bool {
        self.live.running().any(|(_, running)| running.pause.is_none())
    }

    /// Whether the screen changes with time alone.
    pub(crate) fn needs_ticks(&self) -> bool {
        self.is_working() || self.notice.as_ref().is_some_and(|notice| notice.until.is_some())
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: Some(self.now + NOTICE_LIFE) });
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: None });
    }
}
