//! The list of a field that a step is using, and the search dialog that the field may open.

use std::sync::Arc;

use super::bridge::{self, Handle, NativeOption, unless_gone};
use super::{Control, Page, Query};
use crate::browser::Fault;
use crate::screen::Screen;
use crate::screen::find::Part;
use crate::screen::list::{List, Offer, SearchDialog, WantedOption};
use crate::screen::snapshot::Sought;
use crate::syntax::text::tidy;

const MOST_OFFERED: usize = 40;

/// What a step remembers of its list, even if the page redraws that.
#[derive(Clone, Default)]
pub(super) struct Choosing {
    before: Option<Arc<Screen>>,
    pub value_before: String,
    /// The texts of those that were offered beside the one that was clicked.
    pub other_options: Vec<String>,
}

impl Page {
    /// Comes just before the click on an option.
    pub(crate) async fn begin_pick(&self, field: &Control, option: &Handle, others: Vec<String>) -> Result<(), Fault> {
        self.memory().choosing.other_options = others;
        field.call(bridge::begin_pick(option)).await
    }

    /// What comes from now on in this step may be the field's list.
    pub(crate) async fn begin_choosing(&self, field: &Control) -> Result<(), Fault> {
        let before = Some(self.screen_in(&field.frame).await?);
        let value_before = Box::pin(field.read()).await?.map(|reading| reading.value).unwrap_or_default();
        self.memory().choosing = Choosing { before, value_before, other_options: Vec::new() };
        field.call(bridge::begin_choosing()).await
    }

    /// Also gives the screen. `words` are those of an option that a long list must not leave out.
    async fn with_list<T>(
        &self,
        field: &Control,
        words: Option<&str>,
        read: impl FnOnce(List) -> T,
    ) -> Result<(T, Screen), Fault> {
        let parts = field.call(bridge::list_parts()).await?;
        let sought = Sought { keys: Vec::from_iter(words.map(str::to_owned)), ..Sought::default() };
        let screen = self.capture(&field.frame, Some(&sought)).await?;
        let before = self.memory().choosing.before.clone();
        Ok((read(List { screen: &screen, parts: &parts, before: before.as_deref() }), screen))
    }

    pub(crate) async fn read_list<T>(&self, field: &Control, read: impl FnOnce(List) -> T) -> Result<T, Fault> {
        Ok(self.with_list(field, None, read).await?.0)
    }

    pub(crate) async fn is_list_open(&self, field: &Control) -> Result<bool, Fault> {
        Ok(field.call(bridge::list_parts()).await?.may_have_options()
            && self.read_list(field, |list| list.last_option().is_some()).await?)
    }

    /// With the wanted option's handle, if that is shown.
    pub(crate) async fn find_option(
        &self,
        field: &Control,
        wanted: WantedOption<'_>,
    ) -> Result<(Offer, Option<Handle>), Fault> {
        let (offer, screen) = self.with_list(field, Some(wanted.value), |list| list.offer(wanted)).await?;
        let option = self.part_of(field, &screen, offer.option.clone()).await?;
        Ok((offer, option.map(|option| option.handle.clone())))
    }

    /// The same, of the browser's own list. None for any other.
    pub(crate) async fn find_native_option(
        &self,
        field: &Control,
        wanted: WantedOption<'_>,
    ) -> Result<Option<(Offer, Option<Handle>)>, Fault> {
        let Some(options) = field.call(bridge::native_options()).await? else { return Ok(None) };
        let found = wanted.best_among(&options, |option| &option.texts);
        let named = |it: &NativeOption| tidy(&it.texts[0]) + if it.is_disabled { " (disabled)" } else { "" };
        let offer = Offer {
            offered: options.iter().take(MOST_OFFERED).map(named).collect(),
            matching: found.len(),
            ..Offer::default()
        };
        Ok(Some(match found.into_iter().find(|option| !option.is_disabled) {
            Some(option) => (
                Offer { texts: option.texts.clone(), ..offer },
                field.call(bridge::take_native_option(option.id)).await?,
            ),
            None => (offer, None),
        }))
    }

    /// Shows more of the list. Gives whether there was more.
    pub(crate) async fn scroll_options(&self, field: &Control, to_top: bool) -> Result<bool, Fault> {
        match self.read_list(field, |list| list.last_option()).await? {
            Some(last) => field.call(bridge::scroll_options(last, to_top)).await,
            None => Ok(false),
        }
    }

    /// Whether a label names one of the suggestions that typing has opened.
    pub(crate) async fn is_suggested(&self, field: &Control, query: &Query) -> Result<bool, Fault> {
        Ok(self
            .with_list(field, Some(&query.label), |list| list.suggests(&query.label, &list.screen.matches(query)))
            .await?
            .0)
    }

    pub(crate) async fn look_up_button(&self, field: &Control) -> Result<Option<Control>, Fault> {
        let (button, screen) = self.with_list(field, None, |list| list.screen.look_up_button(list.parts.field)).await?;
        self.part_of(field, &screen, button).await
    }

    pub(crate) async fn search_dialog(
        &self,
        field: &Control,
        wanted: WantedOption<'_>,
    ) -> Result<Option<(SearchDialog, Screen)>, Fault> {
        let read = unless_gone(self.with_list(field, Some(wanted.value), |list| list.search_dialog(wanted)).await)?;
        Ok(read.and_then(|(dialog, screen)| Some((dialog?, screen))))
    }

    /// Takes hold of something that a control has led to.
    pub(crate) async fn part_of(
        &self,
        control: &Control,
        screen: &Screen,
        part: Option<Part>,
    ) -> Result<Option<Control>, Fault> {
        let Some(part) = part.filter(|_| screen.document == control.handle.document) else { return Ok(None) };
        self.take_in(&control.frame, screen, part, control.found.clone()).await
    }

    /// Makes the application take what was typed. Tab would pick from an open list.
    pub(crate) async fn leave(&self, field: &Control) -> Result<(), Fault> {
        if unless_gone(self.is_list_open(field).await)? == Some(false)
            && field.call_unless_gone(bridge::expect_tab()).await? == Some(true)
        {
            field.press("Tab").await?;
        }
        match field.call(bridge::leave_field()).await {
            Err(Fault::Gone | Fault::Dialog(_)) => Ok(()),
            left => left,
        }
    }
}
