//! Brings up a list's options, and picks one.

use std::time::{Duration, Instant};

use super::Picked;
use super::search_dialog::{pick_from_dialog, press_part};
use crate::journal::{FailureKind, FoundLabel};
use crate::keywords::{Reached, Select, SelectMode, StepRun};
use crate::page::{
    Aim, Aimed, Cause, Control, Handle, Kind, Search, Stop, bridge, keep_looking, nearness, quoted, unless_gone,
};
use crate::workspace::Ambiguity;

/// How long a field that declares no list is given to show one, once the page is at rest.
const UNDECLARED_LIST: Duration = Duration::from_millis(600);
const FIRST_ROWS: Duration = Duration::from_millis(1500);
const MOST_PAGES: usize = 2000;

/// What has been done to bring the option up.
#[derive(Default)]
struct Tried {
    typing: bool,
    arrow: bool,
    last_key_again: bool,
    look_up_button: bool,
    pages: usize,
    scrolled_through: bool,
    seen: Vec<String>,
}

/// Waits for an option of the browser's own list, and gives the list, the option and its texts.
pub(super) async fn native_option(
    run: &mut StepRun<'_>,
    select: &Select,
    search: &mut Search,
    mut control: Control,
) -> Result<(Control, Handle, Vec<String>), Stop> {
    run.facts.reached = Reached::Option;
    run.timer.restart(run.page.settings.lov_option_timeout);
    let (mut is_first, mut is_awake) = (true, false);
    keep_looking!(run.page, run.timer, |is_last| {
        if !std::mem::take(&mut is_first) {
            control = run.page.find_usable(search, &mut run.timer).await?.0;
        }
        let (offer, option) =
            unless_gone(run.page.find_native_option(&control, select.wanted()).await)?.flatten().unwrap_or_default();
        if let Some(option) = option {
            note_equal_options(run, select, offer.matching)?;
            return Ok((control, option, offer.texts));
        } else if is_last {
            return Err(no_option(select, search, offer.offered));
        }
        if control.is_native_list && !std::mem::replace(&mut is_awake, true) {
            run.page.context.action_begins();
            control.call_unless_gone(bridge::wake_native_list()).await?;
            continue;
        }
    })
}

pub(super) async fn pick(
    run: &mut StepRun<'_>,
    select: &Select,
    search: &mut Search,
    reached: (Control, Aimed),
) -> Result<(Control, Picked), Stop> {
    let mut control = reached.0.clone();
    let is_laid_out = matches!(control.kind, Kind::Group | Kind::RadioButton);
    if is_laid_out || run.page.is_list_open(&control).await? {
        run.begin_action().await?;
    } else {
        control = run.press(search, reached).await?;
        run.settle(Cause::Action).await?;
        if control.read().await?.is_none() {
            control = run.page.find(search, &mut run.timer).await?;
        }
    }
    run.facts.reached = Reached::Option;
    run.page.note_list_opened(&control);
    let mut tried = Tried { arrow: is_laid_out, typing: is_laid_out, ..Tried::default() };
    if let Some(picked) = pick_from_dialog(run, select, search, &control).await? {
        return Ok((control, picked));
    }
    let mut has_typed = (select.mode == SelectMode::Lov || select.search.is_some())
        && type_for_option(run, select, &control, &mut tried).await?;
    run.timer.restart(run.page.settings.lov_option_timeout);
    keep_looking!(run.page, run.timer, |is_last| {
        run.page.settle(&mut run.timer, Cause::Action).await?;
        let (offer, option) = Box::pin(run.page.find_option(&control, select.wanted())).await?;
        if let Some(option) = option {
            note_equal_options(run, select, offer.matching)?;
            let aim = control.aim_at(&option, true).await?;
            run.page.begin_pick(&control, &option, offer.others).await?;
            match aim {
                _ if offer.is_chosen => run.remark("it was chosen already"),
                Aim::At(option) if option.click(1).await? => {}
                Aim::Blocked(obstacle) if is_last => {
                    let message = format!("The option {} {obstacle}.", quoted(&select.value));
                    return Err(Stop::repairable(FailureKind::NotActionable, message));
                }
                _ if is_last => return Err(no_option(select, search, offer.offered)),
                _ => {
                    run.page.next_change().await;
                    continue;
                }
            }
            let picked = after_pick(run, select, &control, offer.texts, is_laid_out).await?;
            return Ok((control, picked));
        }
        let shows_none = offer.offered.is_empty();
        if has_typed && offer.says_none && !std::mem::replace(&mut tried.last_key_again, true) {
            type_last_key_again(run, select, &control).await?;
            continue;
        }
        tried.seen.extend(offer.offered);
        if !shows_none && scroll_list(run, &control, &mut tried).await? {
            continue;
        }
        // A drop-down is typed in only to filter a list that it has shown, or says that it has.
        let may_type = select.mode == SelectMode::Lov || control.is_list() || !tried.seen.is_empty();
        if may_type && type_for_option(run, select, &control, &mut tried).await? {
            has_typed = true;
            continue;
        }
        let has_shown_nothing = tried.seen.is_empty() && (is_last || run.timer.waited() > UNDECLARED_LIST);
        if has_shown_nothing
            && (tried.arrow || !control.is_list())
            && let Some(picked) = pick_unlisted(run, select, search, &control, has_typed, &mut tried).await?
        {
            return Ok((control, picked));
        }
        if has_shown_nothing && control.kind == Kind::Field && has_typed && select.search.is_none() {
            if run.page.read_list(&control, |list| list.says_nothing_matches()).await? {
                return Err(no_option(select, search, tried.seen));
            }
            run.page.leave(&control).await?;
            run.settle(Cause::Action).await?;
            let picked = pick_from_dialog(run, select, search, &control).await?;
            return Ok((control, picked.unwrap_or(Picked::NoList)));
        } else if is_last {
            run.judge().await?;
            return Err(no_option(select, search, tried.seen));
        }
        if shows_none && control.is_list() && !tried.arrow && run.timer.waited() > UNDECLARED_LIST {
            tried.arrow = true;
            if control.call(bridge::is_keyboard_in()).await? {
                control.press("Alt+ArrowDown").await?;
            }
        }
    })
}

