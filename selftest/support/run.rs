//! The binary while it runs, with a temporary folder of its own by which its browsers are known.

use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::{Finished, TestWorkspace, wait_until};

pub struct Run {
    child: Child,
    streams: [Stream; 2],
    pub scratch: Arc<Scratch>,
}

/// What a run has for `TMPDIR`.
pub struct Scratch(TempDir);

struct Stream {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Run {
    pub fn start(workspace: &TestWorkspace) -> Self {
        Self::of(&mut workspace.command(&["run"]))
    }

    pub fn of(command: &mut Command) -> Self {
        Self::in_scratch(command, Arc::new(Scratch::new()))
    }

    pub fn in_scratch(command: &mut Command, scratch: Arc<Scratch>) -> Self {
        let command = command.env("TMPDIR", scratch.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let streams = [Stream::read(child.stdout.take().unwrap()), Stream::read(child.stderr.take().unwrap())];
        Self { child, streams, scratch }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Waits until either stream has held `text`, `times` times.
    #[track_caller]
    pub fn until_said(&mut self, text: &str, times: usize) {
        wait_until(text, || {
            let has_ended = self.child.try_wait().unwrap().is_some() && self.streams.iter().all(Stream::is_over);
            let said = self.streams[0].text() + &self.streams[1].text();
            let is_said = said.matches(text).count() >= times;
            assert!(is_said || !has_ended, "it ended without saying {text:?}:\n{said}");
            is_said
        });
    }

    #[track_caller]
    pub fn ended(&mut self) -> Finished {
        wait_until("the run has ended", || {
            self.child.try_wait().unwrap().is_some() && self.streams.iter().all(Stream::is_over)
        });
        let [stdout, stderr] = self.streams.each_ref().map(Stream::text);
        Finished { code: self.child.wait().unwrap().code(), stdout, stderr }
    }

    /// Waits for the end, after which no browser and no temporary file may be left.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let finished = self.ended();
        self.scratch.assert_deserted();
        finished
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("the run said:\n{}{}", self.streams[0].text(), self.streams[1].text());
        }
    }
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The living processes whose profile is in this folder, each with its command line.
    pub fn browsers(&self) -> Vec<(Pid, String)> {
        let processes = std::fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            Some((pid, std::fs::read_to_string(entry.path().join("cmdline")).ok()?))
        });
        let profile = format!("--user-data-dir={}/", self.path().display());
        processes.filter(|(_, command)| command.contains(&profile)).collect()
    }

    pub fn kill_browsers(&self, chosen: impl Fn(&str) -> bool) {
        let killed = self
            .browsers()
            .into_iter()
            .filter(|(pid, command)| chosen(command) && kill_process(*pid, Signal::KILL).is_ok());
        assert!(killed.count() > 0, "no such process of the browser");
    }

    pub fn files(&self) -> Vec<std::path::PathBuf> {
        std::fs::read_dir(self.path()).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    #[track_caller]
    pub fn assert_deserted(&self) {
        wait_until("no browser is left", || self.browsers().is_empty());
        assert_eq!(self.files(), [] as [&Path; 0]);
    }
}

impl Stream {
    fn read(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&bytes);
        let reader = std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                kept.lock().unwrap().extend(&chunk[..count]);
            }
        });
        Self { bytes, reader }
    }

    fn is_over(&self) -> bool {
        self.reader.is_finished()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
