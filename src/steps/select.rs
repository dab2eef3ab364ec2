//! `select`: which kind of list it is, and whether it took the value.

use super::fill::native_format;
use super::formatting::is_formatting_of;
use super::options::Picked;
use super::{Doing, Reached, Stop, quoted};
use crate::blueprint::{Commit, OptionMatch, Select};
use crate::page::bridge::{self, Choice, OfControl, Offer};
use crate::page::{Aimed, Cause, Control, Kind, Search, has_text};

const FILLED: &str = "it has no list, so it was filled as a plain field";

impl Doing<'_> {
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
        let is_committed_by_key = matches!(select.commit, Commit::Tab | Commit::Enter);
        if control.kind == Kind::Date || native_format(&control).is_some() || control.is_secret {
            self.remark(FILLED);
            return self.fill_in(search, control, &select.value, select.commit == Commit::Enter).await;
        }
        if is_committed_by_key && !control.is_read_only && control.call(bridge::can_be_typed_in()).await? {
            return self.commit_by_key(select, search, control).await;
        }
        let is_native = control.call(find_native_option(select)).await?.is_some();
        let (mut control, picked) = if is_native {
            let (control, option, texts) = self.native_option(select, &mut search, control).await?;
            if !control.is_native_list {
                return self.fill_in(search, control, &texts[0], false).await;
            }
            self.page.begin_action().await?;
            if let Some(key) = control.call(bridge::approach_native_option(&option)).await? {
                control.press(&key).await?;
            }
            (control, Picked::Option { texts, typed_may_remain: false })
        } else {
            self.pick(select, &mut search, (control, aimed)).await?
        };
        self.facts.reached = Reached::Label;
        if self.page.require_no_box().is_ok() {
            control.call(bridge::leave_field()).await.or_else(ignore_page_change)?;
        }
        self.conclude(Some(&control)).await?;
        if select.skip_confirm || self.is_beyond_confirming() {
            return Ok(());
        }
        match picked {
            Picked::Option { texts, typed_may_remain } => {
                let is_taken = |choice: &Choice| choice.is_drawn || (choice.is_in_field && !typed_may_remain);
                self.confirm(select, &mut control, &mut search, &texts, is_taken).await
            }
            Picked::NoList => {
                self.remark(FILLED);
                let is_taken = |choice: &Choice| is_formatting_of(&select.value, &choice.value);
                self.confirm(select, &mut control, &mut search, &[], is_taken).await
            }
        }
    }

    async fn commit_by_key(&mut self, select: &Select, mut search: Search, control: Control) -> Result<(), Stop> {
        let text = select.search.as_ref().unwrap_or(&select.value);
        let mut control = self.type_in(&mut search, control, text, self.page.settings.lov_type_delay).await?;
        // An early Tab makes some lists open a search dialog.
        self.settle(Cause::Typing).await?;
        control.press(if select.commit == Commit::Tab { "Tab" } else { "Enter" }).await?;
        self.conclude(Some(&control)).await?;
        if select.skip_confirm || self.is_beyond_confirming() {
            return Ok(());
        }
        let is_taken = |choice: &Choice| {
            let has_it = select.matching == OptionMatch::Contains && has_text(&choice.value, &select.value);
            choice.is_drawn || choice.is_in_field || has_it || is_formatting_of(&select.value, &choice.value)
        };
        self.confirm(select, &mut control, &mut search, std::slice::from_ref(&select.value), is_taken).await
    }

    async fn confirm(
        &mut self,
        select: &Select,
        control: &mut Control,
        search: &mut Search,
        texts: &[String],
        is_taken: impl Fn(&Choice) -> bool,
    ) -> Result<(), Stop> {
        self.patience.restart(self.page.settings.lov_confirm_timeout);
        loop {
            let is_last = self.patience.is_spent();
            let Some(choice) = self.read_again(control, search, || bridge::read_choice(texts.to_vec())).await? else {
                return Ok(());
            };
            if is_taken(&choice) {
                return Ok(());
            } else if is_last {
                let (value, shown) = (quoted(&select.value), quoted(&choice.value));
                let typed = if choice.is_in_field { ", which is only what was typed" } else { "" };
                return Err(Stop::check_failed(format!(
                    "{} did not take {value}: it shows {shown}{typed}.",
                    search.query
                )));
            }
            self.page.next_change().await;
        }
    }
}

pub(super) fn find_option(select: &Select) -> OfControl<Offer> {
    bridge::find_option(&select.value, select.matching == OptionMatch::Contains)
}

pub(super) fn find_native_option(select: &Select) -> OfControl<Option<Offer>> {
    bridge::find_native_option(&select.value, select.matching == OptionMatch::Contains)
}

fn ignore_page_change(fault: crate::browser::Fault) -> Result<(), crate::browser::Fault> {
    use crate::browser::Fault::{Dialog, Gone};
    if matches!(fault, Gone | Dialog(_)) { Ok(()) } else { Err(fault) }
}