async fn after_pick(
    run: &mut StepRun<'_>,
    select: &Select,
    control: &Control,
    texts: Vec<String>,
    is_laid_out: bool,
) -> Result<Picked, Stop> {
    run.settle(Cause::Action).await?;
    if run.page.require_no_box().is_err() {
        return Ok(Picked::Option { texts, has_acted: true, is_ticked: false });
    }
    let now = unless_gone(Box::pin(run.page.find_option(control, select.wanted())).await)?.unwrap_or_default().0;
    let has_acted = control.call_unless_gone(bridge::end_pick(!now.offered.is_empty())).await?.unwrap_or(true);
    let is_ticked = now.is_chosen;
    if !is_laid_out {
        close_list(run, control).await?;
    }
    Ok(Picked::Option { texts, has_acted, is_ticked })
}

/// For a field that suggests nothing: it completes its text when it is left, or has only a search dialog.
async fn pick_unlisted(
    run: &mut StepRun<'_>,
    select: &Select,
    search: &Search,
    control: &Control,
    has_typed: bool,
    tried: &mut Tried,
) -> Result<Option<Picked>, Stop> {
    if has_typed && run.page.read_list(control, |list| list.completes_on_leaving()).await? {
        control.call(bridge::watch_writes()).await?;
        control.press("Tab").await?;
        run.settle(Cause::Action).await?;
        let in_dialog = pick_from_dialog(run, select, search, control).await?;
        let has_acted = run.page.require_no_box().is_err()
            || control.call_unless_gone(bridge::was_written()).await?.unwrap_or(true);
        let completed = || match control.kind == Kind::Field && select.search.is_none() && !has_acted {
            true => Picked::NoList,
            false => Picked::Option { texts: vec![select.value.clone()], has_acted, is_ticked: false },
        };
        // A list that has not answered to being left may open only from its button.
        let is_unanswered = in_dialog.is_none()
            && !has_acted
            && control.is_list()
            && control.read_choice().await?.is_some_and(|shown| shown.is_only_typed());
        if !is_unanswered
            || tried.look_up_button
            || unless_gone(run.page.look_up_button(control).await)?.flatten().is_none()
        {
            return Ok(Some(in_dialog.unwrap_or_else(completed)));
        }
    } else if has_typed {
        return Ok(None);
    }
    if std::mem::replace(&mut tried.look_up_button, true) {
        return Ok(None);
    }
    let Some(button) = unless_gone(run.page.look_up_button(control).await)?.flatten() else { return Ok(None) };
    press_part(run, select, &button).await?;
    pick_from_dialog(run, select, search, control).await
}

