//! The replay, for whoever debugs. A step is one short element, from which `trace.js` draws its panels.

use std::io;

use askama::Template;
use indicatif::ProgressBar;

use super::Pack;
use super::script::Script;
use super::slides::{Shown, Slide, slides};
use super::test::Test;
use crate::journal::words::shortened_value;
use crate::journal::{Status, Timings};

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "trace.html")]
pub(crate) struct Trace<'a> {
    pub pack: &'a Pack,
    pub progress: &'a ProgressBar,
}

/// A step's `data-` attributes, as names and values.
type Attributes = Vec<(&'static str, String)>;

impl<'a> Trace<'a> {
    fn script(&self) -> Script {
        Script::of(&[include_str!("assets/zoom.js"), include_str!("assets/trace.js")])
    }

    fn steps(&self, test: &'a Test) -> io::Result<impl Iterator<Item = io::Result<(Slide, Attributes)>>> {
        let mut last_page = None;
        Ok(slides(test, Shown::Trace, self.progress)?.map(move |slide| {
            let slide = slide?;
            let mut attributes = attributes(&slide);
            // Addresses are long and seldom change, so one is given only where it does.
            if slide.was_run() && slide.step.url != last_page {
                last_page.clone_from(&slide.step.url);
                attributes.push(("page", last_page.clone().unwrap_or_default()));
            }
            Ok((slide, attributes))
        }))
    }
}

fn attributes(slide: &Slide) -> Attributes {
    let step = &slide.step;
    let phases = step.timings.map(|Timings { find_ms, act_ms, settle_ms, picture_ms, paused_ms }| {
        format!(" {find_ms} {act_ms} {settle_ms} {picture_ms} {paused_ms}")
    });
    let time = format!("{} {}{}", step.timestamp.format("%H:%M:%S"), step.duration_ms, phases.unwrap_or_default());
    let value = step.value_used.as_deref().filter(|_| slide.result().is_some() || step.sentence.is_none());
    let attributes = [
        ("time", (step.status != Status::Skipped).then_some(time)),
        ("status", step.removed.then(|| slide.status().to_owned())),
        ("by", step.resolution_method.map(|method| method.to_string())),
        ("frame", step.resolution_frame.clone()),
        ("value", value.map(|value| shortened_value(value).into_owned())),
        ("group", slide.group().map(String::from)),
        ("opens", slide.opens_group.then(String::new)),
        ("written", step.origin.as_ref().filter(|it| it.group.is_some()).map(|it| format!("{}:{}", it.file, it.line))),
        ("remark", slide.remark()),
        ("mark", slide.mark_before().map(|mark| mark.to_string())),
    ];
    attributes.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
