//! The one table of keys. Input, the footer and the help are all read from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    NextPane,
    PreviousPane,
    RunAll,
    Run,
    RunFailed,
    Mark,
    Fold,
    GoOn,
    Try,
    NextEnvironment,
    NextPaused,
    ShowWindow,
    Stop,
    MoreWorkers,
    FewerWorkers,
    Filter,
    Follow,
    OnlySelected,
    EditData,
    EditBlueprint,
    ShareRepair,
    Switches,
    OpenReport,
    Changes,
    Help,
    Quit,
    Accept,
    Back,
    Save,
    Discard,
    CreateWorkspace,
    OpenDemo,
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Panes,
    Filter,
    Help,
    Switches,
    Quit,
    Share,
    Changes,
    Editor,
    /// The editor, asking whether to save a file that does not load or that changed on disk.
    EditorWarning,
    /// The editor, asking what to do with what was typed.
    EditorLeaving,
    Welcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
}

pub(crate) struct Binding {
    modes: &'static [Mode],
    keys: &'static [Key],
    pub action: Action,
    /// For the footer.
    pub short: &'static str,
    /// For the help.
    pub long: &'static str,
}

const fn bind(
    modes: &'static [Mode],
    keys: &'static [Key],
    action: Action,
    short: &'static str,
    long: &'static str,
) -> Binding {
    Binding { modes, keys, action, short, long }
}

use Action as A;
use Key::{Char, Code, Ctrl};
use Mode as M;

const PANES: &[Mode] = &[M::Panes];
const LISTS: &[Mode] = &[M::Panes, M::Switches, M::Share, M::Changes, M::Help];
const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);

static TABLE: &[Binding] = &[
    bind(PANES, &[Char('r')], A::Run, "run", "run the marked or selected"),
    bind(PANES, &[Char('a')], A::RunAll, "run all", "run all that are listed"),
    bind(PANES, &[Char('F')], A::RunFailed, "run failed", "run the failed again"),
    bind(PANES, &[Char(' ')], A::Mark, "mark", "mark or unmark"),
    bind(PANES, &[Char('x')], A::Stop, "stop", "stop, or take off the queue"),
    bind(PANES, &[Char('n')], A::NextPaused, "next paused", "next that needs a person"),
    bind(PANES, &[ENTER], A::ShowWindow, "show window", "show its browser window"),
    bind(PANES, &[Char('p')], A::ShareRepair, "share repair", "give its repair to others"),
    bind(PANES, &[Char('u')], A::GoOn, "use the repair", "paused ones use the repair"),
    bind(PANES, &[Char('z')], A::Fold, "fold", "fold or unfold its group"),
    bind(PANES, &[Char('E')], A::NextEnvironment, "environment", "next environment"),
    bind(PANES, &[Char('e')], A::EditBlueprint, "edit", "edit its blueprint"),
    bind(PANES, &[Char('t')], A::Try, "try", "open it on the workbench"),
    bind(PANES, &[Char('d')], A::EditData, "data", "edit its data profile"),
    bind(PANES, &[Char('+'), Char('=')], A::MoreWorkers, "more", "one more worker"),
    bind(PANES, &[Char('-')], A::FewerWorkers, "fewer", "one worker fewer"),
    bind(PANES, &[Char('s')], A::Switches, "switches", "assist, slow and hidden"),
    bind(PANES, &[Char('o')], A::OpenReport, "report", "open the report"),
    bind(PANES, &[Char('c')], A::Changes, "changes", "what the update changed"),
    bind(LISTS, &[Code(KeyCode::Up), Char('k')], A::Up, "up", "up"),
    bind(LISTS, &[Code(KeyCode::Down), Char('j')], A::Down, "down", "down"),
    bind(LISTS, &[Char('g'), Code(KeyCode::Home)], A::First, "first", "to the first"),
    bind(LISTS, &[Char('G'), Code(KeyCode::End)], A::Last, "last", "to the last"),
    bind(LISTS, &[Code(KeyCode::PageUp)], A::PageUp, "page up", "a page up"),
    bind(LISTS, &[Code(KeyCode::PageDown)], A::PageDown, "page down", "a page down"),
    bind(PANES, &[Code(KeyCode::Tab), Code(KeyCode::Right)], A::NextPane, "pane", "next pane"),
    bind(PANES, &[Code(KeyCode::BackTab), Code(KeyCode::Left)], A::PreviousPane, "pane", "previous pane"),
    bind(PANES, &[Char('/')], A::Filter, "filter", "filter this pane"),
    bind(PANES, &[ESC], A::Back, "clear", "clear the filter or marks"),
    bind(PANES, &[Char('f')], A::Follow, "follow", "follow the journal again"),
    bind(PANES, &[Char('J')], A::OnlySelected, "only selected", "journal of the selected only"),
    bind(PANES, &[Char('?')], A::Help, "help", "this help"),
    bind(&[M::Welcome], &[Char('c')], A::CreateWorkspace, "create a workspace", ""),
    bind(&[M::Welcome], &[Char('d')], A::OpenDemo, "open the demo", ""),
    bind(&[M::Panes, M::Welcome], &[Char('q'), Ctrl('c')], A::Quit, "quit", "quit"),
    bind(&[M::Filter], &[ENTER], A::Accept, "keep", ""),
    bind(&[M::Filter], &[ESC, Ctrl('c')], A::Back, "clear", ""),
    bind(&[M::Switches], &[Char(' '), ENTER], A::Mark, "switch", ""),
    bind(&[M::Switches], &[ESC, Char('s'), Char('q'), Ctrl('c')], A::Back, "close", ""),
    bind(&[M::Help], &[ESC, Char('?'), Char('q'), Ctrl('c')], A::Back, "close", ""),
    bind(&[M::Share], &[Char(' ')], A::Mark, "tick", ""),
    bind(&[M::Share], &[ENTER], A::Accept, "change the ticked", ""),
    bind(&[M::Share], &[ESC, Char('q'), Ctrl('c')], A::Back, "cancel", ""),
    bind(&[M::Changes], &[ENTER], A::Accept, "give steps the new label", ""),
    bind(&[M::Changes], &[Char('o')], A::OpenReport, "pictures", ""),
    bind(&[M::Changes], &[Char('m')], A::Mark, "mark as known", ""),
    bind(&[M::Changes], &[ESC, Char('c'), Char('q'), Ctrl('c')], A::Back, "close", ""),
    bind(&[M::Quit], &[Char('y'), Ctrl('c')], A::Accept, "stop them and quit", ""),
    bind(&[M::Quit], &[Char('n'), ESC], A::Back, "keep running", ""),
    bind(&[M::Editor], &[Ctrl('s')], A::Save, "check and save", ""),
    bind(&[M::Editor], &[ESC, Ctrl('c')], A::Back, "close", ""),
    bind(&[M::EditorWarning], &[Char('y')], A::Accept, "save it anyway", ""),
    bind(&[M::EditorLeaving], &[Char('s'), Ctrl('s')], A::Save, "save", ""),
    bind(&[M::EditorLeaving], &[Char('D')], A::Discard, "discard my changes", ""),
    bind(&[M::EditorWarning, M::EditorLeaving], &[ESC, Char('n'), Ctrl('c')], A::Back, "keep editing", ""),
];

