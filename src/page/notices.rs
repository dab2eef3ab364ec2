//! The dialogs and notices that hold a text, in every frame.

use super::control::Found;
use super::{Control, Page, bridge};
use crate::browser::Fault;

pub struct Notice {
    pub text: String,
    pub is_error: bool,
    /// Those with the wanted label that can be reached.
    pub buttons: Vec<Control>,
}

impl Page {
    /// One whose button can be reached comes first.
    pub async fn notices_with(&self, text: &str, button: &str) -> Result<Vec<Notice>, Fault> {
        let mut notices = Vec::new();
        for shown in self.shown_frames(None).await? {
            let call = bridge::notices_with(text, button, self.memory().step);
            for notice in call.in_frame(&shown.frame).await? {
                let control = |traits| Control::new(shown.frame.clone(), traits, Found::plainly(shown.name.clone()));
                let buttons = notice.buttons.into_iter().filter(|_| !shown.is_behind).map(control).collect();
                let is_error = notice.is_error || self.holds_known_refusal(&notice.text);
                notices.push(Notice { text: notice.text, is_error, buttons });
            }
        }
        notices.sort_by_key(|notice| notice.buttons.is_empty());
        Ok(notices)
    }
}
