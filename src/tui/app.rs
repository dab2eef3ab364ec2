//! All that the dashboard knows.

use std::collections::HashSet;

use chrono::{DateTime, FixedOffset, TimeDelta, Utc};
use ratatui::layout::Rect;
use url::Url;

use super::editor::Editor;
use super::keys::Mode;
use super::layout::Pane;
use super::log::Log;
use super::share::Share;
use crate::blueprint::Entry;
use crate::supervisor::{Contents, DisplayStatus, Live};
use crate::workspace::SessionMode;

const NOTICE_LIFE: TimeDelta = TimeDelta::seconds(8);

pub struct App {
    pub live: Live,
    /// In file-name order.
    pub entries: Vec<Entry>,
    pub log: Log,
    pub setup: Setup,
    pub selected: Option<String>,
    pub marked: HashSet<String>,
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
pub struct Setup {
    pub address: Option<Url>,
    /// Whether each scenario needs a sign-in of its own.
    pub signs_in_each_time: bool,
    /// Why nothing can run, or why the settings in force are not the file's.
    pub problem: Option<String>,
}

pub enum Dialog {
    Filter,
    Help { top: usize },
    Switches { at: usize },
    Quit,
    Share(Share),
    Editor(Box<Editor>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Absent for bad news, which stays until a key is pressed.
    pub until: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    pub status: DisplayStatus,
}

impl Setup {
    pub fn of(Contents { settings, problem, .. }: &Contents) -> Self {
        let signs_in_each_time = settings.session == SessionMode::Window;
        Self { address: settings.base_url.clone(), signs_in_each_time, problem: problem.clone() }
    }
}

impl App {
    pub fn new(screen: Rect, now: DateTime<FixedOffset>) -> Self {
        Self {
            live: Live::default(),
            entries: Vec::new(),
            log: Log::new(*now.offset()),
            setup: Setup::default(),
            selected: None,
            marked: HashSet::new(),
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

    pub fn mode(&self) -> Mode {
        match &self.dialog {
            None => Mode::Panes,
            Some(Dialog::Filter) => Mode::Filter,
            Some(Dialog::Help { .. }) => Mode::Help,
            Some(Dialog::Switches { .. }) => Mode::Switches,
            Some(Dialog::Quit) => Mode::Quit,
            Some(Dialog::Share(_)) => Mode::Share,
            Some(Dialog::Editor(editor)) => editor.mode,
        }
    }

    pub fn filter(&self, pane: Pane) -> &str {
        &self.filters[pane as usize]
    }

    /// Every scenario, in file-name order.
    pub fn all_rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.entries.iter().map(|entry| Row { entry, status: DisplayStatus::of(entry, &self.live) })
    }

    /// The scenarios that pass the filter, in file-name order.
    pub fn listed(&self) -> impl Iterator<Item = Row<'_>> {
        let wanted = self.filter(Pane::Scenarios).trim().to_lowercase();
        self.all_rows().filter(move |row| wanted.is_empty() || is_about(row.entry, &wanted))
    }

    /// The list as it is shown: those that need a person, those at work, the failed, and then the rest.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows: Vec<_> = self.listed().collect();
        rows.sort_by_key(|row| match row.status {
            DisplayStatus::Paused => 0,
            DisplayStatus::Running | DisplayStatus::Waiting => 1,
            DisplayStatus::Failed => 2,
            _ => 3,
        });
        rows
    }

    pub fn is_selected(&self, row: &Row<'_>) -> bool {
        self.selected.as_ref() == Some(&row.entry.name)
    }

    pub fn selected_row(&self) -> Option<Row<'_>> {
        let entry = self.entries.iter().find(|entry| Some(&entry.name) == self.selected.as_ref())?;
        Some(Row { entry, status: DisplayStatus::of(entry, &self.live) })
    }

    pub fn select(&mut self, name: Option<String>) {
        if name != self.selected {
            self.selected = name;
            self.detail_top = None;
            self.filters[Pane::Detail as usize].clear();
        }
    }

    /// The scenarios that need a person, the longest waiting first.
    pub fn paused(&self) -> Vec<&str> {
        let pauses = self.live.running().filter_map(|(name, running)| Some((running.pause.as_ref()?.timestamp, name)));
        let mut pauses: Vec<_> = pauses.collect();
        pauses.sort_unstable();
        pauses.into_iter().map(|(_, name)| name).collect()
    }

    pub fn is_working(&self) -> bool {
        self.live.running().any(|(_, running)| running.pause.is_none())
    }

    /// Whether the screen changes with time alone.
    pub fn needs_ticks(&self) -> bool {
        self.is_working() || self.notice.as_ref().is_some_and(|notice| notice.until.is_some())
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: Some(self.now + NOTICE_LIFE) });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: None });
    }
}

fn is_about(entry: &Entry, wanted: &str) -> bool {
    let more = entry.heading().source.iter().chain(&entry.heading().tags);
    more.chain([&entry.name]).any(|text| text.to_lowercase().contains(wanted))
}
