//! `capture`.

use super::{StepRun, Stop, quoted};
use crate::blueprint::{CaptureSource, Target};
use crate::journal::FailureKind;
use crate::page::Moment;
use crate::page::unless_gone;
use crate::workspace::Ambiguity;

impl StepRun<'_> {
    pub(super) async fn capture(&mut self, source: &CaptureSource) -> Result<String, Stop> {
        let value = match source {
            CaptureSource::Field(target) => self.capture_field(target).await?,
            CaptureSource::Sentence(pattern) => self.capture_from(pattern).await?,
        };
        self.facts.value_used = Some(value.clone());
        Ok(value)
    }

    async fn capture_field(&mut self, target: &Target) -> Result<String, Stop> {
        let mut search = self.search_for(target);
        loop {
            let is_last = self.timer.is_spent();
            let control = self.find_to_read(&mut search).await?;
            let reading = control.read().await?.filter(|reading| !reading.is_prompt);
            let value = reading.map(|reading| reading.value.trim().to_owned()).unwrap_or_default();
            if !value.is_empty() || is_last {
                self.note_read(&control).await;
                let empty =
                    || Stop::check_failed(format!("{} is empty, so there is nothing to capture.", search.query));
                return Some(value).filter(|value| !value.is_empty()).ok_or_else(empty);
            }
            self.page.next_change().await;
        }
    }

    async fn capture_from(&mut self, pattern: &str) -> Result<String, Stop> {
        let mut has_adopted_roots = false;
        loop {
            self.page.ready(&mut self.timer).await?;
            let is_last = self.timer.is_spent();
            let values = unless_gone(self.page.sentences_like(pattern).await)?.unwrap_or_default();
            if let Some(first) = values.first() {
                self.facts.ambiguous = values.iter().any(|value| value != first);
                if self.facts.ambiguous && self.page.settings.ambiguity == Ambiguity::Stop {
                    let message = format!("{} sentences are like {}.", values.len(), quoted(pattern));
                    return Err(Stop::new(FailureKind::NotActionable, message));
                }
                self.note_text(&pattern.replace('*', first)).await;
                return Ok(first.clone());
            }
            self.page.require_signed_in(Moment::AfterMiss).await?;
            if !std::mem::replace(&mut has_adopted_roots, true) {
                self.page.adopt_closed_roots().await?;
            } else if is_last {
                let waited = self.timer.in_words();
                return Err(Stop::check_failed(format!("No sentence is like {}. Waited {waited}.", quoted(pattern))));
            }
            self.page.next_change().await;
        }
    }
}
