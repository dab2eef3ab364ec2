//! Picks a record from the search dialog that a list of values has opened.

use super::Picked;
use super::options::{no_option, note_equal_options};
use crate::journal::FailureKind;
use crate::keywords::{Reached, Select, StepRun};
use crate::page::{Aim, Cause, Control, Search, Stop, bridge, keep_looking, quoted};
use crate::screen::Screen;
use crate::screen::list::SearchDialog;

/// Absent if no such dialog is open.
pub(super) async fn pick_from_dialog(
    run: &mut StepRun<'_>,
    select: &Select,
    search: &Search,
    list: &Control,
) -> Result<Option<Picked>, Stop> {
    let Some((mut dialog, mut screen)) = read_dialog(run, select, list).await? else { return Ok(None) };
    run.facts.reached = Reached::Option;
    let page = run.page;
    if let Some(field) = page.part_of(list, &screen, dialog.field.take().filter(|_| dialog.row.is_none())).await? {
        search_in_dialog(run, select, &field, page.part_of(list, &screen, dialog.search.take()).await?).await?;
        let Some(searched) = read_dialog(run, select, list).await? else { return Ok(None) };
        (dialog, screen) = searched;
    }
    let (row, texts) = dialog.row.unzip();
    let Some((row, texts)) = page.part_of(list, &screen, row).await?.zip(texts) else {
        run.judge().await?;
        return Err(no_option(select, search, dialog.offered));
    };
    note_equal_options(run, select, dialog.matching)?;
    list.call(bridge::watch_writes()).await?;
    if !dialog.is_selected || dialog.accept.is_none() {
        press_part(run, select, &row).await?;
    }
    if let Some((dialog, screen)) = read_dialog(run, select, list).await?
        && let Some(accept) = page.part_of(list, &screen, dialog.accept).await?
    {
        press_part(run, select, &accept).await?;
    }
    if read_dialog(run, select, list).await?.is_some() {
        run.judge().await?;
        let value = quoted(&select.value);
        return Err(Stop::check_failed(format!(
            "The search dialog of {} stayed open after {value} was picked in it.",
            search.query
        )));
    }
    run.remark("it was picked in the field's search dialog");
    let has_acted = list.call_unless_gone(bridge::was_written()).await?.unwrap_or(true);
    Ok(Some(Picked::Option { texts, has_acted, is_ticked: false }))
}

async fn read_dialog(
    run: &StepRun<'_>,
    select: &Select,
    list: &Control,
) -> Result<Option<(SearchDialog, Screen)>, Stop> {
    if run.page.require_no_box().is_err() {
        return Ok(None);
    }
    Ok(Box::pin(run.page.search_dialog(list, select.wanted())).await?)
}

async fn search_in_dialog(
    run: &mut StepRun<'_>,
    select: &Select,
    field: &Control,
    button: Option<Control>,
) -> Result<(), Stop> {
    field.call(bridge::focus_control()).await?;
    let Some(typable) = field.ready_to_type().await? else { return Ok(()) };
    run.page.context.action_begins();
    field
        .type_over(&typable, select.search.as_ref().unwrap_or(&select.value), run.page.settings.lov_type_delay)
        .await?;
    // With no button it searches as one types. Enter is not pressed, since that may accept the first row.
    run.settle(Cause::Typing).await?;
    match button {
        Some(button) => press_part(run, select, &button).await,
        None => Ok(()),
    }
}

/// Clicks a button or a row on the way to the option, and waits for the answer.
pub(super) async fn press_part(run: &mut StepRun<'_>, select: &Select, part: &Control) -> Result<(), Stop> {
    run.timer.restart(run.page.settings.lov_option_timeout);
    keep_looking!(run.page, run.timer, |is_last| {
        run.page.context.action_begins();
        match part.aim(true).await? {
            Aim::At(aimed) if aimed.click(1).await? => return run.settle(Cause::Action).await,
            _ if is_last => {
                let message = format!("The search dialog for {} could not be used.", quoted(&select.value));
                return Err(Stop::repairable(FailureKind::NotActionable, message));
            }
            _ => {}
        }
    })
}
