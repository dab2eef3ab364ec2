//! Types into a control.

use std::time::Duration;

use super::bridge::{self, Typable, unless_gone};
use super::{Control, Page, Stop, require_test_site};
use crate::browser::{Chord, Fault, Frame};

/// A longer text is put in at once, as a person would paste it. No mask is that long.
const MOST_KEYS: usize = 64;

impl Control {
    /// Selects what the field holds. Absent if keys would go to something else.
    pub async fn ready_to_type(&self) -> Result<Option<Typable>, Fault> {
        self.ask(bridge::ready_to_type()).await
    }

    pub async fn press(&self, key: &str) -> Result<(), Fault> {
        self.frame.press(&Chord::parse(key).map_err(|why| Fault::Refused(why.to_string()))?).await
    }

    /// Replaces what `ready_to_type` selected. Keys that would land in another field are held back.
    pub async fn type_over(&self, field: &Typable, text: &str, between_keys: Duration) -> Result<(), Fault> {
        self.call(bridge::guard_keys(true)).await?;
        let typed = self.send_text(field, text, between_keys).await;
        match self.call(bridge::guard_keys(false)).await {
            Ok(()) | Err(Fault::Gone | Fault::Dialog(_)) => typed,
            Err(fault) => Err(fault),
        }
    }

    async fn send_text(&self, field: &Typable, text: &str, between_keys: Duration) -> Result<(), Fault> {
        // In a field of one line, Enter would submit the form.
        let text =
            if field.is_multiline { text.replace("\r\n", "\n") } else { text.lines().collect::<Vec<_>>().join(" ") };
        if text.is_empty() {
            return if field.is_empty { Ok(()) } else { self.press("Backspace").await };
        }
        if text.chars().count() > MOST_KEYS || text.contains(['\n', '\t']) {
            return self.frame.insert_text(&text).await;
        }
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let key;
            (key, rest) = rest.split_at(first.len_utf8());
            self.frame.type_keys(key).await?;
            // Input overtakes a page's timers, so a mask that works by them needs its turn after each key.
            let needs_turns = rest.is_empty() || bridge::after_key().in_frame(&self.frame).await?;
            if !needs_turns && between_keys.is_zero() {
                return self.frame.type_keys(rest).await;
            }
            if !between_keys.is_zero() {
                tokio::time::sleep(between_keys).await;
            }
        }
        Ok(())
    }
}

impl Page {
    pub async fn frame_with_keyboard(&self) -> Result<Frame, Stop> {
        let frame = self.focused_frame().await?;
        require_test_site(&frame).map(|()| frame)
    }

    async fn focused_frame(&self) -> Result<Frame, Fault> {
        for shown in self.shown_frames().await? {
            if unless_gone(bridge::has_keyboard().in_frame(&shown.frame).await)? == Some(true) {
                return Ok(shown.frame);
            }
        }
        self.window()
    }
}
