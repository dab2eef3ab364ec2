//! The dashboard's loop: wait for something to happen, update, draw.

use std::io::{self, Write};
use std::time::Duration;

use chrono::{Local, Utc};
use crossterm::event::Event as Input;
use ratatui::layout::Rect;
use tokio::time::{Instant, sleep_until, timeout};

use super::app::{App, Dialog, Setup};
use super::effects::Effects;
use super::terminal::Screen;
use super::update::{Msg, settle, update};
use super::{disk, text, view};
use crate::supervisor::{Command, Contents, Event, Events, Handle, Live, Reloader};

/// A key is drawn at once. News from the browsers shares a frame with whatever else came within this time.
const FRAME: Duration = Duration::from_millis(40);
const TICK: Duration = Duration::from_millis(500);
const HANG_UP_DELAY: Duration = Duration::from_secs(1);

/// Shows the dashboard until its supervisor has ended, and gives the terminal back.
/// `greeting` stays under the header until the first run.
pub(crate) async fn run(mut screen: Screen, reloader: Reloader, greeting: Option<String>) -> Live {
    let Reloader { handle, mut events, files } = reloader;
    let mut app = App::new(screen.area(), Local::now().fixed_offset());
    app.greeting = greeting;
    let mut effects = Effects::new(handle.clone(), files);
    let shown = show(&mut screen, &mut app, &mut events, &mut effects).await;
    drop(screen);
    keep_unsaved(&app);
    if let Err(error) = shown {
        tracing::info!("the terminal is gone: {error}");
        end_unseen(&mut app.live, &handle, &mut events).await;
    }
    effects.finish().await;
    app.live
}

async fn show(screen: &mut Screen, app: &mut App, events: &mut Events, effects: &mut Effects) -> io::Result<()> {
    let mut contents = effects.files.subscribe();
    update(app, loaded(&contents.borrow_and_update()));
    let (mut drawn, mut due) = (Instant::now(), Some(Instant::now()));
    while app.live.ending.is_none() {
        let msg = tokio::select! {
            biased;
            input = screen.input() => match input.ok_or(io::ErrorKind::UnexpectedEof)? {
                Input::Key(key) => Some(Msg::Key(key)),
                Input::Paste(pasted) => Some(Msg::Pasted(pasted)),
                Input::Resize(width, height) => Some(Msg::Resized(Rect::new(0, 0, width, height))),
                _ => continue,
            },
            () = sleep_until(due.unwrap_or(drawn)), if due.is_some() => None,
            Some(msg) = effects.news.recv() => Some(msg),
            Ok(()) = contents.changed() => Some(loaded(&contents.borrow_and_update())),
            event = events.recv() => Some(Msg::Supervisor(event.ok_or(io::ErrorKind::BrokenPipe)?)),
        };
        update(app, Msg::TimePassed(Utc::now()));
        let can_wait = matches!(msg, Some(Msg::Supervisor(_)));
        let mut next = msg;
        while let Some(effect) = next.and_then(|msg| update(app, msg)) {
            next = effects.perform(effect, screen).await;
        }
        if can_wait {
            due = Some(drawn + FRAME);
        } else {
            settle(app);
            // Keys that are already waiting, from a held key or a paste, share one frame.
            if !screen.has_input() {
                screen.draw(|frame| view::view(app, frame))?;
                screen.set_title(view::title(app))?;
            }
            drawn = Instant::now();
            due = if screen.has_input() { Some(drawn) } else { app.needs_ticks().then(|| drawn + TICK) };
        }
    }
    Ok(())
}

/// Errors in telling are passed over: the terminal may be gone.
fn keep_unsaved(app: &App) {
    let Some(Dialog::Editor(editor)) = &app.dialog else { return };
    if editor.is_changed() {
        let (name, typed) = (text::clean(&editor.file.name), editor.text());
        let _ = match disk::rescue(&editor.file, &typed) {
            Ok(copy) => {
                writeln!(io::stderr(), "Your unsaved changes to {name} are in {}", text::clean(&copy.to_string_lossy()))
            }
            Err(why) => {
                let lines: Vec<_> = typed.content.lines().map(text::clean).collect();
                writeln!(
                    io::stderr(),
                    "Your changes to {name} could not be kept ({why}). Here they are:\n{}",
                    lines.join("\n")
                )
            }
        };
    }
}

fn loaded(contents: &Contents) -> Msg {
    Msg::Loaded { suite: contents.suite.clone(), setup: Setup::of(contents) }
}

/// A closing terminal also sends a signal, and two requests to shut down would cut the cleanups short.
async fn end_unseen(live: &mut Live, supervisor: &Handle, events: &mut Events) {
    let mut hear_until = async |last: fn(&Live) -> bool| {
        while !last(live) {
            let Some(event): Option<Event> = events.recv().await else { break };
            live.apply(&event);
        }
    };
    if timeout(HANG_UP_DELAY, hear_until(|live| live.shutting_down)).await.is_err() {
        supervisor.send(Command::ShutDown);
    }
    hear_until(|live| live.ending.is_some()).await;
}
