//! For the steps that name an end state: read the state, click only if it is the other one, and confirm.

use super::{Before, StepRun};
use crate::journal::{FailureKind, Outline};
use crate::page::bridge::Obstacle;
use crate::page::keep_looking;
use crate::page::{Aim, Control, Query, Search, Stop, Switch, unless_gone};

pub(crate) struct EndState {
    pub is_on: bool,
    /// "open"
    pub in_words: &'static str,
    /// What is said of a thing that has no such state.
    pub unreadable: &'static str,
}

impl StepRun<'_> {
    pub(crate) async fn reach_end_state(&mut self, search: &mut Search, wanted: &EndState) -> Result<(), Stop> {
        let (control, others_on) = keep_looking!(self.page, self.timer, |is_last| {
            let control = Box::pin(self.page.find(search, &mut self.timer)).await?;
            self.note_found(&control);
            let hindrance = match self.switch_of(&control, &search.query).await? {
                Some(switch) if switch.is_on == wanted.is_on && self.step.expect_error.is_empty() => {
                    self.remark(format!("it was {} already", wanted.in_words));
                    self.note_read(&control).await;
                    return Ok(());
                }
                Some(switch) => match Box::pin(self.click_part(&switch.part)).await? {
                    Ok(()) => break (control, switch.others_on),
                    Err(obstacle) => obstacle.to_string(),
                },
                None => wanted.unreadable.to_owned(),
            };
            if is_last {
                return Err(Stop::repairable(FailureKind::NotActionable, format!("{} {hindrance}.", search.query)));
            }
        });
        self.remark(format!("it was not {}, and was clicked", wanted.in_words));
        Box::pin(self.conclude(Some(&control))).await?;
        if self.is_beyond_confirming() {
            return Ok(());
        }
        Box::pin(self.confirm_end_state(control, search, wanted, others_on)).await
    }

    /// Its state, and what changes that.
    async fn switch_of(&self, control: &Control, query: &Query) -> Result<Option<Switch>, Stop> {
        Ok(unless_gone(Box::pin(self.page.switch_of(control, query)).await)?.flatten())
    }

    /// Clicks something that a look-up did not find by itself. After an obstacle, the page has heard nothing.
    pub(crate) async fn click_part(&mut self, part: &Control) -> Result<Result<(), Obstacle>, Stop> {
        crate::page::require_test_site(&part.frame)?;
        let aimed = match unless_gone(part.aim(true).await)? {
            Some(Aim::At(aimed)) => aimed,
            Some(Aim::Blocked(obstacle)) => return Ok(Err(obstacle)),
            None => return Ok(Err(Obstacle::Gone)),
        };
        if self.page.settings.screenshot_every_step {
            self.facts.before = self.page.screenshot().await.map_or(Before::Unpictured, Before::Own);
        }
        self.facts.outline = Some(Outline { before: true, ..aimed.outline });
        self.begin_action().await?;
        Ok(if aimed.click(1).await? { Ok(()) } else { Err(Obstacle::Moving) })
    }

    async fn confirm_end_state(
        &mut self,
        control: Control,
        search: &mut Search,
        wanted: &EndState,
        others_on: usize,
    ) -> Result<(), Stop> {
        self.timer.restart(self.page.settings.lov_confirm_timeout);
        keep_looking!(self.page, self.timer, |is_last| {
            // The page may have drawn it anew, or have used its elements for another row.
            let found = unless_gone(self.page.look(search).await)?.flatten();
            let now = found.as_ref().filter(|found| !found.found.is_ambiguous).unwrap_or(&control);
            let fault = match self.switch_of(now, &search.query).await? {
                Some(switch) if switch.is_on != wanted.is_on => format!("is still not {}", wanted.in_words),
                Some(switch) if switch.others_on < others_on => "other rows are no longer ticked".to_owned(),
                Some(_) => return Ok(()),
                None => format!("no longer shows whether it is {}", wanted.in_words),
            };
            if is_last {
                return Err(Stop::check_failed(format!("{} was clicked, and {fault}.", search.query)));
            }
        })
    }
}
