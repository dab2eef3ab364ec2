//! `press_key`.

use super::{StepRun, Stop};
use crate::blueprint::Target;
use crate::browser::Chord;
use crate::journal::FailureKind;
use crate::page::{Cause, bridge};

impl StepRun<'_> {
    pub(super) async fn press_key(&mut self, key: &str, target: Option<&Target>, times: u32) -> Result<(), Stop> {
        self.facts.value_used = Some(key.to_owned());
        let chord = Chord::parse(key).map_err(|why| Stop::new(FailureKind::Invalid, why))?;
        let mut control = None;
        if let Some(target) = target {
            let mut search = self.search_for(target);
            let field = control.insert(self.reach(&mut search).await?.0);
            self.page.begin_action().await?;
            let has_keyboard = async || field.call(bridge::is_keyboard_in()).await;
            if !has_keyboard().await? && field.call(bridge::focus_control()).await? {
                self.settle(Cause::Focus).await?;
            }
            if !has_keyboard().await? {
                let message = format!("{} does not take the keyboard.", search.query);
                return Err(Stop::repairable(FailureKind::NotActionable, message));
            }
        } else {
            self.page.ready(&mut self.timer).await?;
            self.page.require_no_box()?;
            self.page.begin_action().await?;
        }
        for press in 0..times {
            if press > 0 {
                self.settle(Cause::Focus).await?;
            }
            let frame = match &control {
                Some(control) if press == 0 => control.frame.clone(),
                _ => self.page.frame_with_keyboard().await?,
            };
            frame.press(&chord).await?;
        }
        self.conclude(control.as_ref()).await
    }
}
