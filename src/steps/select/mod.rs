//! `select`: which kind of list it is, and so how its option is picked.

mod confirm;
mod options;
mod search_dialog;

use super::fill::native_format;
use super::{Reached, StepRun, Stop};
use crate::blueprint::{Commit, OptionMatch, Select};
use crate::browser::Fault;
use crate::page::bridge::{self, OfControl, Offer};
use crate::page::{Aimed, Cause, Control, Kind, Search};

const FILLED: &str = "it has no list, so it was filled as a plain field";

/// How the value was given to the field.
enum Picked {
    Option {
        /// The option's whole text, then its cells or lines.
        texts: Vec<String>,
        /// The page did something in answer to the click.
        has_acted: bool,
        /// The list marked the option as chosen.
        is_ticked: bool,
    },
    /// It was typed, and a key was pressed, as the step asked.
    ByKey {
        /// The list had said that nothing matches, and the application then left the text alone.
        is_unknown: bool,
    },
    /// It was typed into a field that has no list.
    NoList,
}

impl StepRun<'_> {
    pub(super) async fn select(&mut self, select: &Select) -> Result<(), Stop> {
        let mut search = self.search_for(&select.target);
        let reached = self.reach_field(&mut search).await?;
        self.choose(select, search, reached).await
    }

    pub(super) async fn choose(
        &mut self,
        select: &Select,
        mut search: Search,
        (control, aimed): (Control, Aimed),
    ) -> Result<(), Stop> {
        self.facts.value_used = Some(select.value.clone()).filter(|_| !control.is_secret);
        if control.kind == Kind::Date || native_format(&control).is_some() || control.is_secret {
            self.remark(FILLED);
            return self.fill_in(search, control, &select.value, select.commit == Commit::Enter).await;
        }
        self.page.note_entered(&search.query.label, None);
        let before = control.ask(bridge::tally_of(&select.value)).await?;
        control.call(bridge::begin_choosing(&select.value)).await?;
        let is_by_key = matches!(select.commit, Commit::Tab | Commit::Enter);
        let (mut control, picked) =
            if is_by_key && !control.is_read_only && control.call(bridge::can_be_typed_in()).await? {
                self.commit_by_key(select, &mut search, control).await?
            } else if control.call(find_native_option(select)).await?.is_some() {
                let (control, option, texts) = self.native_option(select, &mut search, control).await?;
                if !control.is_native_list {
                    return self.fill_in(search, control, &texts[0], false).await;
                }
                self.page.begin_action().await?;
                if let Some(key) = control.call(bridge::approach_native_option(&option)).await? {
                    control.press(&key).await?;
                }
                if self.page.require_no_box().is_ok()
                    && control.call_unless_gone(bridge::was_key_refused(&option)).await? == Some(true)
                {
                    self.settle(Cause::Action).await?;
                    Box::pin(self.pick(select, &mut search, (control, aimed))).await?
                } else {
                    (control, Picked::Option { texts, has_acted: false, is_ticked: false })
                }
            } else {
                Box::pin(self.pick(select, &mut search, (control, aimed))).await?
            };
        self.facts.reached = Reached::Label;
        if self.page.require_no_box().is_ok() && !matches!(picked, Picked::ByKey { .. }) {
            control.call(bridge::leave_field()).await.or_else(ignore_page_change)?;
        }
        self.conclude(Some(&control)).await?;
        if select.skip_confirm || self.is_beyond_confirming() {
            return Ok(());
        }
        self.confirm(select, &mut control, &mut search, &picked, before).await
    }

    async fn commit_by_key(
        &mut self,
        select: &Select,
        search: &mut Search,
        control: Control,
    ) -> Result<(Control, Picked), Stop> {
        let text = select.search.as_ref().unwrap_or(&select.value);
        let control = self.type_in(search, control, text, self.page.settings.lov_type_delay).await?;
        // An early Tab makes some lists open a search dialog.
        self.settle(Cause::Typing).await?;
        let says_none =
            control.call(find_option(select)).await?.says_none || control.call(bridge::says_nothing_matches()).await?;
        control.call(bridge::watch_writes()).await?;
        control.press(if select.commit == Commit::Tab { "Tab" } else { "Enter" }).await?;
        self.settle(Cause::Action).await?;
        // Without the check, the dialog is left for the next steps to use.
        if select.skip_confirm || self.is_beyond_confirming() {
            return Ok((control, Picked::ByKey { is_unknown: false }));
        }
        let picked = self.pick_from_dialog(select, search, &control).await?;
        let is_unknown = says_none && control.call_unless_gone(bridge::was_written()).await? == Some(false);
        Ok((control, picked.unwrap_or(Picked::ByKey { is_unknown })))
    }
}

fn may_contain(select: &Select) -> bool {
    select.matching == OptionMatch::Contains
}

fn find_option(select: &Select) -> OfControl<Offer> {
    bridge::find_option(&select.value, may_contain(select))
}

fn find_native_option(select: &Select) -> OfControl<Option<Offer>> {
    bridge::find_native_option(&select.value, may_contain(select))
}

fn ignore_page_change(fault: Fault) -> Result<(), Fault> {
    if matches!(fault, Fault::Gone | Fault::Dialog(_)) { Ok(()) } else { Err(fault) }
}
