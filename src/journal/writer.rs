//! Appends lines to a new journal.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::event::Line;

#[derive(Debug)]
pub(crate) struct Writer {
    file: File,
    path: PathBuf,
    run_id: String,
}

impl Writer {
    /// Claims `wanted_id`, or else the first of `wanted_id-2`, `wanted_id-3`… that no other run has.
    /// Creating the file is the claim, so two runs that start together cannot both win it.
    pub(crate) fn create(reports: &Path, wanted_id: &str) -> io::Result<Self> {
        fs::create_dir_all(reports)?;
        let mut run_id = wanted_id.to_owned();
        let mut taken = 1;
        loop {
            let path = reports.join(format!("journal-{run_id}.jsonl"));
            match File::options().append(true).create_new(true).open(&path) {
                Ok(file) => return Ok(Self { file, path, run_id }),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => taken += 1,
                Err(error) => return Err(error),
            }
            run_id = format!("{wanted_id}-{taken}");
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn run_id(&self) -> &str {
        &self.run_id
    }

    /// One unbuffered write a line: once this returns, killing the process cannot lose it.
    pub(crate) fn append(&mut self, line: &Line) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.file.write_all(&bytes)
    }
}
