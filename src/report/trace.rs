//! The replay, for whoever debugs.

use std::io;

use askama::Template;
use indicatif::ProgressBar;

use super::Pack;
use super::slides::{CloseUps, Slide, slides};
use super::test::Test;
use super::words::duration;
use crate::journal::{ResolutionMethod, StepRecord};

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "trace.html")]
pub struct Trace<'a> {
    pub pack: &'a Pack,
    pub progress: &'a ProgressBar,
}

/// One of the things that a step's time went on.
struct Phase {
    class: &'static str,
    name: &'static str,
    milliseconds: u64,
    time: String,
}

impl<'a> Trace<'a> {
    fn slides(&self, test: &'a Test) -> io::Result<impl Iterator<Item = io::Result<Slide>>> {
        slides(test, CloseUps::Without, self.progress)
    }

    /// How the step's label was found, as names and values.
    fn look_up(step: &StepRecord) -> Vec<(&'static str, &str)> {
        let method = step.resolution_method.map(|method| match method {
            ResolutionMethod::Label => "its label",
            ResolutionMethod::Role => "its role and name",
            ResolutionMethod::Title => "its title",
            ResolutionMethod::Placeholder => "its placeholder",
            ResolutionMethod::Adjacent => "the text beside it",
        });
        let facts = [
            ("Label", step.label.as_deref()),
            ("Found by", method),
            ("Frame", step.resolution_frame.as_deref()),
            ("Ambiguous", (step.ambiguous == Some(true)).then_some("more than one control has this label")),
            ("Match", step.partial_match.then_some("only part of the label")),
            ("Value", step.value_used.as_deref()),
            ("Remark", step.remark.as_deref()),
            ("Page", step.url.as_deref()),
        ];
        facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    fn phases(step: &StepRecord) -> Vec<Phase> {
        let phases = match step.timings {
            None => vec![("act", "The whole step", step.duration_ms)],
            Some(timings) => vec![
                ("find", "Finding the control", timings.find_ms),
                ("act", "Acting", timings.act_ms),
                ("settle", "Waiting for the application", timings.settle_ms),
                ("picture", "Taking the picture", timings.picture_ms),
                ("pause", "Paused for a person", timings.paused_ms),
            ],
        };
        let phase = |(class, name, milliseconds)| Phase { class, name, milliseconds, time: duration(milliseconds) };
        phases.into_iter().map(phase).filter(|phase| phase.milliseconds > 0).collect()
    }
}
