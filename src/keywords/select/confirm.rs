//! Whether a field took the option that was picked.

use super::options::close_list;
use super::{FILLED, Picked};
use crate::keywords::run::formatting::is_formatting_of;
use crate::keywords::{Select, StepRun};
use crate::page::{Cause, Control, Search, Stop, keep_looking, quoted, unless_gone};
use crate::screen::list::Tally;
use crate::screen::pick::AfterPick;
use crate::syntax::text::has_part;
use crate::workspace::NumberFormat;

/// `before` is there if the list showed only its prompt before the pick.
pub(super) async fn confirm(
    run: &mut StepRun<'_>,
    select: &Select,
    control: &mut Control,
    search: &mut Search,
    picked: &Picked,
    before: Option<Tally>,
) -> Result<(), Stop> {
    let texts = match picked {
        Picked::Option { texts, .. } => texts.clone(),
        Picked::ByKey { .. } => vec![select.value.clone()],
        Picked::NoList => {
            run.remark(FILLED);
            run.page.note_entered(&search.query.label, Some(&select.value));
            vec![select.value.clone()]
        }
    };
    run.timer.restart(run.page.settings.lov_confirm_timeout);
    let mut has_reopened = false;
    keep_looking!(run.page, run.timer, |is_last| {
        let choice = run.read_again(control, search, Control::read_choice).await?;
        if shows_it(select, picked, &choice, &texts, run.page.settings.formats.number) {
            return Ok(());
        }
        if choice.is_counted()
            && !std::mem::replace(&mut has_reopened, true)
            && is_ticked_in_list(run, select, control).await?
        {
            return Ok(());
        }
        if let Some(before) = before.as_ref().filter(|_| control.is_list() || matches!(picked, Picked::Option { .. }))
            && control.tally(&select.value).await?.is_some_and(|now| now.shows_effect_since(before))
        {
            run.remark("the list acted on the option, and shows its prompt again");
            return Ok(());
        }
        if is_last {
            let (value, shown) = (quoted(&select.value), quoted(choice.value.trim()));
            let typed = if choice.is_only_typed() { ", which is only what was typed" } else { "" };
            return Err(Stop::check_failed(format!("{} did not take {value}: it shows {shown}{typed}.", search.query)));
        }
    })
}

/// A count does not say which option it counts, so the list is opened again to see.
async fn is_ticked_in_list(run: &mut StepRun<'_>, select: &Select, control: &Control) -> Result<bool, Stop> {
    let Some(field) = control.aim_now().await? else { return Ok(false) };
    field.click(1).await?;
    run.page.settle(&mut run.timer, Cause::Action).await?;
    let offer = unless_gone(run.page.find_option(control, select.wanted()).await)?;
    close_list(run, control).await?;
    Ok(offer.is_some_and(|(offer, _)| offer.is_ticked))
}

fn shows_it(select: &Select, picked: &Picked, choice: &AfterPick, texts: &[String], format: NumberFormat) -> bool {
    let is_formatted = || is_formatting_of(&select.value, &choice.value, format);
    match *picked {
        Picked::Option { has_acted, is_ticked, .. } => {
            let is_sure = has_acted || is_ticked;
            choice.is_drawn(texts)
                || (choice.is_in_box(texts) && (is_sure || !choice.is_only_typed()))
                || (choice.is_key(texts) && has_acted)
                || (choice.is_counted() && is_ticked)
        }
        Picked::ByKey { is_unknown: true } => choice.is_drawn(texts),
        Picked::ByKey { .. } => {
            let has_it = select.wanted().may_contain && has_part(&choice.value, &select.value);
            choice.is_drawn(texts) || choice.is_in_box(texts) || has_it || is_formatted()
        }
        Picked::NoList => is_formatted() || choice.is_drawn(texts),
    }
}
