//! Runs one step, and what the keywords share for that: reaching a control, judging the answer, noting the facts.

mod acting;
mod confirming;
pub(crate) mod end_state;
pub(crate) mod formatting;
mod judging;
mod rest;
pub(crate) mod showing;
mod unknown;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use futures::future::BoxFuture;

use super::{Action, Step, Verify};
use crate::journal::{Activity, FailureKind, KnownMessage, Meaning, Outline, ResolutionMethod, Timings};
use crate::page::{Control, FoundAhead, Page, Query, Search, Stop, WaitTimer};
use crate::reason::Reason;
use crate::syntax::{Target, Variables};

pub(crate) use showing::Before;

pub struct Context<'a> {
    pub page: &'a Page,
    pub variables: &'a mut Variables,
    /// Where a file to upload is looked for, in turn.
    pub data_dirs: &'a [PathBuf],
    pub downloads_dir: &'a Path,
    pub watcher: &'a dyn Watcher,
    /// A person has done the step, and only its outcome is left to judge.
    pub is_by_hand: bool,
    /// The step is the rest of a menu path, whose earlier parts have been clicked.
    pub continues_path: bool,
    pub found_ahead: Option<FoundAhead>,
}

/// What a long wait, and a step by hand, need of whoever runs them.
pub trait Watcher: Sync {
    fn sampled(&self, sample: Activity);
    /// The output of the fixture's `activity` command.
    fn probe(&self) -> BoxFuture<'_, Result<String, Reason>>;
    /// Shows the task to a person, and waits for their answer.
    fn ask_person<'a>(&'a self, _task: &'a str) -> BoxFuture<'a, Result<PersonsAnswer, Stop>> {
        Box::pin(async { Err(PersonsAnswer::nobody_there()) })
    }
    /// What a person says of the message, and who they are. Absent if nobody is there.
    fn ask_about<'a>(&'a self, _question: Question<'a>) -> BoxFuture<'a, Result<Option<(Meaning, String)>, Stop>> {
        Box::pin(async { Ok(None) })
    }
}

/// About a message that may be a refusal.
pub struct Question<'a> {
    /// With its secrets masked.
    pub message: String,
    /// Words by which it is found on the page.
    pub words: &'a str,
    /// What `known-messages.yaml` will get.
    pub pattern: &'a str,
}

pub struct PersonsAnswer {
    pub is_done: bool,
    pub who: String,
    pub note: Option<String>,
}

impl PersonsAnswer {
    pub fn nobody_there() -> Stop {
        let cure = "Run it with the browser shown, and with assist on.";
        Stop::new(FailureKind::NeedsAPerson, format!("This step is done by a person, and nobody is there.\n{cure}"))
    }
}

/// What is known of a step, whether it passed or not.
#[derive(Default)]
pub struct Facts {
    /// The step with its values filled in.
    pub expanded: Option<Step>,
    /// What a check found, in words.
    pub actual: Option<String>,
    pub label: Option<String>,
    pub method: Option<ResolutionMethod>,
    pub frame: Option<String>,
    pub ambiguous: bool,
    pub partial_match: bool,
    pub value_used: Option<String>,
    pub remark: Option<String>,
    pub known_messages: Vec<KnownMessage>,
    /// Something may have reached the application, so the step must not be run again.
    pub has_acted: bool,
    pub outline: Option<Outline>,
    pub before: Before,
    pub timings: Timings,
    pub download: Option<PathBuf>,
    pub reached: Reached,
    pub person: Option<PersonsAnswer>,
}

/// How far a step came before it stopped, which says what a repair is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reached {
    #[default]
    Label,
    /// This part of a menu path, from 0.
    Part(usize),
    /// The field was found.
    Option,
}

pub struct Outcome {
    pub facts: Facts,
    pub result: Result<(), Stop>,
}

/// A step under way, with its values filled in.
pub(crate) struct StepRun<'a> {
    pub(super) page: &'a Page,
    pub(super) step: &'a Step,
    pub(super) next: Option<&'a Step>,
    pub(super) watcher: &'a dyn Watcher,
    /// As they were when the step began.
    pub(super) variables: Variables,
    pub(super) timer: WaitTimer,
    /// The control that was reached, until its outline is settled.
    pub(super) used: Option<Control>,
    pub(super) facts: Facts,
    pub(super) began: Instant,
    pub(super) has_met_secret_field: bool,
    /// What the page has shown that is a secret, or is made of one.
    pub(super) secrets_shown: Vec<String>,
    pub(super) found_ahead: Option<FoundAhead>,
}

