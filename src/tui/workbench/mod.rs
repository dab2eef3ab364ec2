//! The workbench in the terminal: its loop, and what each key does.

mod view;

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_textarea::{CursorMove, TextArea};

use super::terminal::Screen;
use super::text;
use crate::journal::Status;
use crate::supervisor::workbench::{BenchState, Completion, Reply, Request, Workbench, completions, label_in};

/// The person may use the page by hand, so its labels are read again this often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1500);

#[derive(Default)]
struct Prompt {
    state: BenchState,
    input: TextArea<'static>,
    /// Which completion Tab takes.
    chosen: usize,
    reply: Option<Reply>,
    /// The line whose answer is awaited. It is empty while the workbench opens.
    sent: Option<String>,
}

/// Until the person quits, or closes the window.
pub(crate) async fn show(screen: &mut Screen, bench: &mut Workbench) -> io::Result<()> {
    let mut prompt = Prompt { sent: Some(String::new()), ..Prompt::default() };
    loop {
        prompt.state = bench.states.borrow_and_update().clone();
        if !screen.has_input() {
            screen.draw(|frame| view::draw(&prompt, frame))?;
            screen.set_title(format!("{} · workbench", prompt.state.name))?;
        }
        let request = tokio::select! {
            input = screen.input() => match input.ok_or(io::ErrorKind::UnexpectedEof)? {
                Event::Key(key) if is_quit(key) => return Ok(()),
                Event::Key(key) => prompt.press(key),
                Event::Paste(pasted) => prompt.input.insert_str(text::clean(pasted.trim())).then(|| prompt.outline()),
                _ => None,
            },
            reply = bench.replies.recv() => {
                let Some(reply) = reply else { return Ok(()) };
                prompt.hear(reply);
                None
            }
            Ok(()) = bench.states.changed() => None,
            () = tokio::time::sleep(BETWEEN_LOOKS), if prompt.sent.is_none() => Some(prompt.outline()),
        };
        request.into_iter().for_each(|request| drop(bench.requests.send(request)));
    }
}

fn is_quit(key: KeyEvent) -> bool {
    key.modifiers == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'd'))
}

impl Prompt {
    fn line(&self) -> String {
        self.input.lines().concat()
    }

    fn set_line(&mut self, line: &str) {
        self.input = TextArea::from([line]);
        self.input.move_cursor(CursorMove::End);
        self.chosen = 0;
    }

    fn completions(&self) -> Vec<Completion> {
        completions(&self.line(), &self.state.labels)
    }

    /// A step that failed comes back, to be mended.
    fn hear(&mut self, reply: Reply) {
        let sent = self.sent.take().unwrap_or_default();
        if reply.status == Status::Failed && self.line().is_empty() && !matches!(sent.as_str(), "next" | "run" | "keep")
        {
            self.set_line(&sent);
        }
        self.reply = Some(reply);
    }

    fn press(&mut self, key: KeyEvent) -> Option<Request> {
        let (line, is_tried) = (self.line(), self.state.tried.is_some());
        match key.code {
            KeyCode::Esc if self.sent.is_some() => return Some(Request::Interrupt),
            KeyCode::Enter if self.sent.is_some() => return None,
            KeyCode::Enter if is_tried => return self.send("keep"),
            KeyCode::Esc if is_tried => return self.send("drop"),
            KeyCode::Enter if line.trim().is_empty() => return self.send("next"),
            KeyCode::Enter => {
                self.set_line("");
                return self.send(line.trim());
            }
            KeyCode::Esc => self.set_line(""),
            KeyCode::Tab => {
                self.completions().get(self.chosen).into_iter().for_each(|chosen| self.set_line(&chosen.line))
            }
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1),
            KeyCode::Down => self.chosen = (self.chosen + 1).min(self.completions().len().saturating_sub(1)),
            _ => {
                self.input.input(key);
                self.chosen = 0;
            }
        }
        Some(self.outline())
    }

    /// What Tab would make of the line names a control sooner than the line itself.
    fn outline(&self) -> Request {
        let completed = self.completions().into_iter().nth(self.chosen).map(|chosen| chosen.line);
        Request::Outline(completed.filter(|line| label_in(line).is_some()).unwrap_or_else(|| self.line()))
    }

    fn send(&mut self, line: &str) -> Option<Request> {
        (self.sent, self.reply) = (Some(line.to_owned()), None);
        Some(Request::Line(line.to_owned()))
    }
}
