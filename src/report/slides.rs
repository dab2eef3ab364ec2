//! A test's steps with their pictures, read from the journal and compressed a few at a time.

use std::io;
use std::num::NonZero;
use std::path::Path;
use std::thread;

use indicatif::ProgressBar;

use super::picture::{Mark, NoPicture, Picture, Screenshot};
use super::test::{Outcome, Test};
use super::words::{capitalised, duration, sentence};
use crate::journal::{Outline, Status, StepRecord, steps_of};

/// Each holds a decoded picture, so this bounds the memory used.
const MOST_THREADS: usize = 6;

pub struct Slide {
    pub step: StepRecord,
    /// None if none was taken.
    pub picture: Option<Result<Picture, NoPicture>>,
    /// Its control, large enough to read on paper. From the picture before, if the step took the control away.
    pub close_up: Option<Picture>,
    /// The first and last of the steps just before this one that have no record.
    pub gap: Option<(usize, usize)>,
}

/// Whether a document shows close-ups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CloseUps {
    With,
    Without,
}

/// A step, with what is needed of the one before it.
struct Job {
    step: StepRecord,
    previous_index: usize,
    previous_picture: Option<String>,
}

pub fn slides<'a>(
    test: &'a Test,
    close_ups: CloseUps,
    progress: &'a ProgressBar,
) -> io::Result<impl Iterator<Item = io::Result<Slide>> + 'a> {
    let steps = (test.outcome != Outcome::NotRun).then(|| steps_of(&test.run.journal, &test.attempt)).transpose()?;
    let mut previous = (0, None);
    let mut jobs = steps.into_iter().flatten().map(move |step| {
        let step = step?;
        let this = (step.step_index, step.screenshot_path.clone());
        let (previous_index, previous_picture) = std::mem::replace(&mut previous, this);
        let is_next = step.step_index.checked_sub(1) == Some(previous_index);
        io::Result::Ok(Job { step, previous_index, previous_picture: previous_picture.filter(|_| is_next) })
    });
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let batches = std::iter::from_fn(move || {
        let slides: Vec<_> = thread::scope(|scope| {
            let start = |job: io::Result<Job>| scope.spawn(move || Ok(Slide::make(job?, &test.run.folder, close_ups)));
            let workers: Vec<_> = jobs.by_ref().take(threads).map(start).collect();
            let finish = |worker: thread::ScopedJoinHandle<_>| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            workers.into_iter().map(finish).collect()
        });
        progress.inc(slides.len() as u64);
        (!slides.is_empty()).then_some(slides)
    });
    Ok(batches.flatten())
}

impl Slide {
    fn make(Job { step, previous_index, previous_picture }: Job, folder: &Path, close_ups: CloseUps) -> Self {
        let open = |path: &str| Screenshot::open(folder, path);
        let screenshot = step.screenshot_path.as_deref().map(open);
        let close_up = step.outline.filter(|_| close_ups == CloseUps::With).and_then(|outline| match outline.before {
            true => open(&previous_picture?).ok()?.close_up(outline),
            false => screenshot.as_ref()?.as_ref().ok()?.close_up(outline),
        });
        let picture = screenshot.map(|screenshot| screenshot?.whole(step.outline.filter(|outline| !outline.before)));
        let (first, last) = (previous_index.saturating_add(1), step.step_index.saturating_sub(1));
        Self { step, picture, close_up, gap: (first <= last).then_some((first, last)) }
    }

    pub fn sentence(&self) -> String {
        sentence(&self.step)
    }

    pub fn time(&self) -> String {
        duration(self.step.duration_ms)
    }

    pub fn was_run(&self) -> bool {
        self.step.status != Status::Skipped
    }

    pub fn status(&self) -> &'static str {
        match self.step.status {
            Status::Passed => "Passed",
            Status::Failed => "Failed",
            Status::Skipped if self.step.removed => "Removed",
            Status::Skipped => "Not run",
        }
    }

    /// The control's outline, if the control was gone after the step.
    pub fn taken_away(&self) -> Option<Outline> {
        self.step.outline.filter(|outline| outline.before)
    }

    /// Where the control stood on the picture of the step before.
    pub fn mark_before(&self) -> Option<Mark> {
        let picture = self.picture.as_ref()?.as_ref().ok()?;
        Mark::of(self.taken_away()?, picture.width, picture.height)
    }

    /// On a step without a picture, this says why it has none.
    pub fn remark(&self) -> Option<String> {
        self.step.remark.as_deref().map(capitalised)
    }

    /// What a person did here, if anything.
    pub fn intervention(&self) -> Option<String> {
        let step = &self.step;
        let repaired = step.repair.as_ref().map(|repair| repair.was.clone());
        let was = repaired.or_else(|| step.repaired_from.as_ref().map(|label| format!("{} \"{label}\"", step.keyword)));
        match was {
            _ if step.removed => Some("A person removed this step.".into()),
            Some(was) if step.done_by_hand => Some(format!("Done by a person. The step was: {was}")),
            Some(was) => Some(format!("Repaired by a person. The step was: {was}")),
            None => step.done_by_hand.then(|| "Done by a person.".into()),
        }
    }

    /// What the step brought back, as a name and a value.
    pub fn result(&self) -> Option<(&'static str, &str)> {
        match (&self.step.download_path, &self.step.value_used) {
            (Some(path), _) => Some(("File", path.rsplit('/').next()?)),
            (None, Some(value)) if self.step.keyword == "capture" => Some(("Noted", value)),
            _ => None,
        }
    }
}