/// `next` is the step that follows, which decides whether a `fill` stays in its field.
pub async fn run(context: &mut Context<'_>, step: &Step, next: Option<&Step>) -> Outcome {
    let step = match context.variables.expand_step(step) {
        Ok(step) => step,
        Err(error) => {
            return Outcome {
                facts: Facts::default(),
                result: Err(Stop::new(FailureKind::Invalid, error.to_string())),
            };
        }
    };
    // On a copy, so that looking ahead draws no value.
    let mut variables = context.variables.clone();
    let next = next.map(|next| variables.expand_step(next).unwrap_or_else(|_| next.clone()));
    let page = context.page;
    page.begin_step();
    let upcoming = next.as_ref().map(|next| &next.action);
    let text = if let Some(Action::Verify(Verify::TextContains(text))) = upcoming { Some(text.as_str()) } else { None };
    page.expect_look_for(upcoming.and_then(|action| Some(query_for(action.target()?, action))).as_ref(), text);
    page.hide(context.variables.secrets());
    let mut run = StepRun {
        page,
        step: &step,
        next: next.as_ref(),
        watcher: context.watcher,
        variables,
        timer: WaitTimer::new(&page.settings, step.timeout).needing(rest::needed_by(&step, next.as_ref())),
        used: None,
        facts: Facts { label: step.action.subject(), expanded: Some(step.clone()), ..Facts::default() },
        began: Instant::now(),
        has_met_secret_field: false,
        secrets_shown: Vec::new(),
        found_ahead: context.found_ahead.take(),
    };
    let result = Box::pin(run.perform(context)).await;
    let result = Box::pin(run.look_again(result)).await;
    // Whatever else went wrong may have come of that.
    let mut result = page.require_nothing_stopped().and(result);
    if result.is_ok() {
        Box::pin(run.note_secrets_in_record()).await;
    }
    run.secrets_met().for_each(|secret| context.variables.keep_secret(secret));
    context.variables.note_captured_by(&step);
    page.hide(context.variables.secrets());
    if let Err(stop) = &mut result {
        run.note_where_it_stopped(stop).await;
        Box::pin(page.mask_marked_secrets(stop, &mut run.facts.actual)).await;
    }
    let StepRun { mut facts, timer, began, .. } = run;
    let Timings { find_ms, settle_ms, .. } = facts.timings;
    let rest = milliseconds(began.elapsed()).saturating_sub(find_ms + settle_ms);
    match facts.method.is_some() || step.action.target().is_none() {
        true => facts.timings.act_ms = rest,
        false => facts.timings.find_ms += rest,
    }
    facts.remark = Some(timer.remarks.join("; ")).filter(|remarks| !remarks.is_empty());
    Outcome { facts, result }
}

/// Looks up a step's label ahead of its turn, without changing the page.
pub(crate) async fn find_ahead(page: &Page, variables: &Variables, step: &Step) -> Option<FoundAhead> {
    let Step { action, .. } = variables.clone().expand_step(step).ok()?;
    let starts_with_a_look =
        matches!(action, Action::Click(_) | Action::Fill(_) | Action::Select(_) | Action::Check(_));
    page.find_ahead(query_for(action.target().filter(|_| starts_with_a_look)?, &action)).await
}

impl StepRun<'_> {
    async fn perform(&mut self, context: &mut Context<'_>) -> Result<(), Stop> {
        Box::pin(self.look_before_step()).await?;
        // The row that the hints name may be gone afterwards.
        if let Some(hints) = self.step.action.clone().hints_mut().filter(|_| self.step.action.acts()) {
            let texts: Vec<_> = hints.texts_mut().map(std::mem::take).collect();
            Box::pin(self.note_secrets_in(&texts)).await;
        }
        match &self.step.action {
            // A download that a person has clicked is still to be kept and looked into.
            action if context.is_by_hand && !matches!(action, Action::Download(_)) => self.conclude(None).await,
            action => action.run(self, context).await,
        }?;
        // Signing out may end on any page of the sign-in provider's.
        let signs_out = self.facts.label.as_ref().is_some_and(|label| self.page.oracle.is_about_signing_out(label));
        if signs_out { Ok(()) } else { Box::pin(self.page.judge_landing()).await }
    }

    /// What was entered in a field that hides its text, and what was expected or read where a secret is held.
    fn secrets_met(&self) -> impl Iterator<Item = &str> {
        let action = &self.step.action;
        let entered = action.entered_value().filter(|_| self.has_met_secret_field);
        let expected = action.expected_value().filter(|_| self.has_met_secret_field || self.step.names_a_secret());
        [entered, expected, expected.and(self.facts.value_used.as_deref())]
            .into_iter()
            .flatten()
            .chain(self.secrets_shown.iter().map(String::as_str))
    }

    /// A label or a column's heading may mark a secret that these texts have without it.
    async fn note_secrets_in(&mut self, texts: &[String]) {
        self.secrets_shown.extend(self.page.marked_secrets_in(texts).await);
    }

    async fn note_secrets_in_record(&mut self) {
        let mut texts = if self.step.action.acts() { Vec::new() } else { self.step.texts() };
        let Facts { actual, value_used, known_messages, .. } = &self.facts;
        texts.extend(actual.iter().chain(value_used.iter().filter(|_| !self.step.action.acts())).cloned());
        texts.extend(known_messages.iter().map(|known| known.text.clone()).chain(self.timer.remarks.clone()));
        self.note_secrets_in(&texts).await;
    }

    pub(crate) fn search_for(&mut self, target: &Target) -> Search {
        let mut search = self.page.search(query_for(target, &self.step.action));
        search.found_ahead = self.found_ahead.take();
        search
    }

    pub(crate) fn note_found(&mut self, control: &Control) {
        let facts = &mut self.facts;
        if facts.method.is_none() {
            facts.timings.find_ms = milliseconds(self.began.elapsed());
        }
        (facts.method, facts.frame) = (Some(control.found.method), control.found.frame.clone());
        facts.ambiguous |= control.found.is_ambiguous;
        facts.partial_match |= control.found.is_partial;
        self.has_met_secret_field |= control.is_secret;
    }

    pub(crate) fn remark(&mut self, remark: impl Into<String>) {
        self.timer.remarks.push(remark.into());
    }
}

fn query_for(target: &Target, action: &Action) -> Query {
    let option = if let Action::Select(select) = action { Some(select.value.clone()) } else { None };
    Query { option, ..Query::new(target, action.want()) }
}

pub(crate) fn milliseconds(length: Duration) -> u64 {
    u64::try_from(length.as_millis()).unwrap_or(u64::MAX)
}
