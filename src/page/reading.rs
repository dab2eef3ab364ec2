//! The text that the window shows, in all of its frames.

use super::bridge::{self, Sighting};
use super::control::in_window;
use super::{Page, Query};
use crate::browser::Fault;

impl Page {
    /// What a step typed in a field is no text of the page's. What it chose there is, so that gives `None`.
    pub fn note_entered(&self, label: &str, typed: Option<&str>) {
        let entries = &mut self.memory().typed;
        entries.retain(|entry| entry.label != label || typed.is_some_and(|text| text != entry.text));
        entries.extend(typed.map(|text| bridge::Typed { label: label.to_owned(), text: text.to_owned() }));
    }

    /// While one of the browser's own boxes is open, only its text can be read.
    pub async fn shows_text(&self, text: &str) -> Result<bool, Fault> {
        self.look_for_text(text, false).await
    }

    /// Quicker on a huge page, where it may miss words that hidden ones interrupt. So it must decide no result.
    pub(crate) async fn seems_to_show_text(&self, text: &str) -> Result<bool, Fault> {
        self.look_for_text(text, true).await
    }

    async fn look_for_text(&self, text: &str, is_glance: bool) -> Result<bool, Fault> {
        let typed = self.memory().typed.clone();
        match self.ask_all(bridge::shows_text(text, typed, is_glance)).await {
            Err(Fault::Dialog(said)) if has_text(&said, text) => Ok(true),
            shown => Ok(shown?.contains(&true)),
        }
    }

    /// Scrolls to a text that is shown, and says where it then is in the window.
    pub async fn reveal_text(&self, text: &str) -> Option<Sighting> {
        let mut frames = self.shown_frames(None).await.ok()?;
        frames.sort_by_key(|shown| shown.is_behind);
        for shown in frames {
            let Some(sighting) = bridge::reveal_text(text).in_frame(&shown.frame).await.ok()? else { continue };
            let outline = async { in_window(sighting.outline?, &shown.frame).await }.await;
            return Some(Sighting { outline, ..sighting });
        }
        None
    }

    /// What stands for the `*` in each sentence of that pattern.
    pub async fn sentences_like(&self, pattern: &str) -> Result<Vec<String>, Fault> {
        Ok(self.ask_all(bridge::sentences_like(pattern)).await?.concat())
    }

    pub async fn whole_text(&self) -> Result<String, Fault> {
        Ok(self.ask_all(bridge::whole_text()).await?.join(" "))
    }

    pub async fn row_text(&self, query: &Query) -> Result<Option<String>, Fault> {
        match self.take_row(query).await? {
            Some(row) => row.ask(bridge::row_text()).await,
            None => Ok(None),
        }
    }
}

/// As page text is searched, for a text that is not in a page.
pub(crate) fn has_text(whole: &str, part: &str) -> bool {
    let plain = |text: &str| {
        let straight = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('…', "...");
        straight.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    };
    plain(whole).contains(&plain(part))
}
