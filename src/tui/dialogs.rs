//! What each key does in a dialog. The dialog gets every key, so that none reaches the panes behind it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{App, Dialog};
use super::editor::{Editor, Objection, Overruled};
use super::keys::{Action, Mode};
use super::panes::moved;
use super::update::Effect;
use super::{text, view};
use crate::supervisor::{Command, Switches};

const PAGE: usize = 5;
const LONGEST_FILTER: usize = 200;

pub(crate) struct Switch {
    pub name: &'static str,
    pub meaning: &'static str,
    pub of: fn(&mut Switches) -> &mut bool,
}

pub(crate) const SWITCHES: [Switch; 3] = [
    Switch {
        name: "Pause and let me help",
        meaning: "A step that cannot find its control waits for you.",
        of: |switches| &mut switches.assist,
    },
    Switch {
        name: "Slow down so I can follow",
        meaning: "The page stays in view, and rests after each step.",
        of: |switches| &mut switches.slow,
    },
    Switch {
        name: "Hide the browser",
        meaning: "From the next scenario. Nobody can sign in or help.",
        of: |switches| &mut switches.hidden,
    },
];

pub(crate) fn press(app: &mut App, action: Option<Action>, key: KeyEvent) -> Option<Effect> {
    match (app.dialog.as_mut()?, action) {
        (Dialog::Editor(editor), Some(action)) if closes(editor, action) => app.dialog = None,
        (Dialog::Editor(editor), _) => return edit(editor, action, key),
        (Dialog::Filter, None) => type_filter(app, key),
        (Dialog::Filter, Some(Action::Back)) => {
            app.filters[app.focus as usize].clear();
            app.dialog = None;
        }
        (_, None) => {}
        (Dialog::Filter, _) | (_, Some(Action::Back)) => app.dialog = None,
        (Dialog::Changes(_), Some(action)) => return super::changes::press(app, action),
        (Dialog::Quit, Some(_)) => {
            app.dialog = None;
            return Some(Effect::Send(Command::ShutDown));
        }
        (Dialog::Help { top }, Some(action)) => *top = moved(*top, view::last_help_top(app.screen), PAGE, action),
        (Dialog::Switches { at }, Some(Action::Mark)) => {
            *(SWITCHES[*at].of)(&mut app.live.switches) ^= true;
            return Some(Effect::Send(Command::SetSwitches(app.live.switches)));
        }
        (Dialog::Switches { at }, Some(action)) => *at = moved(*at, SWITCHES.len() - 1, PAGE, action),
        (Dialog::Share(share), Some(Action::Mark)) => share.offers[share.at].ticked ^= true,
        (Dialog::Share(share), Some(Action::Accept)) => {
            let ticked = share.ticked();
            if ticked.is_empty() {
                app.tell("Tick the steps that should get the change first.");
                return None;
            }
            app.dialog = None;
            return Some(Effect::ShareRepair(ticked));
        }
        (Dialog::Share(share), Some(action)) => share.at = moved(share.at, share.offers.len() - 1, PAGE, action),
    }
    None
}

/// Outside the editor and the filter a paste does nothing: its letters must not be taken for commands.
pub(crate) fn paste(app: &mut App, pasted: &str) {
    match &mut app.dialog {
        Some(Dialog::Editor(editor)) if editor.mode == Mode::Editor => editor.paste(pasted),
        Some(Dialog::Filter) => {
            app.filters[app.focus as usize].extend(text::clean(pasted.trim()).chars().take(LONGEST_FILTER));
        }
        _ => {}
    }
}

fn type_filter(app: &mut App, key: KeyEvent) {
    let filter = &mut app.filters[app.focus as usize];
    match key.code {
        KeyCode::Char('u') if key.modifiers == KeyModifiers::CONTROL => filter.clear(),
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => drop(filter.pop()),
        KeyCode::Backspace => drop(filter.pop()),
        KeyCode::Char(letter) if key.modifiers != KeyModifiers::CONTROL => filter.push(letter),
        _ => {}
    }
    app.detail_top = None;
}

fn closes(editor: &Editor, action: Action) -> bool {
    action == Action::Discard || (action == Action::Back && editor.mode == Mode::Editor && !editor.is_changed())
}

fn edit(editor: &mut Editor, action: Option<Action>, key: KeyEvent) -> Option<Effect> {
    match (action, editor.mode) {
        (None, Mode::Editor) => editor.press(key),
        (None, _) => {}
        (Some(Action::Back), Mode::Editor) => editor.mode = Mode::EditorLeaving,
        (Some(Action::Back), _) => editor.mode = Mode::Editor,
        (Some(action), _) => {
            match editor.objection {
                _ if action == Action::Save => editor.overruled = Overruled::default(),
                Some(Objection::ChangedOnDisk) => editor.overruled.changed_on_disk = true,
                _ => editor.overruled.does_not_load = true,
            }
            let (file, text, overruled) = (editor.file.clone(), editor.text(), editor.overruled);
            return Some(Effect::SaveFile { file, text, overruled });
        }
    }
    None
}
