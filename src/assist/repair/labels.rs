//! The banner's list of the labels that are there.

use serde::Deserialize;

use crate::assist::bridge;
use crate::assist::plan::Pick;
use crate::assist::proof::prove;
use crate::assist::view::ListedLabel;
use crate::browser::Frame;
use crate::journal::FoundLabel;
use crate::page::{Page, Query, nearness};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LabelToPick {
    number: usize,
    text: String,
    kind: String,
    section: Option<String>,
}

#[derive(Clone)]
pub struct Choice {
    pub label: FoundLabel,
    /// By which its document knows the control.
    number: usize,
    /// Absent for an option.
    frame: Option<Frame>,
    is_earlier: bool,
}

/// Nearest first, after those that the same label was repaired to earlier in the run.
pub async fn on_page(page: &Page, wanted: &Query, earlier: &[String]) -> Vec<Choice> {
    let mut choices = Vec::new();
    for shown in page.shown_frames(None).await.unwrap_or_default().into_iter().filter(|shown| !shown.is_behind) {
        let listed =
            bridge::labels_to_pick(&wanted.label, wanted.want).in_frame(&shown.frame).await.unwrap_or_default();
        choices.extend(listed.into_iter().map(|LabelToPick { number, text, kind, section }| Choice {
            is_earlier: earlier.contains(&text),
            label: FoundLabel { text, kind, section, frame: shown.name.clone() },
            frame: Some(shown.frame.clone()),
            number,
        }));
    }
    choices.sort_by_cached_key(|choice| (!choice.is_earlier, nearness(&wanted.label, &choice.label.text)));
    choices
}

pub fn of_options(options: &[FoundLabel]) -> Vec<Choice> {
    let choice =
        |(number, label): (usize, &FoundLabel)| Choice { label: label.clone(), number, frame: None, is_earlier: false };
    options.iter().enumerate().map(choice).collect()
}

impl Choice {
    /// Outlines the control. Absent if this step could not use it.
    pub async fn pick(&self, page: &Page) -> Option<Pick> {
        let Some(frame) = &self.frame else { return Some(Pick::Option(self.label.text.clone())) };
        for other in page.context.frames() {
            drop(bridge::clear_outline().in_frame(&other).await);
        }
        let candidates: Vec<_> = bridge::pick_listed(self.number, &self.label.text).in_frame(frame).await.ok()?;
        prove(page, frame, &candidates).await.map(Pick::Control)
    }

    pub fn listed(&self, picked: Option<&Self>) -> ListedLabel {
        let FoundLabel { text, kind, section, frame } = &self.label;
        let place = section.as_ref().or(frame.as_ref()).map(|place| format!(" in {place}")).unwrap_or_default();
        let is_picked = picked.is_some_and(|picked| (&picked.frame, picked.number) == (&self.frame, self.number));
        ListedLabel { text: text.clone(), detail: format!("{kind}{place}"), is_picked, is_earlier: self.is_earlier }
    }
}
