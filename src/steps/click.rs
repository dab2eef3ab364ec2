//! `click` and `hover`.

use std::time::{Duration, Instant};

use super::{StepRun, Stop};
use crate::blueprint::Target;
use crate::journal::FailureKind;
use crate::page::bridge::Obstacle;
use crate::page::{Aim, Cause, Control, Search, unless_gone};

/// A person's two clicks are about this far apart, and pages count on that time to answer the first.
const SHORTEST_DOUBLE_CLICK: Duration = Duration::from_millis(100);
/// A page that times the clicks itself takes a longer gap for two single clicks.
const LONGEST_DOUBLE_CLICK: Duration = Duration::from_millis(200);

impl StepRun<'_> {
    pub(super) async fn click(&mut self, target: &Target, double: bool) -> Result<(), Stop> {
        let mut search = self.search_for(target);
        let answer = match target.label.trim().to_lowercase().as_str() {
            "ok" => Some(true),
            "cancel" => Some(false),
            _ => None,
        };
        let pressed = self.reach_and_press(&mut search).await;
        // A box ends the search at once, whether it was open already or came meanwhile.
        match (pressed, answer.filter(|_| self.facts.method.is_none())) {
            (Err(_), Some(accept)) if self.page.window()?.dialog().is_some() => self.answer_box(accept).await,
            (Ok(control), _) if double => self.click_again(control, &mut search).await,
            (pressed, _) => self.conclude(Some(&pressed?)).await,
        }
    }

    /// The second click of a double one. The page may have moved or redrawn the control in answer to the first.
    async fn click_again(&mut self, mut control: Control, search: &mut Search) -> Result<(), Stop> {
        let began = Instant::now();
        let rest = self.page.settle(&mut self.timer, Cause::Focus);
        if let Ok(rested) = tokio::time::timeout(LONGEST_DOUBLE_CLICK, rest).await {
            rested?;
        }
        tokio::time::sleep(SHORTEST_DOUBLE_CLICK.saturating_sub(began.elapsed())).await;
        while self.page.require_no_box().is_ok() {
            match unless_gone(control.aim(true).await)? {
                Some(Aim::At(aimed)) if aimed.click(2).await? => return self.conclude(Some(&control)).await,
                Some(Aim::Blocked(Obstacle::Gone)) => match unless_gone(self.page.look(search).await)?.flatten() {
                    Some(redrawn) if redrawn.found.is_ambiguous == control.found.is_ambiguous => control = redrawn,
                    _ => break,
                },
                Some(Aim::At(_) | Aim::Blocked(Obstacle::Moving)) => self.page.next_change().await,
                _ => break,
            }
            if self.timer.is_spent() {
                let message = format!("{} was clicked once, and then kept moving.", search.query);
                return Err(Stop::new(FailureKind::NotActionable, message));
            }
        }
        self.remark("the first click took it away, so there was no second");
        self.conclude(Some(&control)).await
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
