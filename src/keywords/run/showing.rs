//! What a step leaves for the reports: where its control is, the picture that has it there, and what a check found.

use super::{Reached, StepRun};
use crate::journal::{FailureKind, Outline};
use crate::keywords::{Action, Fill, Navigate};
use crate::page::{Aimed, Control, Picture, Search, Stop, bridge};

/// The picture on which a control stands as it did when the step used it.
#[derive(Default)]
pub enum Before {
    #[default]
    Unpictured,
    /// Nothing had moved since the step before was photographed.
    LastPicture,
    Own(Picture),
}

impl StepRun<'_> {
    /// Notes where a control is about to be used, since using it may take it away. It is found again if the page
    /// changes while it is photographed.
    pub(crate) async fn note_aim(
        &mut self,
        search: &mut Search,
        (mut control, mut aimed): (Control, Aimed),
    ) -> Result<(Control, Aimed), Stop> {
        let is_at = |known: Outline| Outline { before: false, row_name: None, ..known } == aimed.outline;
        let is_reached_again =
            self.used.is_some() && self.facts.outline.is_some_and(is_at) && !self.is_following_a_path();
        if search.pictured_at.is_some_and(is_at) {
            self.facts.before = Before::LastPicture;
        } else if !is_reached_again {
            self.facts.before = Before::Unpictured;
            if self.wants_picture_before() {
                let (picture, pictured_at) = (self.page.screenshot().await.ok(), aimed.outline);
                if !self.page.is_as_found(&control).await {
                    (control, aimed) = self.page.find_usable(search, &mut self.timer).await?;
                }
                let picture = picture.filter(|_| aimed.outline == pictured_at);
                self.facts.before = picture.map_or(Before::Unpictured, Before::Own);
            }
        }
        self.used = Some(control.clone());
        self.facts.outline = Some(self.with_row_name(&control, Outline { before: true, ..aimed.outline }).await);
        Ok((control, aimed))
    }

    fn is_following_a_path(&self) -> bool {
        matches!(self.step.action, Action::Navigate(_))
    }

    /// A second picture costs time, so the steps that leave their control in place go without.
    fn wants_picture_before(&self) -> bool {
        let may_leave = match &self.step.action {
            Action::Navigate(Navigate::Path(path)) => self.facts.reached == Reached::Part(path.len() - 1),
            Action::Fill(Fill { press_enter, .. }) => *press_enter,
            Action::Hover(_) | Action::WaitFor(_) => false,
            _ => true,
        };
        may_leave && self.page.settings.screenshot_every_step
    }

    /// Moves the outline to the step's own picture, if the control is still to be seen there.
    pub(crate) async fn note_afterwards(&mut self, control: &Control) {
        if let Some(outline) = control.outline(false).await {
            self.facts.outline = Some(self.with_row_name(control, outline).await);
        }
        self.used = None;
    }

    /// For a step that stopped between reaching its control and judging the result, on a page that still answers.
    pub(crate) async fn note_where_it_stopped(&mut self, stop: &Stop) {
        use FailureKind::{AppError, CheckFailed, LabelMissing, NotActionable};
        let used =
            self.used.take().filter(|_| matches!(stop.kind, AppError | CheckFailed | LabelMissing | NotActionable));
        if let Some(control) = used {
            self.note_afterwards(&control).await;
        }
    }

    /// Brings a control that was read into the picture.
    pub(crate) async fn note_read(&mut self, control: &Control) {
        self.used = None;
        self.facts.outline = match control.outline(true).await {
            Some(outline) => Some(self.with_row_name(control, outline).await),
            None => None,
        };
    }

    /// Brings a text that the page shows into the picture, and quotes the phrase that holds it.
    pub(crate) async fn note_text(&mut self, text: &str) {
        let (outline, words) = self.page.reveal_text(text).await.unwrap_or_default();
        (self.used, self.facts.outline) = (None, outline);
        self.facts.actual = Some(words.map_or(as_shown(true), |words| format!("Shown: \"{words}\"")));
    }

    /// A close-up of a control in a table must show whose row it is in.
    async fn with_row_name(&self, control: &Control, outline: Outline) -> Outline {
        let row_name = async {
            self.step.action.target().filter(|_| control.found.is_in_row)?;
            control.ask(bridge::row_name()).await.ok()?
        }
        .await;
        Outline { row_name, ..outline }
    }
}

pub(crate) fn as_shown(is_shown: bool) -> String {
    if is_shown { "Shown" } else { "Not shown" }.to_owned()
}

/// Whole, because a secret must be masked before the text is cut.
pub(crate) fn as_found(value: &str) -> String {
    if value.is_empty() { "Empty".into() } else { format!("\"{value}\"") }
}
