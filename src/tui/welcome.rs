//! What is shown when there is no workspace.

use std::io;
use std::path::Path;

use crossterm::event::Event;
use ratatui::Frame;
use ratatui::text::{Line, Span};

use super::keys::{self, Action, Mode};
use super::terminal::Screen;
use super::{theme, view};

const WIDEST: u16 = 66;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    CreateWorkspace,
    OpenDemo,
    Quit,
}

/// Offers to create a workspace in `folder`. It creates nothing itself.
pub(crate) async fn welcome(screen: &mut Screen, folder: &Path) -> io::Result<Choice> {
    loop {
        screen.draw(|frame| draw(folder, frame))?;
        let Event::Key(key) = screen.input().await.ok_or(io::ErrorKind::UnexpectedEof)? else { continue };
        match keys::action(Mode::Welcome, key) {
            Some(Action::CreateWorkspace) => return Ok(Choice::CreateWorkspace),
            Some(Action::OpenDemo) => return Ok(Choice::OpenDemo),
            Some(_) => return Ok(Choice::Quit),
            None => {}
        }
    }
}

pub(crate) fn draw(folder: &Path, frame: &mut Frame) {
    let width = usize::from(frame.area().width.saturating_sub(4).min(WIDEST));
    let about = "\nThere is no workspace here. A workspace is the folder that holds your blueprints, their data and \
                 their reports.\n\n";
    let mut lines = view::wrapped(about, width, theme::PLAIN);
    for binding in keys::bindings(Mode::Welcome) {
        lines.push(Line::from(vec![
            Span::styled(format!("  {}  ", binding.key()), theme::KEY),
            Span::styled(binding.short, theme::STRONG),
        ]));
        let more = match binding.action {
            Action::CreateWorkspace => format!("in {}", folder.display()),
            Action::OpenDemo => "example scenarios on a practice application".to_owned(),
            _ => String::new(),
        };
        for mut line in view::wrapped(&more, width.saturating_sub(5), theme::QUIET) {
            line.spans.insert(0, "     ".into());
            lines.push(line);
        }
        lines.push(Line::default());
    }
    view::popup(frame, frame.area(), "clockwork", lines, 0);
}
