//! Changes the state for each message, and says what should happen next. It reads no clock, file or channel.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::app::{App, Dialog, Setup};
use super::changes::Changes;
use super::editor::{Editor, FileKind, Objection, Opened, Overruled};
use super::keys::{self, Action};
use super::layout::{Pane, keep_in_view};
use super::share::{self, Change};
use super::{dialogs, panes, text, view};
use crate::blueprint::Suite;
use crate::journal::{self, Line};
use crate::supervisor::{Command, DisplayStatus, Event};
use crate::workspace::text::Text;

#[derive(Debug)]
pub(crate) enum Msg {
    Key(KeyEvent),
    Pasted(String),
    Resized(Rect),
    TimePassed(DateTime<Utc>),
    Supervisor(Event),
    Loaded {
        suite: Suite,
        setup: Setup,
    },
    FileOpened {
        file: Opened,
        line: Option<usize>,
    },
    /// With what still keeps a scenario of that file from running.
    FileSaved(Option<String>),
    SaveHeldBack(Objection),
    Compared(Box<Changes>),
    Succeeded(String),
    Failed(String),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    Send(Command),
    Ring,
    OpenFile {
        kind: FileKind,
        path: PathBuf,
        line: Option<usize>,
    },
    OpenProfileOf(String),
    /// It takes the terminal over until it is closed.
    OpenWorkbench(String),
    SaveFile {
        file: Opened,
        text: Text,
        overruled: Overruled,
    },
    ShareRepair(Vec<Change>),
    /// The summary and the JUnit file of this journal.
    WriteReports(PathBuf),
    /// Of this journal, or else of the workspace's latest.
    OpenReport(Option<PathBuf>),
    /// The latest run with the passes before it.
    Compare,
    /// `at` is its place in the list, to come back to.
    MarkKnown {
        change: Box<crate::changes::Change>,
        at: usize,
    },
    OpenPage(PathBuf),
}

pub(crate) fn update(app: &mut App, msg: Msg) -> Option<Effect> {
    match msg {
        Msg::Key(key) => return press(app, key),
        Msg::Supervisor(event) => return hear(app, &event),
        Msg::Pasted(pasted) => dialogs::paste(app, &pasted),
        Msg::Resized(screen) => app.screen = screen,
        Msg::TimePassed(now) => pass_time(app, now),
        Msg::Loaded { suite, setup } => {
            app.setup = setup;
            take_suite(app, suite);
        }
        Msg::FileOpened { file, line } => app.dialog = Some(Dialog::Editor(Box::new(Editor::open(file, line)))),
        Msg::FileSaved(but) => {
            if let Some(Dialog::Editor(editor)) = app.dialog.take() {
                match but {
                    None => app.tell(format!("Saved {}.", editor.file.name)),
                    Some(but) => app.warn(format!("Saved {}, but {but}", editor.file.name)),
                }
            }
        }
        Msg::SaveHeldBack(objection) => {
            if let Some(Dialog::Editor(editor)) = &mut app.dialog {
                editor.object(objection);
            }
        }
        // It must not take the place of an editor that was opened meanwhile.
        Msg::Compared(changes) if app.dialog.is_some() => app.tell(changes.comparison.headline()),
        Msg::Compared(changes) => (app.dialog, app.notice) = (Some(Dialog::Changes(changes)), None),
        Msg::Succeeded(news) => app.tell(news),
        Msg::Failed(why) => app.warn(why),
    }
    None
}

/// Keeps a listed scenario selected and in view. It sorts the list, so it runs once a frame, not once a message.
pub(crate) fn settle(app: &mut App) {
    let rows = app.rows();
    let place_of = |name: &str| rows.iter().position(|row| row.name() == name);
    // A scenario that has been folded away leaves the selection to its group.
    let at = app
        .selected
        .as_deref()
        .and_then(place_of)
        .or_else(|| app.groups_of_selected().into_iter().find_map(place_of))
        .unwrap_or(0);
    let (name, count) = (rows.get(at).map(|row| row.name().to_owned()), rows.len());
    let (_, height) = view::areas(app).inside(Pane::Scenarios);
    // The top of the list holds those at work, so it is shown whenever the selection allows.
    app.list_top = if at < height / 2 { 0 } else { keep_in_view(app.list_top, at, count, height) };
    app.select(name);
}

fn press(app: &mut App, key: KeyEvent) -> Option<Effect> {
    app.notice = None;
    // A filter typed in this same frame may have hidden the selection, and no key may act on a row unseen.
    settle(app);
    let action = keys::action(app.mode(), key);
    match app.dialog {
        Some(_) => dialogs::press(app, action, key),
        None => panes::act(app, action?),
    }
}

fn hear(app: &mut App, event: &Event) -> Option<Effect> {
    app.live.apply(event);
    match event {
        Event::Journalled(line) => {
            app.log.add(line, &app.live);
            let Line::Event(event) = &**line else { return None };
            if event.scenario() == app.selected.as_deref() && !matches!(event, journal::Event::Activity(_)) {
                app.detail_top = None;
            }
            return matches!(event, journal::Event::Paused(_)).then_some(Effect::Ring);
        }
        Event::Repaired(repair) => {
            let others = share::changes(&app.entries, repair).len();
            if others > 0 {
                let (steps, key) = (text::count(others, "other step"), keys::name(Action::ShareRepair));
                app.tell(format!("{steps} may need the same repair: press {key} on {}.", repair.scenario));
            }
        }
        Event::Noticed(news) => {
            app.log.note(app.now, news);
            app.tell(news);
        }
        Event::Drained => {
            app.dialog.take_if(|dialog| matches!(dialog, Dialog::Quit));
            return app.live.journal.clone().map(Effect::WriteReports);
        }
        Event::JournalOpened(_) => app.greeting = None,
        Event::BrowserChosen(browser) => app.log.note(app.now, &format!("Browser: {browser}")),
        Event::Refused(why) => app.warn(format!("Nothing was started: {why}")),
        _ => {}
    }
    None
}

fn pass_time(app: &mut App, now: DateTime<Utc>) {
    if app.is_working() && now > app.now {
        app.worked += now - app.now;
    }
    app.now = now;
    app.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
}

/// A scenario that is queued or running keeps its row, even if its file has gone or has been given another name.
fn take_suite(app: &mut App, suite: Suite) {
    let selected_file = app.selected_row().map(|row| row.entry.path.clone());
    let mut kept = std::mem::take(&mut app.entries);
    let names: std::collections::HashSet<_> = suite.entries.iter().map(|entry| entry.name.clone()).collect();
    kept.retain(|entry| !names.contains(&entry.name) && DisplayStatus::of(entry, &app.live).is_active());
    app.marked.retain(|name| names.contains(name));
    app.entries = suite.entries;
    app.entries.extend(kept);
    if app.selected_row().is_none() {
        let renamed = app.entries.iter().find(|entry| Some(&entry.path) == selected_file.as_ref());
        app.select(renamed.map(|entry| entry.name.clone()));
    }
}
