//! Streams the lines of a journal, ours or the original Clockwork's, passing over what it does not know.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, de::IgnoredAny};

use super::event::Line;
use super::record::StepRecord;
use super::summary::ScenarioSummary;

pub(crate) struct Reader {
    file: BufReader<File>,
    buffer: Vec<u8>,
    position: u64,
    end: u64,
}

impl Reader {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { file: BufReader::new(File::open(path)?), buffer: Vec::new(), position: 0, end: u64::MAX })
    }

    /// The offset just past the last line that was read.
    pub(crate) fn position(&self) -> u64 {
        self.position
    }
}

impl Iterator for Reader {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.position < self.end {
            self.buffer.clear();
            match self.file.read_until(b'\n', &mut self.buffer) {
                Ok(0) => break,
                Ok(length) => self.position += length as u64,
                Err(error) => {
                    self.end = 0;
                    return Some(Err(error));
                }
            }
            if let Some(line) = parse(&self.buffer) {
                return Some(Ok(line));
            }
        }
        None
    }
}

/// The step records of one attempt, in order. Only its own stretch of the file is read.
/// `attempt` must come from [`super::RunState::read`] of the same file.
pub(crate) fn steps_of(
    journal: &Path,
    attempt: &ScenarioSummary,
) -> io::Result<impl Iterator<Item = io::Result<StepRecord>> + use<>> {
    let mut reader = Reader::open(journal)?;
    reader.position = reader.file.seek(SeekFrom::Start(attempt.span.start))?;
    reader.end = attempt.span.end;
    let scenario = attempt.name.clone();
    Ok(reader.filter_map(move |line| match line {
        Ok(Line::Step(step)) if step.scenario == scenario => Some(Ok(step)),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    }))
}

fn parse(bytes: &[u8]) -> Option<Line> {
    #[derive(Deserialize)]
    struct Sort {
        event: Option<IgnoredAny>,
    }

    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if serde_json::from_slice::<Sort>(bytes).ok()?.event.is_some() {
        return serde_json::from_slice(bytes).ok().map(Line::Event);
    }
    let mut step: StepRecord = serde_json::from_slice(bytes).ok()?;
    step.screenshot_path = step.screenshot_path.map(|path| within_reports(&path));
    Some(Line::Step(step))
}

/// The original's paths start at the workspace, and on Windows hold backslashes.
fn within_reports(path: &str) -> String {
    let path = path.replace('\\', "/");
    path.strip_prefix("reports/").unwrap_or(&path).to_owned()
}
