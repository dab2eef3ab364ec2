//! The secrets that a window shows: those that the scenario knows, and those that a field's name marks.

use std::collections::BTreeSet;
use std::time::Duration;

use super::bridge::{self, SecretsHere, scripts};
use super::frames::Shown;
use super::{Page, Stop};
use crate::browser::{Fault, Frame, Phase};
use crate::journal::{FailureKind, Outline};
use crate::screen::snapshot::ElementId;
use crate::screen::table::TableRead;
use crate::syntax::text::has_part;
use crate::workspace::secret::{Secrets, is_secret_name, looks_made_up};

/// A step that has stopped may be on a page that no longer answers.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Sighted {
    /// In the window's coordinates.
    pub boxes: Vec<Outline>,
    /// The page's other words, if a secret is still to be captured.
    pub legible: String,
}

impl Page {
    /// No picture from now on shows any of these.
    pub fn hide(&self, secrets: &Secrets) {
        self.memory().secrets = secrets.clone();
    }

    pub(super) async fn sight_secrets(&self) -> Result<Sighted, Fault> {
        let secrets = self.memory().secrets.clone();
        let (frames, mut sighted) = (self.shown_frames().await?, Sighted::default());
        // A frame that waits for its server is not among them, and still shows its last page.
        let is_unread =
            |frame: &Frame| frame.phase() == Phase::Fetching && frame.takes_input() && frame.url().starts_with("http");
        if !secrets.is_empty() && frames.iter().any(|shown| shown.frame.children().iter().any(is_unread)) {
            return Err(Fault::Gone);
        }
        for part in
            futures::future::try_join_all(frames.iter().map(|shown| self.sight_in(&shown.frame, &secrets))).await?
        {
            sighted.boxes.extend(part.boxes);
            sighted.legible += &part.legible;
        }
        Ok(sighted)
    }

    pub(super) fn note_secret_cells(&self, read: &TableRead) {
        let columns = read.columns.iter().enumerate().filter(|(_, name)| is_secret_name(name));
        let cells = columns.flat_map(|(at, _)| read.rows.iter().filter_map(move |row| row.cells.get(at)));
        self.memory().secret_cells = cells.map(|cell| cell.text.clone()).collect();
    }

    /// The values that only their names mark. They hold for this moment alone, since "Reset" may be among them.
    pub async fn marked_secrets(&self) -> Secrets {
        Secrets::of(self.marked_values().await.iter().map(String::as_str))
    }

    /// Those of them that are in the texts and could be no ordinary word, and so hold for good.
    pub(crate) async fn marked_secrets_in(&self, texts: &[String]) -> Vec<String> {
        let is_made_up = |word: &str| looks_made_up(word.trim_matches(|letter: char| !letter.is_alphanumeric()));
        if !texts.iter().flat_map(|text| text.split_whitespace()).any(is_made_up) {
            return Vec::new();
        }
        let mut values = self.marked_values().await;
        values.retain(|value| looks_made_up(value.trim()) && texts.iter().any(|text| has_part(text, value)));
        values
    }

    async fn marked_values(&self) -> Vec<String> {
        let labels = self.memory().secrets.labels().to_vec();
        let in_frame = async |shown: Shown| -> Result<Vec<String>, Fault> {
            let seen = bridge::sight_secrets(Vec::new(), Vec::new(), false).in_frame(&shown.frame).await?;
            let marked = self.marked_in(&shown.frame, &seen, &labels).await?;
            Ok(marked.into_iter().map(|(_, secret)| secret).chain(seen.passwords).collect())
        };
        let asking =
            async { futures::future::try_join_all(self.shown_frames().await?.into_iter().map(in_frame)).await };
        let asking = tokio::time::timeout(PATIENCE, asking);
        let mut values = asking.await.ok().and_then(Result::ok).unwrap_or_default().concat();
        values.extend(self.memory().secret_cells.clone());
        values
    }

    /// A stop may quote a row, a table or the page. `actual` is what its check found.
    pub async fn mask_marked_secrets(&self, stop: &mut Stop, actual: &mut Option<String>) {
        if stop.kind != FailureKind::BrowserLost {
            let marked = self.marked_secrets().await;
            let labels = stop.labels.iter_mut().map(|label| &mut label.text);
            let texts = [&mut stop.message].into_iter().chain(&mut stop.app_error).chain(actual).chain(labels);
            texts.for_each(|text| *text = marked.mask(text));
        }
    }
    /// The pieces whose names mark them as secrets, each with its secret.
    async fn marked_in(
        &self,
        frame: &Frame,
        seen: &SecretsHere,
        labels: &[String],
    ) -> Result<Vec<(ElementId, String)>, Fault> {
        if !seen.may_have_marks && labels.is_empty() {
            return Ok(Vec::new());
        }
        let screen = self.screen_in(frame).await?;
        Ok(if screen.is_sampled() {
            self.capture(frame, None).await?.marked_secrets(labels)
        } else {
            screen.marked_secrets(labels)
        })
    }

    /// A frame is told only words that it has shown, so no secret reaches another site's process.
    async fn sight_in(&self, frame: &Frame, secrets: &Secrets) -> Result<Sighted, Fault> {
        let wants_text = !secrets.is_empty() || secrets.awaits_capture();
        let (mut words, mut marked, mut has_asked) = (BTreeSet::<String>::new(), Vec::new(), 0);
        let mut seen = loop {
            let told = words.iter().map(String::as_str).collect();
            let seen = bridge::sight_secrets(told, marked.clone(), wants_text).in_frame(frame).await?;
            if seen.asks_for_roots {
                match frame.call_on_closed_roots(scripts::ADOPT_ROOT).await {
                    // The protocol refuses a document that is nested too deeply.
                    Ok(()) | Err(Fault::Refused(_)) => continue,
                    Err(fault) => return Err(fault),
                }
            }
            let known =
                (words.len(), std::mem::replace(&mut marked, self.marked_in(frame, &seen, secrets.labels()).await?));
            words.extend(secrets.places_in(&seen.text).into_iter().map(|place| seen.text[place].to_owned()));
            has_asked += 1;
            match has_asked {
                _ if words.len() == known.0 && marked == known.1 => break seen,
                ..3 => {}
                _ => return Err(Fault::Gone),
            }
        };
        let mut inner = frame.clone();
        while let Some(parent) = inner.parent().filter(|_| !seen.boxes.is_empty()) {
            seen.boxes =
                bridge::boxes_through_frame(&inner.id, seen.boxes).in_frame(&parent).await?.ok_or(Fault::Gone)?;
            inner = parent;
        }
        let covered = words.iter().chain(&seen.passwords).chain(marked.iter().map(|(_, secret)| secret));
        let legible = secrets.awaits_capture().then(|| covered.fold(seen.text, |text, word| text.replace(word, "\n")));
        Ok(Sighted { boxes: seen.boxes, legible: legible.unwrap_or_default() })
    }
}
