//! The text that the window shows, in all of its frames.

use std::sync::Arc;

use super::control::in_window;
use super::frames::Shown;
use super::landing::require_readable;
use super::{Page, Query, Stop, bridge, require_test_site};
use crate::browser::{Fault, Frame};
use crate::journal::Outline;
use crate::screen::Screen;
use crate::screen::snapshot::Sought;
use crate::screen::text::{Sentence, TextPlace, Typed};
use crate::syntax::text::{Occurrence, has_part, occurrence};

/// What a step entered in a control before a box of the browser's froze the page.
pub(crate) struct Unconfirmed {
    pub query: Query,
    pub entry: Entry,
}

pub(crate) enum Entry {
    Value(String),
    State(bool),
}

impl Page {
    /// Gives what was noted before.
    pub(crate) fn note_unconfirmed(&self, entry: Option<Unconfirmed>) -> Option<Unconfirmed> {
        std::mem::replace(&mut self.memory().unconfirmed, entry)
    }

    /// What a step typed in a field is no text of the page's. What it chose there is, so that gives `None`.
    pub fn note_entered(&self, label: &str, typed: Option<&str>) {
        let entries = &mut self.memory().typed;
        entries.retain(|entry| entry.label != label || typed.is_some_and(|text| text != entry.text));
        entries.extend(typed.map(|text| Typed { label: label.to_owned(), text: text.to_owned() }));
    }

    /// With `words`, a long list has only the records that could hold them.
    async fn screens_with(&self, words: Option<&str>) -> Result<Vec<(Shown, Arc<Screen>)>, Fault> {
        let keys = words.map(|words| vec![words.to_owned()]);
        let sought = keys.map(|keys| Sought { labels: keys.clone(), keys, ..Sought::default() });
        let capture =
            async |shown: Shown| self.shared_capture(&shown.frame, sought.as_ref()).await.map(|screen| (shown, screen));
        Box::pin(futures::future::try_join_all(self.shown_frames().await?.into_iter().map(capture))).await
    }

    fn occurrence_among(&self, screens: &[(Shown, Arc<Screen>)], text: &str) -> Occurrence {
        let typed = self.memory().typed.clone();
        screens.iter().map(|(_, screen)| screen.occurrence_of(text, &typed)).max().unwrap_or(Occurrence::Absent)
    }

    /// While one of the browser's own boxes is open, only its text can be read. Unless `is_thorough`, words in a long
    /// list may be missed where hidden ones interrupt them.
    pub(crate) async fn find_text(&self, text: &str, is_thorough: bool) -> Result<Occurrence, Fault> {
        let screens = match self.screens_with(Some(text)).await {
            Err(Fault::Dialog(said)) if has_part(&said, text) => return Ok(occurrence(&said, text)),
            screens => screens?,
        };
        Ok(match self.occurrence_among(&screens, text) {
            Occurrence::Absent if is_thorough && screens.iter().any(|(_, screen)| screen.is_sampled()) => {
                self.occurrence_among(&self.screens_with(None).await?, text)
            }
            found => found,
        })
    }

    /// For a text that a check wants, and has found. What only a frame of production's shows proves nothing.
    pub(crate) async fn require_shown_by_test_site(&self, text: &str, needs_whole_words: bool) -> Result<(), Stop> {
        let Some(refusal) = self.refusal_of_a_frame() else { return Ok(()) };
        let window = self.window()?;
        if window.dialog().is_some() {
            return require_test_site(&window);
        }
        let mut screens = self.screens_with(Some(text)).await?;
        screens.retain(|(shown, _)| require_readable(&shown.frame).is_ok());
        self.occurrence_among(&screens, text).counts(needs_whole_words).then_some(()).ok_or(refusal)
    }

    /// Of several places, the first that no dialog shuts off.
    pub(crate) async fn place_of_text(&self, text: &str) -> Option<(Frame, TextPlace)> {
        let mut screens = self.screens_with(Some(text)).await.ok()?;
        screens.sort_by_key(|(shown, _)| shown.is_behind);
        screens.into_iter().find_map(|(shown, screen)| Some((shown.frame, screen.place_of_text(text)?)))
    }

    /// Scrolls to a text that is shown. Gives where it then is in the window, and its phrase if that is short.
    pub(crate) async fn reveal_text(&self, text: &str) -> Option<(Option<Outline>, Option<String>)> {
        let (frame, TextPlace { part, phrase, words }) = self.place_of_text(text).await?;
        let outline = bridge::reveal_text(&part, words.as_deref()).in_frame(&frame).await.ok()?;
        Some((async { in_window(outline?, &frame).await }.await, phrase))
    }

    pub(crate) async fn sentences_like(&self, pattern: &str) -> Result<Vec<Sentence>, Fault> {
        let screens = self.screens_with(Some(&pattern.replace('*', " "))).await?;
        let readable = screens.iter().filter(|(shown, _)| require_readable(&shown.frame).is_ok());
        Ok(readable.flat_map(|(_, screen)| screen.sentences_like(pattern)).collect())
    }

    pub async fn whole_text(&self) -> Result<String, Fault> {
        Ok(self.screens_with(None).await?.iter().map(|(_, screen)| screen.whole_text()).collect::<Vec<_>>().join(" "))
    }

    pub async fn row_text(&self, query: &Query) -> Result<Option<String>, Fault> {
        let seen = Box::pin(self.see(query)).await?;
        Ok(seen.window.asked(query).find_map(|(_, screen, query)| screen.text_of_row(&query)))
    }
}
