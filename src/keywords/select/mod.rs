//! `select`: which kind of list it is, and so how its option is picked.

mod confirm;
mod options;
mod search_dialog;

use self::confirm::confirm;
use self::options::{native_option, pick};
use self::search_dialog::pick_from_dialog;
use super::fill::native_format;
use super::{Context, Keyword, Reached, Spec, StepRun, ValueUse, has_target};
use crate::browser::Fault;
use crate::journal::words;
use crate::keywords::fill::{fill_in, reach_field, type_in};
use crate::page::{Aimed, Cause, Control, Kind, Search, Stop, Want, bridge};
use crate::screen::list::WantedOption;
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const FILLED: &str = "it has no list, so it was filled as a plain field";

const EXAMPLE: &str = r#"
- action: select              # a list of values: types, then picks
  label: "Supplier"
  value: "Northern Paper"     # search: "North" types that instead; match: contains takes a longer option
  # commit: tab               # takes the typed text without a list; skip_confirm: true does not check the field

- action: select
  label: "Currency"
  value: "EUR"
  mode: dropdown
"#;

const MODES: [(&str, SelectMode); 2] = [("lov", SelectMode::Lov), ("dropdown", SelectMode::Dropdown)];
const MATCHES: [(&str, OptionMatch); 2] = [("exact", OptionMatch::Exact), ("contains", OptionMatch::Contains)];
const COMMITS: [(&str, Commit); 4] =
    [("auto", Commit::Auto), ("tab", Commit::Tab), ("enter", Commit::Enter), ("click", Commit::Click)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Select {
    pub target: Target,
    pub value: String,
    pub mode: SelectMode,
    pub matching: OptionMatch,
    pub commit: Commit,
    pub skip_confirm: bool,
    /// What to type, where that is not the option's text.
    pub search: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SelectMode {
    #[default]
    Lov,
    Dropdown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OptionMatch {
    #[default]
    Exact,
    Contains,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commit {
    #[default]
    Auto,
    Tab,
    Enter,
    Click,
}

impl Keyword for Select {
    fn spec() -> Spec {
        Spec {
            name: "select",
            synonyms: &["choose"],
            help: "Picks an option from a list.",
            keys: vec![
                label_key().required(),
                hints_key(),
                Key::words("value", "The option's text.").required(),
                Key::choice("mode", "Type into a list of values, or open a drop-down.", &MODES),
                Key::choice("match", "How the option must match.", &MATCHES),
                Key::choice("commit", "How the option is taken. tab and enter wait for no list.", &COMMITS),
                Key::switch("skip_confirm", "Do not confirm that the field took the option."),
                Key::words("search", "What to type, where that is not the option's text."),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self {
            target: Target::read(fields)?,
            value: fields.required("value")?,
            mode: fields.choice("mode", &MODES)?.unwrap_or_default(),
            matching: fields.choice("match", &MATCHES)?.unwrap_or_default(),
            commit: fields.choice("commit", &COMMITS)?.unwrap_or_default(),
            skip_confirm: fields.flag("skip_confirm")?,
            search: fields.words("search")?,
        })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("value", &self.value)
            .text("search", self.search.as_ref())
            .choice("mode", &MODES, &self.mode)
            .choice("match", &MATCHES, &self.matching)
            .choice("commit", &COMMITS, &self.commit)
            .flag("skip_confirm", self.skip_confirm)
    }

    fn sentence(&self) -> String {
        // `mode` and `commit` say how the list is worked, which changes neither what is chosen nor what is checked.
        let Self { target, value, matching, skip_confirm, search, mode: _, commit: _ } = self;
        let option = match matching {
            OptionMatch::Exact => words::quoted(value),
            OptionMatch::Contains => format!("the option that contains {}", words::quoted(value)),
        };
        let search = search.as_ref().map(|text| format!(", searching for {}", words::quoted(text)));
        let unconfirmed = if *skip_confirm { ", without confirming that the field took it" } else { "" };
        format!("Choose {option} in {}{}{unconfirmed}", target.in_words(), search.unwrap_or_default())
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        select(run, self).await
    }

    has_target!();

    fn want(&self) -> Want {
        Want::Choose
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        [&mut self.value].into_iter().chain(&mut self.search).collect()
    }

    fn value(&self) -> Option<(&String, ValueUse)> {
        Some((&self.value, ValueUse::Chosen))
    }

    fn value_mut(&mut self) -> Option<&mut String> {
        Some(&mut self.value)
    }
}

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

async fn select(run: &mut StepRun<'_>, select: &Select) -> Result<(), Stop> {
    let mut search = run.search_for(&select.target);
    let reached = reach_field(run, &mut search).await?;
    choose(run, select, search, reached).await
}

pub(super) async fn choose(
    run: &mut StepRun<'_>,
    select: &Select,
    mut search: Search,
    (control, aimed): (Control, Aimed),
) -> Result<(), Stop> {
    run.facts.value_used = Some(select.value.clone()).filter(|_| !control.is_secret);
    if control.kind == Kind::Date || native_format(&control).is_some() || control.is_secret {
        run.remark(FILLED);
        return fill_in(run, search, control, &select.value, select.commit == Commit::Enter).await;
    }
    run.page.note_entered(&search.query.label, None);
    let before = control.tally(&select.value).await?;
    Box::pin(run.page.begin_choosing(&control)).await?;
    let is_by_key = matches!(select.commit, Commit::Tab | Commit::Enter);
    let (mut control, picked) = if is_by_key && !control.is_read_only && control.call(bridge::can_be_typed_in()).await?
    {
        commit_by_key(run, select, &mut search, control).await?
    } else if control.call(bridge::native_options()).await?.is_some() {
        let (control, option, texts) = native_option(run, select, &mut search, control).await?;
        if !control.is_native_list {
            return fill_in(run, search, control, &texts[0], false).await;
        }
        run.begin_action().await?;
        if let Some(key) = control.call(bridge::approach_native_option(&option)).await? {
            control.press(&key).await?;
        }
        if run.page.require_no_box().is_ok()
            && control.call_unless_gone(bridge::was_key_refused(&option)).await? == Some(true)
        {
            run.settle(Cause::Action).await?;
            Box::pin(pick(run, select, &mut search, (control, aimed))).await?
        } else {
            (control, Picked::Option { texts, has_acted: false, is_ticked: false })
        }
    } else {
        Box::pin(pick(run, select, &mut search, (control, aimed))).await?
    };
    run.facts.reached = Reached::Label;
    if run.page.require_no_box().is_ok() && !matches!(picked, Picked::ByKey { .. }) {
        control.call(bridge::leave_field()).await.or_else(ignore_page_change)?;
    }
    run.conclude(Some(&control)).await?;
    if select.skip_confirm {
        return Ok(());
    } else if run.is_beyond_confirming() {
        return run.confirm_later(&search);
    }
    confirm(run, select, &mut control, &mut search, &picked, before).await
}

async fn commit_by_key(
    run: &mut StepRun<'_>,
    select: &Select,
    search: &mut Search,
    control: Control,
) -> Result<(Control, Picked), Stop> {
    let text = select.search.as_ref().unwrap_or(&select.value);
    let control = type_in(run, search, control, text, run.page.settings.lov_type_delay).await?;
    // An early Tab makes some lists open a search dialog.
    run.settle(Cause::Typing).await?;
    let says_none = run
        .page
        .read_list(&control, |list| list.offer(select.wanted()).says_none || list.says_nothing_matches())
        .await?;
    control.call(bridge::watch_writes()).await?;
    control.press(if select.commit == Commit::Tab { "Tab" } else { "Enter" }).await?;
    run.settle(Cause::Action).await?;
    // Without the check, the dialog is left for the next steps to use.
    if select.skip_confirm || run.is_beyond_confirming() {
        return Ok((control, Picked::ByKey { is_unknown: false }));
    }
    let picked = pick_from_dialog(run, select, search, &control).await?;
    let is_unknown = says_none && control.call_unless_gone(bridge::was_written()).await? == Some(false);
    Ok((control, picked.unwrap_or(Picked::ByKey { is_unknown })))
}

impl Select {
    fn wanted(&self) -> WantedOption<'_> {
        WantedOption { value: &self.value, may_contain: self.matching == OptionMatch::Contains }
    }
}

fn ignore_page_change(fault: Fault) -> Result<(), Fault> {
    if matches!(fault, Fault::Gone | Fault::Dialog(_)) { Ok(()) } else { Err(fault) }
}
