//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::style::Print;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, SetTitle};
use crossterm::{cursor, execute, terminal};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use tokio::sync::mpsc;

use super::{text, theme};

const SAVE_TITLE: &str = "\x1b[22;0t";
const RESTORE_TITLE: &str = "\x1b[23;0t";

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) struct Screen {
    terminal: ratatui::Terminal<CrosstermBackend<Output>>,
    title: String,
    colourless: bool,
    input: mpsc::UnboundedReceiver<Event>,
}

impl Screen {
    pub(crate) fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let output = Output(io::BufWriter::with_capacity(64 * 1024, io::stdout()));
        let (keyboard, input) = mpsc::unbounded_channel();
        let terminal = ratatui::Terminal::new(CrosstermBackend::new(output))?;
        let colourless = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let screen = Self { terminal, title: String::new(), colourless, input };
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Print(SAVE_TITLE), terminal::Clear(terminal::ClearType::All))?;
        // The Windows console has no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        std::thread::spawn(move || super::keyboard::read(&keyboard));
        Ok(screen)
    }

    /// The next key, paste or change of size. `None` once the terminal is gone.
    pub(crate) async fn input(&mut self) -> Option<Event> {
        self.input.recv().await
    }

    pub(crate) fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    pub(crate) fn area(&mut self) -> Rect {
        self.terminal.get_frame().area()
    }

    /// Fails once a panic in any thread has given the terminal back.
    pub(crate) fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("the dashboard was closed by the fault above"));
        }
        let drawn = self.terminal.draw(|frame| {
            view(frame);
            if self.colourless {
                theme::remove_colour(frame.buffer_mut());
            }
        });
        drawn.map(drop)
    }

    pub(crate) fn set_title(&mut self, title: String) -> io::Result<()> {
        if title != self.title {
            execute!(io::stdout(), SetTitle(text::clean(&title)))?;
            self.title = title;
        }
        Ok(())
    }

    pub(crate) fn ring(&self) {
        let _ = execute!(io::stdout(), Print('\x07'));
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are passed over: the terminal may be gone, and each step is worth trying without the others.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), SetTitle(""), Print(RESTORE_TITLE), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Standard output, a frame at a time, and silent once the terminal is given back. When ratatui is dropped it writes
/// once more, and would panic on reporting that a closed terminal refused it.
struct Output(io::BufWriter<Stdout>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if TAKEN.load(Ordering::SeqCst) { self.0.write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if TAKEN.load(Ordering::SeqCst) { self.0.flush() } else { Ok(()) }
    }
}
