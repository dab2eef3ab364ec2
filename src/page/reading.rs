//! The text that the window shows, in all of its frames.

use super::bridge::{self, Reach, SentenceFit, Sighting};
use super::control::in_window;
use super::{Page, Query, Stop, require_test_site};
use crate::browser::Fault;
use crate::syntax::text::{Occurrence, has_part, has_words, occurrence};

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
        entries.extend(typed.map(|text| bridge::Typed { label: label.to_owned(), text: text.to_owned() }));
    }

    /// While one of the browser's own boxes is open, only its text can be read.
    pub(crate) async fn find_text(&self, text: &str) -> Result<Occurrence, Fault> {
        match self.look_for_text(text, Reach::First).await? {
            Occurrence::Part(_) => self.look_for_text(text, Reach::All).await,
            found => Ok(found),
        }
    }

    /// For a text that a check wants, and has found. What only a frame of production's shows proves nothing.
    pub(crate) async fn require_shown_by_test_site(&self, text: &str, needs_whole_words: bool) -> Result<(), Stop> {
        let Some(refusal) = self.refusal_of_a_frame() else { return Ok(()) };
        let window = self.window()?;
        if window.dialog().is_some() {
            return require_test_site(&window);
        }
        let passages = bridge::passages_with(text, self.memory().typed.clone(), Reach::All);
        let passages = self.ask_test_sites(passages).await?.concat();
        passages.iter().any(|it| !needs_whole_words || has_words(it, text)).then_some(()).ok_or(refusal)
    }

    /// Even inside a word.
    pub(crate) async fn shows_part(&self, text: &str) -> Result<bool, Fault> {
        Ok(self.look_for_text(text, Reach::First).await? != Occurrence::Absent)
    }

    /// Quicker on a huge page, where it may miss words that hidden ones interrupt. So it must decide no result.
    pub(crate) async fn glance_for_text(&self, text: &str) -> Result<Occurrence, Fault> {
        self.look_for_text(text, Reach::Glance).await
    }

    async fn look_for_text(&self, text: &str, reach: Reach) -> Result<Occurrence, Fault> {
        let typed = self.memory().typed.clone();
        let passages = match self.ask_all(bridge::passages_with(text, typed, reach)).await {
            Err(Fault::Dialog(said)) if has_part(&said, text) => vec![said],
            passages => passages?.concat(),
        };
        // The scripts give only what holds the text, so a passage never counts for nothing.
        let found = passages.iter().map(|passage| occurrence(passage, text).max(Occurrence::Part(String::new())));
        Ok(found.max().unwrap_or(Occurrence::Absent))
    }

    /// Scrolls to a text that is shown, and says where it then is in the window.
    pub async fn reveal_text(&self, text: &str) -> Option<Sighting> {
        let mut frames = self.shown_frames().await.ok()?;
        frames.sort_by_key(|shown| shown.is_behind);
        for shown in frames {
            let Some(sighting) = bridge::reveal_text(text).in_frame(&shown.frame).await.ok()? else { continue };
            let outline = async { in_window(sighting.outline?, &shown.frame).await }.await;
            return Some(Sighting { outline, ..sighting });
        }
        None
    }

    /// What stands for the `*` in each sentence of that pattern.
    pub(crate) async fn sentences_like(&self, pattern: &str) -> Result<Vec<SentenceFit>, Fault> {
        Ok(self.ask_test_sites(bridge::sentences_like(pattern)).await?.into_iter().flatten().collect())
    }

    pub async fn whole_text(&self) -> Result<String, Fault> {
        Ok(self.ask_all(bridge::whole_text()).await?.join(" "))
    }

    pub async fn row_text(&self, query: &Query) -> Result<Option<String>, Fault> {
        let seen = Box::pin(self.see(query)).await?;
        Ok(seen.window.asked(query).find_map(|(_, screen, query)| screen.text_of_row(&query)))
    }
}
