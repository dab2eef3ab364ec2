//! Reads a file in a process of its own. A library that crashes or never ends on it then fails that file alone.
//!
//! The program starts itself with [`FLAG`], sends the request as a line of JSON, and gets the answer as JSON.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) const FLAG: &str = "--read-a-file";
const LONGEST: Duration = Duration::from_secs(60);

/// Unset where this code is linked into another program, as in a test, which reads in its own process.
static PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// A request to read a file.
pub(crate) trait Reading: Serialize + DeserializeOwned {
    /// Follows [`FLAG`].
    const NAME: &str;
    type Content: Serialize + DeserializeOwned;
    /// Worded to follow the file's name.
    type Error: ToString;

    fn read(&self) -> Result<Self::Content, Self::Error>;
}

/// Why a file was not read. Its text follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    /// The text of the reading's own error, which is all that passes between the processes.
    #[error("{0}")]
    Unreadable(String),
    #[error("cannot be read, because its reader did not start: {0}")]
    NotStarted(io::Error),
    #[error("was not read within the limit of {} seconds", .0.as_secs())]
    TimedOut(Duration),
    #[error("is damaged, or is too much for its reader, which stopped on it")]
    Crashed,
}

/// Says that the running program answers to [`FLAG`].
pub(crate) fn use_this_program() {
    // On Linux this name still holds after an update has replaced the program's file.
    let program = if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() };
    if let Ok(program) = program {
        PROGRAM.get_or_init(|| program);
    }
}

/// The content of the file. It blocks until the file is read.
pub(crate) fn read<R: Reading>(request: &R) -> Result<R::Content, ReadError> {
    let Some(program) = PROGRAM.get() else {
        return request.read().map_err(|error| ReadError::Unreadable(error.to_string()));
    };
    ask(Command::new(program).args([FLAG, R::NAME]), request, LONGEST)
}

fn ask<T: DeserializeOwned>(reader: &mut Command, request: &impl Serialize, longest: Duration) -> Result<T, ReadError> {
    let request = serde_json::to_string(request).map_err(|cause| ReadError::NotStarted(cause.into()))?;
    // Ctrl+C is for the run, which lets the step end.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(reader, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(reader, /* CREATE_NO_WINDOW */ 0x0800_0000);
    let mut child = reader
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(ReadError::NotStarted)?;
    let (output, (sender, answers)) = (child.stdout.take(), mpsc::channel());
    std::thread::spawn(move || sender.send(output.map(io::read_to_string)));
    // If this fails the reader has ended, and gives no answer.
    let _ = child.stdin.as_mut().map(|input| writeln!(input, "{request}"));
    let answer = answers.recv_timeout(longest);
    let _ = child.kill().and_then(|()| child.wait());
    let answer = answer.map_err(|_| ReadError::TimedOut(longest))?;
    let answer = answer.and_then(|answer| serde_json::from_str::<Result<T, _>>(&answer.ok()?).ok());
    answer.ok_or(ReadError::Crashed)?.map_err(ReadError::Unreadable)
}

/// The other end of [`read`].
pub(crate) fn answer<R: Reading>() -> ExitCode {
    let mut line = String::new();
    let Some(request) = io::stdin().read_line(&mut line).ok().and_then(|_| serde_json::from_str::<R>(&line).ok())
    else {
        return ExitCode::FAILURE;
    };
    // The input closes when the program that asked has gone.
    std::thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        std::process::exit(1)
    });
    let answer = serde_json::to_vec(&request.read().map_err(|error| error.to_string())).map_err(io::Error::from);
    let sent = answer.and_then(|answer| io::stdout().write_all(&answer)).and_then(|()| io::stdout().flush());
    if sent.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[cfg(unix)]
#[test]
fn a_reader_that_crashes_or_never_ends_fails_its_file() {
    let by = |script, longest| ask::<u32>(Command::new("sh").args(["-c", script]), &7, longest);
    assert_eq!(by(r#"read number; echo "{\"Ok\": $number}""#, LONGEST).unwrap(), 7);
    assert!(matches!(by(r#"printf '{"Ok": 1'; kill -KILL $$"#, LONGEST), Err(ReadError::Crashed)));
    assert!(matches!(by("read one; read never", Duration::from_millis(50)), Err(ReadError::TimedOut(_))));
}
