//! The banner's list of the labels that are there.

use serde::Deserialize;
use serde_json::json;

use crate::assist::plan::Pick;
use crate::assist::proof::prove;
use crate::assist::view::ListedLabel;
use crate::browser::Frame;
use crate::journal::FoundLabel;
use crate::page::scripts::call;
use crate::page::{Page, Query, nearness};

#[derive(Clone, Deserialize)]
pub struct Choice {
    #[serde(flatten)]
    pub label: FoundLabel,
    /// By which its document knows the control.
    number: usize,
    /// Absent for an option.
    #[serde(skip)]
    frame: Option<Frame>,
    #[serde(skip)]
    is_earlier: bool,
}

/// Nearest first, after those that the same label was repaired to earlier in the run.
pub async fn on_page(page: &Page, wanted: &Query, earlier: &[String]) -> Vec<Choice> {
    let mut choices = Vec::new();
    for shown in page.shown_frames(None).await.unwrap_or_default().into_iter().filter(|shown| !shown.is_behind) {
        let listed: Vec<Choice> =
            call(&shown.frame, "labelsToPick", json!([wanted.label, wanted.want])).await.unwrap_or_default();
        choices.extend(listed.into_iter().map(|choice| Choice {
            is_earlier: earlier.contains(&choice.label.text),
            label: FoundLabel { frame: shown.name.clone(), ..choice.label },
            frame: Some(shown.frame.clone()),
            ..choice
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
            drop(call::<()>(&other, "outline", json!([])).await);
        }
        let candidates: Vec<_> = call(frame, "pickListed", json!([self.number, self.label.text])).await.ok()?;
        prove(page, frame, &candidates).await.map(Pick::Control)
    }

    pub fn listed(&self, picked: Option<&Self>) -> ListedLabel {
        let FoundLabel { text, kind, section, frame } = &self.label;
        let place = section.as_ref().or(frame.as_ref()).map(|place| format!(" in {place}")).unwrap_or_default();
        let is_picked = picked.is_some_and(|picked| (&picked.frame, picked.number) == (&self.frame, self.number));
        ListedLabel { text: text.clone(), detail: format!("{kind}{place}"), is_picked, is_earlier: self.is_earlier }
    }
}
