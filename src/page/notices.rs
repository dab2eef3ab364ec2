//! The dialogs and notices that hold a text, in every frame.

use super::{Answer, Control, Page, Query, Stop, Want, unless_gone};
use crate::screen::snapshot::Sought;
use crate::syntax::text::{has_words, tidy};

pub struct Notice {
    pub text: String,
    /// False for a part of the page that only has the text and the button.
    pub is_marked: bool,
    /// What it says, if that is not harmless.
    pub answer: Answer,
    /// Those with the wanted label that can be reached.
    pub buttons: Vec<Control>,
}

impl Page {
    /// One whose button can be reached comes first. Absent if a document changed meanwhile.
    pub async fn notices_with(&self, text: &str, button: &str) -> Result<Option<Vec<Notice>>, Stop> {
        let mut notices = Vec::new();
        let Some(frames) = unless_gone(self.shown_frames().await)? else { return Ok(None) };
        for shown in frames {
            let query = Query::for_label(button, Want::Press);
            let sought = Sought { keys: vec![text.to_owned()], ..query.sought().unwrap_or_default() };
            let Some(screen) = unless_gone(self.capture(&shown.frame, Some(&sought)).await)? else {
                return Ok(None);
            };
            for notice in screen.notices_with(text, &query) {
                let mut buttons = Vec::new();
                for part in notice.buttons.into_iter().filter(|_| !shown.is_behind) {
                    let Some(button) = unless_gone(self.take(&shown, &screen, part).await)?.flatten() else {
                        return Ok(None);
                    };
                    buttons.push(button);
                }
                let answer = self.judge_apart(&notice.messages)?;
                if answer.is_refusal() || has_words(&notice.text, text) {
                    notices.push(Notice { text: tidy(&notice.text), is_marked: notice.is_marked, answer, buttons });
                }
            }
        }
        if notices.iter().any(|notice| notice.is_marked) {
            notices.retain(|notice| notice.is_marked);
        }
        notices.sort_by_key(|notice| notice.buttons.is_empty());
        Ok(Some(notices))
    }
}
