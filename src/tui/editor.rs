//! A file being edited in place. The only user of tui-textarea.

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::layout::Rect;
use tui_textarea::{CursorMove, TextArea};

use super::keys::Mode;
use super::{text, theme};
use crate::workspace::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Blueprint,
    Fragment,
    Profile,
}

/// A file, and what it held when it was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opened {
    pub kind: FileKind,
    pub path: PathBuf,
    /// The path as the person knows it, from the workspace.
    pub name: String,
    pub text: Text,
}

/// Why a save was held back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    DoesNotLoad { message: String, line: Option<usize> },
    ChangedOnDisk,
    CannotWrite(String),
}

/// The objections that the person has overruled, for one save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overruled {
    pub does_not_load: bool,
    pub changed_on_disk: bool,
}

pub(crate) struct Editor {
    pub file: Opened,
    pub mode: Mode,
    pub objection: Option<Objection>,
    pub overruled: Overruled,
    area: TextArea<'static>,
}

impl Editor {
    pub(crate) fn open(file: Opened, line: Option<usize>) -> Self {
        let mut area = TextArea::from(lines_of(&file.text.content).map(|(line, _)| line));
        area.set_line_number_style(theme::QUIET);
        area.set_cursor_line_style(theme::STRONG);
        area.set_tab_length(2);
        area.set_max_histories(10_000);
        let mut editor = Self { file, mode: Mode::Editor, objection: None, overruled: Overruled::default(), area };
        editor.go_to(line);
        editor
    }

    pub(crate) fn press(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Char('z') if key.modifiers == KeyModifiers::CONTROL => drop(self.area.undo()),
            KeyCode::Char('y') if key.modifiers == KeyModifiers::CONTROL => drop(self.area.redo()),
            // A pasted line feed arrives as this, to which the text area would delete the line.
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => self.area.insert_newline(),
            // AltGr, on Windows.
            KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
                self.area.insert_char(letter);
            }
            _ => drop(self.area.input(key)),
        }
    }

    pub(crate) fn paste(&mut self, pasted: &str) {
        self.area.insert_str(pasted.replace("\r\n", "\n").replace('\r', "\n"));
    }

    pub(crate) fn object(&mut self, objection: Objection) {
        if let Objection::DoesNotLoad { line, .. } = objection {
            self.go_to(line);
        }
        self.mode = if matches!(objection, Objection::CannotWrite(_)) { Mode::Editor } else { Mode::EditorWarning };
        self.objection = Some(objection);
    }

    pub(crate) fn is_changed(&self) -> bool {
        !self.area.lines().iter().map(String::as_str).eq(lines_of(&self.file.text.content).map(|(line, _)| line))
    }

    /// What was typed, with the file's own encoding and line ends.
    pub(crate) fn text(&self) -> Text {
        if !self.is_changed() {
            return self.file.text.clone();
        }
        let crlf = lines_of(&self.file.text.content).next().is_some_and(|(_, crlf)| crlf);
        Text { content: self.area.lines().join(if crlf { "\r\n" } else { "\n" }), encoding: self.file.text.encoding }
    }

    /// Line and column, from 1.
    pub(crate) fn cursor(&self) -> (usize, usize) {
        let (line, column) = self.area.cursor();
        (line + 1, column + 1)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) {
        if area.is_empty() {
            return;
        }
        frame.render_widget(&self.area, area);
        for position in area.positions() {
            let cell = &mut frame.buffer_mut()[position];
            let shown = text::clean(cell.symbol());
            cell.set_symbol(&shown);
        }
    }

    fn go_to(&mut self, line: Option<usize>) {
        if let Some(line) = line {
            self.area.move_cursor(CursorMove::Jump(u16::try_from(line.saturating_sub(1)).unwrap_or(u16::MAX), 0));
        }
    }
}

/// Each line, and whether it ends in CRLF.
fn lines_of(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('\n').map(|line| line.strip_suffix('\r').map_or((line, false), |line| (line, true)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor(text: &str) -> Editor {
        let text = crate::workspace::text::decode(text.as_bytes()).unwrap();
        let file = Opened { kind: FileKind::Profile, path: "p.yaml".into(), name: "p.yaml".into(), text };
        Editor::open(file, Some(2))
    }

    #[test]
    fn a_byte_order_mark_line_ends_and_comments_survive_an_edit() {
        let mut editor = editor("\u{feff}# who\r\nname: Ada  # first\r\n");
        editor.paste("city: Oslo\r");
        let Text { content, encoding } = editor.text();
        assert_eq!(encoding.encode(&content), "\u{feff}# who\r\ncity: Oslo\r\nname: Ada  # first\r\n".as_bytes());
    }

    #[test]
    fn undoing_leaves_the_file_as_it_was() {
        let mut editor = editor("a: 1\r\nb: 2\nc: 3");
        editor.press(KeyCode::Char('x').into());
        assert!(editor.is_changed());
        editor.press(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL));
        assert_eq!(editor.text().content, "a: 1\r\nb: 2\nc: 3");
    }
}
