//! A program in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize};

const PATIENCE: Duration = Duration::from_secs(120);
const GLANCE: Duration = Duration::from_millis(20);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// The slave stays open so that its modes can still be read once the program has gone.
    pty: PtyPair,
    keyboard: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
    last_output: Arc<Mutex<Instant>>,
    modes_at_start: String,
}

impl Terminal {
    /// Starts `command`, with its arguments, environment and folder.
    pub fn start(command: &Command, cols: u16, rows: u16) -> Self {
        let pty = portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().map_or_else(|| std::env::current_dir().unwrap(), Into::into));
        builder.env("TERM", "xterm-256color");
        builder.env_remove("NO_COLOR");
        for (key, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(key, value),
                None => builder.env_remove(key),
            }
        }
        let modes_at_start = modes(&*pty.master);
        let child = pty.slave.spawn_command(builder).unwrap();
        let screen = Arc::new(Mutex::new(vt100::Parser::new(rows, cols, 0)));
        let (mut output, shown) = (pty.master.try_clone_reader().unwrap(), screen.clone());
        let last_output = Arc::new(Mutex::new(Instant::now()));
        let heard = last_output.clone();
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                *heard.lock().unwrap() = Instant::now();
                shown.lock().unwrap().process(&bytes[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, pty, keyboard, screen, last_output, modes_at_start }
    }

    /// Types `keys`: `"\r"` is Enter, `"\t"` Tab and `"\x03"` Ctrl-C.
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.screen.lock().unwrap().set_size(rows, cols);
        self.pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// The screen with its colours, title and count of bells.
    pub fn screen(&self) -> vt100::Screen {
        self.screen.lock().unwrap().screen().clone()
    }

    #[allow(dead_code, reason = "the dashboard's benchmark uses it")]
    pub fn last_output(&self) -> Instant {
        *self.last_output.lock().unwrap()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn wait_for(&self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    pub fn wait_until(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        let started = Instant::now();
        while !holds(&self.screen()) {
            assert!(started.elapsed() < PATIENCE, "never saw `{what}`; the screen is:\n{}", self.text());
            std::thread::sleep(GLANCE);
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn exit_code(&mut self) -> u32 {
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(started.elapsed() < PATIENCE, "the program never ended; the screen is:\n{}", self.text());
            std::thread::sleep(GLANCE);
        }
    }

    /// The ordinary screen, a cursor, and echo and line editing as they were found.
    pub fn assert_sane(&self) {
        self.wait_until("the ordinary screen with its cursor", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        assert_eq!(modes(&*self.pty.master), self.modes_at_start);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

#[cfg(unix)]
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}

#[cfg(not(unix))]
fn modes(_: &dyn MasterPty) -> String {
    String::new()
}
