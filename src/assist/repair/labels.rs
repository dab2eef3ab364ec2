//! The banner's list of the labels that are there.

use crate::assist::plan::Pick;
use crate::assist::view::ListedLabel;
use crate::assist::{bridge, marking};
use crate::browser::Frame;
use crate::journal::FoundLabel;
use crate::page::{Page, Query, nearness};
use crate::screen::find::Part;
use crate::screen::name::Naming;

#[derive(Clone)]
pub(crate) struct Choice {
    pub label: FoundLabel,
    /// Absent for an option.
    control: Option<(Frame, Part)>,
    is_earlier: bool,
    pub rival: Option<usize>,
}

/// Nearest first, after those that the same label was repaired to earlier in the run.
pub(crate) async fn on_page(page: &Page, wanted: &Query, earlier: &[String]) -> Vec<Choice> {
    let (mut choices, seen) = (Vec::new(), page.see_window_for_listing(wanted).await);
    for (shown, document) in seen.iter().flat_map(|seen| seen.frames.iter().zip(&seen.window.documents)) {
        choices.extend(document.screen.labels(&wanted.label, wanted.want).into_iter().map(|listed| Choice {
            is_earlier: earlier.contains(&listed.text),
            control: Some((shown.frame.clone(), listed.part.clone())),
            label: shown.label(listed),
            rival: None,
        }));
    }
    choices.sort_by_cached_key(|choice| (!choice.is_earlier, nearness(&wanted.label, &choice.label.text)));
    choices
}

/// Numbers on the page the controls that the label leads to equally well, if there are several. Also tells whether
/// the banner's usual place hides one.
pub(crate) async fn of_rivals(page: &Page, wanted: &Query) -> Option<(Vec<Choice>, bool)> {
    let seen = page.see(wanted).await.ok()?;
    let rivals = Some(seen.window.rivals(wanted)).filter(|rivals| rivals.len() > 1).unwrap_or_default();
    let is_hidden = marking::number(&seen, &rivals).await.ok()?;
    let choices = rivals.into_iter().zip(1..).map(|((document, listed), number)| {
        let shown = &seen.frames[document];
        let control = Some((shown.frame.clone(), listed.part.clone()));
        Choice { label: shown.label(listed), control, is_earlier: false, rival: Some(number) }
    });
    Some((choices.collect::<Vec<_>>(), is_hidden)).filter(|(choices, _)| !choices.is_empty())
}

pub(crate) fn of_options(options: &[FoundLabel]) -> Vec<Choice> {
    options.iter().map(|label| Choice { label: label.clone(), control: None, is_earlier: false, rival: None }).collect()
}

impl Choice {
    /// Outlines the control. Absent if this step could not use it.
    pub(crate) async fn pick(&self, page: &Page, own: &Query) -> Option<Pick> {
        let Some((frame, part)) = &self.control else { return Some(Pick::Option(self.label.text.clone())) };
        for other in page.context.frames() {
            drop(bridge::clear_outline().in_frame(&other).await);
        }
        let seen = page.see_window(frame.top(), None).await.ok()?;
        let (document, listed_as) = (seen.place_of(frame)?, Some(self.label.text.as_str()));
        let named = seen.window.name(&Naming { document, part, want: own.want, own: Some(own), listed_as });
        bridge::outline_part(named.found.as_ref().unwrap_or(part), true).in_frame(frame).await.ok()?;
        named.target.map(Pick::Control)
    }

    pub(crate) fn listed(&self, picked: Option<&Self>) -> ListedLabel {
        let FoundLabel { text, kind, section, frame } = &self.label;
        let place = section.as_ref().or(frame.as_ref()).map(|place| format!(" in {place}")).unwrap_or_default();
        let is_picked = picked.is_some_and(|picked| {
            picked.control == self.control && (self.control.is_some() || picked.label == self.label)
        });
        ListedLabel {
            text: text.clone(),
            detail: format!("{kind}{place}"),
            is_picked,
            is_earlier: self.is_earlier,
            rival: self.rival,
        }
    }
}
