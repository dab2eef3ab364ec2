//! `click` and `hover`.

use super::{Doing, Stop};
use crate::blueprint::Target;

impl Doing<'_> {
    pub(super) async fn click(&mut self, target: &Target, double: bool) -> Result<(), Stop> {
        let mut search = self.search_for(target);
        let answer = match target.label.trim().to_lowercase().as_str() {
            "ok" => Some(true),
            "cancel" => Some(false),
            _ => None,
        };
        let pressed = self.reach_and_press(&mut search, if double { 2 } else { 1 }).await;
        // A box ends the search at once, whether it was open already or came meanwhile.
        match (pressed, answer.filter(|_| self.facts.method.is_none())) {
            (Err(_), Some(accept)) if self.page.window()?.dialog().is_some() => self.answer_box(accept).await,
            (pressed, _) => self.conclude(Some(&pressed?)).await,
        }
    }

    async fn answer_box(&mut self, accept: bool) -> Result<(), Stop> {
        let window = self.page.window()?;
        let said = window.dialog().map(|dialog| dialog.message).unwrap_or_default();
        self.remark(format!("answered the browser's box: {}", super::quoted(&said)));
        self.page.begin_action().await?;
        window.answer_dialog(accept).await?;
        self.conclude(None).await
    }

    pub(super) async fn hover(&mut self, target: &Target) -> Result<(), Stop> {
        let mut search = self.search_for(target);
        let (control, aimed) = self.reach(&mut search).await?;
        self.page.begin_action().await?;
        aimed.hover().await?;
        self.conclude(Some(&control)).await
    }
}