pub(crate) fn bindings(mode: Mode) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| binding.modes.contains(&mode))
}

pub(crate) fn action(mode: Mode, event: KeyEvent) -> Option<Action> {
    let pressed = match event.code {
        // AltGr arrives as Ctrl and Alt together on Windows, and types an ordinary letter.
        KeyCode::Char(letter) if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => Ctrl(letter),
        KeyCode::Char(_) if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => return None,
        KeyCode::Char(letter) => Char(letter),
        code => Code(code),
    };
    bindings(mode).find(|binding| binding.keys.contains(&pressed)).map(|binding| binding.action)
}

pub(crate) fn binding(mode: Mode, action: Action) -> Option<&'static Binding> {
    bindings(mode).find(|binding| binding.action == action)
}

/// The key for an action of the panes, to name in a sentence.
pub(crate) fn name(action: Action) -> String {
    binding(Mode::Panes, action).map(Binding::key).unwrap_or_default()
}

impl Binding {
    pub(crate) fn moves(&self) -> bool {
        self.modes == LISTS
    }

    /// The name of its first key.
    pub(crate) fn key(&self) -> String {
        self.key_names().next().unwrap_or_default()
    }

    pub(crate) fn key_names(&self) -> impl Iterator<Item = String> {
        self.keys.iter().map(|key| match key {
            Char(' ') => "space".to_owned(),
            Char(letter) => letter.to_string(),
            Ctrl(letter) => format!("ctrl-{letter}"),
            Code(KeyCode::Up) => "↑".to_owned(),
            Code(KeyCode::Down) => "↓".to_owned(),
            Code(KeyCode::Left) => "←".to_owned(),
            Code(KeyCode::Right) => "→".to_owned(),
            Code(KeyCode::PageUp) => "pgup".to_owned(),
            Code(KeyCode::PageDown) => "pgdn".to_owned(),
            Code(KeyCode::BackTab) => "shift-tab".to_owned(),
            Code(code) => format!("{code:?}").to_lowercase(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_means_two_things_in_one_mode() {
        for (at, first) in TABLE.iter().enumerate() {
            for second in &TABLE[at + 1..] {
                let same_mode = first.modes.iter().any(|mode| second.modes.contains(mode));
                let same_key = first.keys.iter().any(|key| second.keys.contains(key));
                assert!(!(same_mode && same_key), "{:?} and {:?}", first.action, second.action);
            }
        }
    }

    #[test]
    fn a_chord_is_not_its_letter() {
        let press = |letter, modifiers| action(Mode::Panes, KeyEvent::new(KeyCode::Char(letter), modifiers));
        assert_eq!(press('a', KeyModifiers::CONTROL), None);
        assert_eq!(press('c', KeyModifiers::CONTROL), Some(Action::Quit));
        assert_eq!(press('F', KeyModifiers::SHIFT), Some(Action::RunFailed));
    }
}
