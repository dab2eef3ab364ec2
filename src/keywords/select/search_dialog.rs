//! Picks a record from the search dialog that a list of values has opened.

use super::Picked;
use super::options::no_option;
use crate::journal::FailureKind;
use crate::keywords::{Reached, Select, StepRun};
use crate::page::bridge;
use crate::page::keep_looking;
use crate::page::{Aim, Cause, Control, Search, Stop, quoted};
use crate::screen::Screen;
use crate::screen::list::SearchDialog;

impl StepRun<'_> {
    /// Absent if no such dialog is open.
    pub(super) async fn pick_from_dialog(
        &mut self,
        select: &Select,
        search: &Search,
        list: &Control,
    ) -> Result<Option<Picked>, Stop> {
        let Some((mut dialog, mut screen)) = self.read_dialog(select, list).await? else { return Ok(None) };
        self.facts.reached = Reached::Option;
        let page = self.page;
        if let Some(field) = page.part_of(list, &screen, dialog.field.take().filter(|_| dialog.row.is_none())).await? {
            self.search_in_dialog(select, &field, page.part_of(list, &screen, dialog.search.take()).await?).await?;
            let Some(searched) = self.read_dialog(select, list).await? else { return Ok(None) };
            (dialog, screen) = searched;
        }
        let (row, texts) = dialog.row.unzip();
        let Some((row, texts)) = page.part_of(list, &screen, row).await?.zip(texts) else {
            self.judge().await?;
            return Err(no_option(select, search, dialog.offered));
        };
        self.note_equal_options(select, dialog.matching)?;
        list.call(bridge::watch_writes()).await?;
        if !dialog.is_selected || dialog.accept.is_none() {
            self.press_part(select, &row).await?;
        }
        if let Some((dialog, screen)) = self.read_dialog(select, list).await?
            && let Some(accept) = page.part_of(list, &screen, dialog.accept).await?
        {
            self.press_part(select, &accept).await?;
        }
        if self.read_dialog(select, list).await?.is_some() {
            self.judge().await?;
            let value = quoted(&select.value);
            return Err(Stop::check_failed(format!(
                "The search dialog of {} stayed open after {value} was picked in it.",
                search.query
            )));
        }
        self.remark("it was picked in the field's search dialog");
        let has_acted = list.call_unless_gone(bridge::was_written()).await?.unwrap_or(true);
        Ok(Some(Picked::Option { texts, has_acted, is_ticked: false }))
    }

    async fn read_dialog(&self, select: &Select, list: &Control) -> Result<Option<(SearchDialog, Screen)>, Stop> {
        if self.page.require_no_box().is_err() {
            return Ok(None);
        }
        Ok(Box::pin(self.page.search_dialog(list, select.wanted())).await?)
    }

    async fn search_in_dialog(
        &mut self,
        select: &Select,
        field: &Control,
        button: Option<Control>,
    ) -> Result<(), Stop> {
        field.call(bridge::focus_control()).await?;
        let Some(typable) = field.ready_to_type().await? else { return Ok(()) };
        self.page.context.action_begins();
        field
            .type_over(&typable, select.search.as_ref().unwrap_or(&select.value), self.page.settings.lov_type_delay)
            .await?;
        // With no button it searches as one types. Enter is not pressed, since that may accept the first row.
        self.settle(Cause::Typing).await?;
        match button {
            Some(button) => self.press_part(select, &button).await,
            None => Ok(()),
        }
    }

    /// Clicks a button or a row on the way to the option, and waits for the answer.
    pub(super) async fn press_part(&mut self, select: &Select, part: &Control) -> Result<(), Stop> {
        self.timer.restart(self.page.settings.lov_option_timeout);
        keep_looking!(self.page, self.timer, |is_last| {
            self.page.context.action_begins();
            match part.aim(true).await? {
                Aim::At(aimed) if aimed.click(1).await? => return self.settle(Cause::Action).await,
                _ if is_last => {
                    let message = format!("The search dialog for {} could not be used.", quoted(&select.value));
                    return Err(Stop::repairable(FailureKind::NotActionable, message));
                }
                _ => {}
            }
        })
    }
}
