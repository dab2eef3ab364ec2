//! What differs by platform in starting and ending a browser's tree of processes.

pub(super) use platform::{end_tree, is_root, set_apart};

#[cfg(unix)]
mod platform {
    use std::path::Path;

    use rustix::process::{Pid, Signal, geteuid, kill_process_group};
    use tokio::process::Command;

    /// A socket's path is limited to about a hundred bytes, and the browser puts one 45 bytes below `TMPDIR`.
    const LONGEST_TMPDIR: usize = 55;

    /// In a group of its own, Ctrl-C reaches us alone, and we end the browser in our own time.
    pub fn set_apart(command: &mut Command, profile: &Path) {
        command.process_group(0);
        if profile.as_os_str().len() <= LONGEST_TMPDIR {
            command.env("TMPDIR", profile);
        } else {
            // The same folder by a short name, so that all the browser's files still go when its profile does.
            command.current_dir(profile).env("TMPDIR", ".");
        }
    }

    pub fn end_tree(leader: u32) {
        if let Some(group) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
            // It fails only when the whole group has already gone.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }

    pub fn is_root() -> bool {
        geteuid().is_root()
    }
}

#[cfg(windows)]
mod platform {
    use std::path::Path;
    use std::process::Stdio;

    use tokio::process::Command;

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// In a group of its own, Ctrl-C reaches us alone, and we end the browser in our own time.
    pub fn set_apart(command: &mut Command, _profile: &Path) {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub fn end_tree(leader: u32) {
        // It fails only when the browser has already gone.
        let _ = std::process::Command::new("taskkill")
            .args(["/F", "/T", "/PID", &leader.to_string()])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }

    pub fn is_root() -> bool {
        false
    }
}