/// Types once, if the list has somewhere to type. Returns whether it did so now.
async fn type_for_option(
    run: &mut StepRun<'_>,
    select: &Select,
    control: &Control,
    tried: &mut Tried,
) -> Result<bool, Stop> {
    if std::mem::replace(&mut tried.typing, true) {
        return Ok(false);
    }
    // Keys that come while a list fetches its first rows can leave it saying that nothing matches.
    run.timer.restart(run.page.settings.lov_option_timeout);
    control.call(bridge::focus_filter()).await?;
    keep_looking!(run.page, run.timer, settling Cause::Action, |is_last| {
        let is_filling = run.page.read_list(control, |list| list.parts.is_focused && list.is_filling()).await?;
        if !is_filling || is_last || run.timer.waited() >= FIRST_ROWS {
            break;
        }
    });
    let Some(field) = control.ready_to_type().await? else { return Ok(false) };
    let text = select.search.as_ref().unwrap_or(&select.value);
    control.type_over(&field, text, run.page.settings.lov_type_delay).await?;
    run.settle(Cause::Typing).await?;
    run.timer.restart(run.page.settings.lov_option_timeout);
    (tried.pages, tried.scrolled_through) = (0, false);
    Ok(true)
}

/// Overlapping searches can wrongly show no matches, so the last key is typed again when the page is idle.
async fn type_last_key_again(run: &mut StepRun<'_>, select: &Select, control: &Control) -> Result<(), Stop> {
    let text = select.search.as_ref().unwrap_or(&select.value);
    let Some((start, _)) = text.char_indices().next_back() else { return Ok(()) };
    for (expected, key) in [(&text[..], None), (&text[..start], Some(&text[start..]))] {
        // No key is sent unless the list's own text still has the keyboard.
        if control.ask(bridge::typed_text()).await?.as_deref() != Some(expected) {
            break;
        }
        run.page.context.action_begins();
        match key {
            Some(key) => control.frame.type_keys(key).await?,
            None => control.press("Backspace").await?,
        }
        run.settle(Cause::Typing).await?;
    }
    run.timer.restart(run.page.settings.lov_option_timeout);
    Ok(())
}

/// Once through the list, from its top. Returns whether there is more to look at.
async fn scroll_list(run: &mut StepRun<'_>, control: &Control, tried: &mut Tried) -> Result<bool, Stop> {
    let began = Instant::now();
    while !tried.scrolled_through {
        tried.pages += 1;
        // Each page that the list then fetches is an answer to the scrolling, not polling.
        run.page.context.action_begins();
        if tried.pages < MOST_PAGES && run.page.scroll_options(control, tried.pages == 1).await? {
            run.timer.exclude(began.elapsed());
            return Ok(true);
        }
        tried.scrolled_through = tried.pages > 1;
    }
    Ok(false)
}

/// Escape comes second, because it may close a dialog too.
pub(super) async fn close_list(run: &mut StepRun<'_>, control: &Control) -> Result<(), Stop> {
    let page = run.page;
    let is_open = async || -> Result<bool, Stop> {
        Ok(page.require_no_box().is_ok() && unless_gone(page.is_list_open(control).await)? == Some(true))
    };
    if !is_open().await? {
        return Ok(());
    }
    run.page.leave(control).await?;
    run.settle(Cause::Action).await?;
    if is_open().await? {
        control.call(bridge::focus_control()).await?;
        control.press("Escape").await?;
        run.settle(Cause::Action).await?;
    }
    if is_open().await?
        && let Some(field) = control.aim_now().await?
    {
        field.click(1).await?;
    }
    Ok(())
}

pub(super) fn note_equal_options(run: &mut StepRun<'_>, select: &Select, count: usize) -> Result<(), Stop> {
    run.facts.ambiguous |= count > 1;
    if count > 1 && run.page.settings.ambiguity == Ambiguity::Stop {
        let message = format!("{} matches {count} options.", quoted(&select.value));
        return Err(Stop::repairable(FailureKind::NotActionable, message));
    }
    Ok(())
}

pub(super) fn no_option(select: &Select, search: &Search, mut offered: Vec<String>) -> Stop {
    offered.sort_by_cached_key(|text| (nearness(&select.value, text), text.clone()));
    offered.dedup();
    let nearest: Vec<_> = offered.iter().take(5).map(|text| quoted(text)).collect();
    let instead =
        if nearest.is_empty() { "It offered none.".to_owned() } else { format!("It offers {}.", nearest.join(", ")) };
    let message = format!("{} has no option {}.\n{instead}", search.query, quoted(&select.value));
    let as_label = |text| FoundLabel { text, kind: "option".to_owned(), ..FoundLabel::default() };
    Stop { labels: offered.into_iter().map(as_label).collect(), ..Stop::repairable(FailureKind::LabelMissing, message) }
}
