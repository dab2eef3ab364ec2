//! The editor, with whatever it has to ask below the text.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{frame_block, put, wrapped};
use crate::tui::editor::{Editor, Objection};
use crate::tui::keys::Mode;
use crate::tui::theme;

pub(crate) fn draw(editor: &Editor, frame: &mut Frame, area: Rect) {
    let title = format!("{}{}", editor.file.name, if editor.is_changed() { " · not saved" } else { "" });
    let (line, column) = editor.cursor();
    let place = Line::from(format!(" line {line}, column {column} ─")).right_aligned();
    let block = frame_block(&title, area.width, theme::KEY).title_bottom(place);
    let inside = block.inner(area);
    frame.render_widget(block, area);
    let question = question(editor, inside.width.into());
    let height = u16::try_from(question.len()).unwrap_or(u16::MAX).min(inside.height / 2);
    let [text, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(inside);
    editor.draw(frame, text);
    put(frame, below, question);
}

fn question(editor: &Editor, width: usize) -> Vec<Line<'static>> {
    let (heading, detail) = match &editor.objection {
        _ if editor.mode == Mode::EditorLeaving => ("Your changes are not saved.", ""),
        None => return Vec::new(),
        Some(Objection::DoesNotLoad { message, .. }) => ("Not saved: it would not load.", message.as_str()),
        Some(Objection::ChangedOnDisk) => {
            ("Not saved: the file has changed since you opened it.", "Saving it anyway replaces that change.")
        }
        Some(Objection::CannotWrite(why)) => ("Not saved: the file cannot be written.", why.as_str()),
    };
    let heading = Line::styled(format!(" {heading}"), theme::bar(theme::ATTENTION));
    [heading].into_iter().chain(wrapped(detail, width, theme::PLAIN)).collect()
}
