//! A test's steps with their pictures, read from the journal and compressed a few at a time.

use std::io;
use std::num::NonZero;
use std::path::Path;
use std::thread;

use indicatif::ProgressBar;

use super::picture::{Mark, NoPicture, Picture, Screenshot};
use super::test::Test;
use super::words::duration;
use crate::journal::words::{capitalised, first_line};
use crate::journal::{Outline, Status, StepRecord};

/// Each holds a decoded picture, so this bounds the memory used.
const MOST_THREADS: usize = 6;

pub(crate) struct Slide {
    pub step: StepRecord,
    /// None if none was taken, or the document leaves it out.
    pub picture: Option<Result<Picture, NoPicture>>,
    /// For the evidence: its control, large enough to read on paper.
    pub close_up: Option<Picture>,
    /// For the trace: the picture that the step took before it used its control.
    pub before: Option<Picture>,
    /// The first and last of the steps just before this one that have no record.
    pub gap: Option<(usize, usize)>,
    /// It is the first of a run of steps in one fragment or line.
    pub opens_group: bool,
}

/// Which pictures a document shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Evidence,
    /// Only those of checks, failures and the last step that ran.
    ShortEvidence,
    Trace,
}

/// A step, with what is needed of those around it.
struct Job {
    step: StepRecord,
    previous_index: usize,
    previous_picture: Option<String>,
    is_pictured: bool,
    opens_group: bool,
}

pub(crate) fn slides<'a>(
    test: &'a Test,
    shown: Shown,
    progress: &'a ProgressBar,
) -> io::Result<impl Iterator<Item = io::Result<Slide>> + 'a> {
    let (mut previous, mut group) = ((0, None), None);
    let mut jobs = test.records()?.map(move |step| {
        let step = step?;
        let this = (step.step_index, step.screenshot_path.clone());
        let (previous_index, previous_picture) = std::mem::replace(&mut previous, this);
        let is_telling = step.is_check() || step.status == Status::Failed || step.step_index == test.attempt.last_run;
        let has_pictures = step.screenshot_path.is_some() || step.before_path.is_some();
        let is_pictured = has_pictures && (is_telling || shown != Shown::ShortEvidence);
        let own_group = step.origin.as_ref().and_then(|origin| Some((origin.group.clone()?, origin.used_at.clone())));
        let opens_group = own_group.is_some() && std::mem::replace(&mut group, own_group.clone()) != own_group;
        group = own_group;
        io::Result::Ok(Job { step, previous_index, previous_picture, is_pictured, opens_group })
    });
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let batches = std::iter::from_fn(move || {
        let make = move |job: io::Result<Job>| Ok(Slide::make(job?, &test.run.folder, shown));
        let batch: Vec<_> = jobs.by_ref().take(threads).collect();
        let slides: Vec<_> = match batch.iter().flatten().any(|job| job.is_pictured) {
            false => batch.into_iter().map(make).collect(),
            true => thread::scope(|scope| {
                let workers: Vec<_> = batch.into_iter().map(|job| scope.spawn(move || make(job))).collect();
                let finish = |worker: thread::ScopedJoinHandle<_>| {
                    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                };
                workers.into_iter().map(finish).collect()
            }),
        };
        progress.inc(slides.len() as u64);
        (!slides.is_empty()).then_some(slides)
    });
    Ok(batches.flatten())
}

impl Slide {
    fn make(
        Job { step, previous_index, previous_picture, is_pictured, opens_group }: Job,
        folder: &Path,
        shown: Shown,
    ) -> Self {
        let (first, last) = (previous_index.saturating_add(1), step.step_index.saturating_sub(1));
        let gap = (first <= last).then_some((first, last));
        let mut slide = Self { step, picture: None, close_up: None, before: None, gap, opens_group };
        if !is_pictured {
            return slide;
        }
        let step = &slide.step;
        let after = step.screenshot_path.as_deref().map(|path| Screenshot::open(folder, path));
        let before = || Screenshot::open(folder, step.before_path.as_deref()?).ok();
        match (shown, step.outline) {
            (Shown::Trace, _) if step.before_path == previous_picture => {}
            (Shown::Trace, _) => slide.before = before().and_then(|before| before.whole(slide.taken_away()).ok()),
            (_, Some(outline)) if outline.before => {
                slide.close_up = before().and_then(|before| before.close_up(outline))
            }
            (_, Some(outline)) => slide.close_up = after.iter().flatten().find_map(|after| after.close_up(outline)),
            (_, None) => {}
        }
        slide.picture = after.map(|after| after?.after(&slide.step));
        slide
    }

    pub(crate) fn time(&self) -> String {
        duration(self.step.duration_ms)
    }

    /// The line and the fragments that it stands in.
    pub(crate) fn group(&self) -> Option<&str> {
        self.step.origin.as_ref()?.group.as_deref()
    }

    /// Of a `by_hand` step.
    pub(crate) fn persons_answer(&self) -> Option<String> {
        let who = self.step.answered_by.as_ref()?;
        let note = self.step.persons_note.as_ref().map(|note| format!(" Their note: {note}")).unwrap_or_default();
        Some(format!("{} by {who}.{note}", if self.step.status == Status::Passed { "Done" } else { "Answered" }))
    }

    pub(crate) fn was_run(&self) -> bool {
        self.step.status != Status::Skipped
    }

    pub(crate) fn status(&self) -> &'static str {
        match self.step.status {
            Status::Passed => "Passed",
            Status::Failed => "Failed",
            Status::Skipped if self.step.removed => "Removed",
            Status::Skipped => "Not run",
        }
    }

    /// The control's outline, if the control was gone after the step and the journal says which picture has it.
    pub(crate) fn taken_away(&self) -> Option<Outline> {
        self.step.outline.filter(|outline| outline.before && self.step.before_path.is_some())
    }

    /// Where the control stood on the picture of the step before.
    pub(crate) fn mark_before(&self) -> Option<Mark> {
        let outline = self.taken_away().filter(|outline| self.before.is_none() && outline.viewport_width > 0.0)?;
        Mark::of(outline, 0, 0)
    }

    pub(crate) fn brief_error(&self) -> Option<&str> {
        self.step.error_message.as_deref().map(|message| first_line(message.trim()))
    }

    /// Why the step may have used another control than was meant.
    pub(crate) fn doubts(&self) -> Vec<(&'static str, &'static str)> {
        let ambiguous = ("Ambiguous.", "More than one thing on the page matched, and the first was taken.");
        let partial = ("Partial match.", "The label was only part of the words on the page.");
        let was_taken = self.step.status == Status::Passed || self.step.resolution_method.is_some();
        let doubts = [(self.step.ambiguous == Some(true) && was_taken, ambiguous), (self.step.partial_match, partial)];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt)).collect()
    }

    /// How the step went, unless the actual result says it already.
    pub(crate) fn remark(&self) -> Option<String> {
        let is_repeated =
            |remark: &&str| self.step.actual.is_some() && remark.starts_with("the expected error appeared");
        self.step.remark.as_deref().filter(|remark| !is_repeated(remark)).map(capitalised)
    }

    /// What a person did here, if anything.
    pub(crate) fn intervention(&self) -> Option<String> {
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
    pub(crate) fn result(&self) -> Option<(&'static str, &str)> {
        match (&self.step.download_path, &self.step.value_used) {
            (Some(path), _) => Some(("File", path.rsplit('/').next()?)),
            (None, Some(value)) if self.step.keyword == "capture" => Some(("Noted", value)),
            _ => None,
        }
    }
}
