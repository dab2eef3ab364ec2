//! Looks at the page until the condition of a wait is met.

use std::time::Duration;

use super::long_wait::wait_long;
use crate::journal::FailureKind;
use crate::keywords::checks::{find_text, note_readable};
use crate::keywords::run::showing::{as_found, as_shown};
use crate::keywords::{Condition, Context, StepRun, Visibility, WaitFor};
use crate::page::{Cause, Moment, Search, Stop, keep_looking, quoted, unless_gone};
use crate::syntax::text::has_part;

const USUAL_WAIT: Duration = Duration::from_secs(30);

/// A wait's condition, and what has been seen of it.
pub(super) struct Waiting<'a> {
    wait: &'a WaitFor,
    pub(super) search: Option<Search>,
    has_adopted_roots: bool,
    value: Option<String>,
    /// Whether the awaited text was on the page at the last look.
    is_text_shown: bool,
    /// What to do if it was there only as a part of something else.
    advice: String,
}

impl Waiting<'_> {
    pub(super) fn is_for_absence(&self) -> bool {
        self.wait.is_for_absence()
    }

    pub(super) fn unmet(&self) -> String {
        let subject = self.search.as_ref().map(|search| search.query.to_string());
        let did_not_become = |wanted: String| {
            let shown =
                self.value.as_ref().map_or("is not there".to_owned(), |shown| format!("shows {}", quoted(shown)));
            format!("{} did not become {wanted}: it {shown}.", subject.clone().unwrap_or_default())
        };
        let (subject, state) = match &self.wait.until {
            Condition::Text { text, state } => (quoted(text), state),
            Condition::Label { state, .. } => (subject.unwrap_or_default(), state),
            Condition::Equals { value, .. } => return did_not_become(quoted(value)),
            Condition::Amount { bounds, .. } => return did_not_become(bounds.in_words()),
        };
        format!("{subject} did not {}.", if *state == Visibility::Visible { "appear" } else { "go away" })
    }
}

pub(super) async fn wait_for(run: &mut StepRun<'_>, wait: &WaitFor, context: &mut Context<'_>) -> Result<(), Stop> {
    let search = run.step.action.target().map(|target| run.search_for(target));
    let mut waiting =
        Waiting { wait, search, has_adopted_roots: false, value: None, is_text_shown: false, advice: String::new() };
    let ended = match &wait.activity {
        Some(activity) => wait_long(run, &mut waiting, activity, context).await,
        None => wait_briefly(run, &mut waiting).await,
    };
    let has_looked =
        ended.as_ref().err().is_none_or(|stop| matches!(stop.kind, FailureKind::CheckFailed | FailureKind::Stalled));
    let ended = ended.map_err(|stop| match has_looked {
        true => Stop { message: stop.message + &waiting.advice, ..stop },
        false => stop,
    });
    if let (Condition::Text { text, .. }, true) = (&wait.until, has_looked && waiting.is_text_shown) {
        run.note_text(text).await;
    }
    ended
}

async fn wait_briefly(run: &mut StepRun<'_>, waiting: &mut Waiting<'_>) -> Result<(), Stop> {
    run.timer.restart(USUAL_WAIT);
    keep_looking!(run.page, run.timer, |is_last| {
        if is_met(run, waiting).await? {
            return Ok(());
        } else if is_last {
            return Err(Stop::check_failed(format!("{} Waited {}.", waiting.unmet(), run.timer.in_words())));
        }
    })
}

pub(super) async fn is_met(run: &mut StepRun<'_>, waiting: &mut Waiting<'_>) -> Result<bool, Stop> {
    run.page.settle(&mut run.timer, Cause::Action).await?;
    let Waiting { wait, search, has_adopted_roots, value, is_text_shown, advice } = waiting;
    let mut control = None;
    if let Some(search) = search {
        run.page.require_reached()?;
        run.page.require_signed_in(Moment::BeforeStep).await?;
        control = run.page.look_hard(search, &mut run.timer).await?;
        match &control {
            Some(control) => run.note_found(control),
            None => run.page.require_signed_in(Moment::AfterMiss).await?,
        }
    }
    let is_met = match (&wait.until, search.as_ref().zip(control.clone())) {
        (Condition::Text { text, state }, _) => {
            let is_wanted = *state == Visibility::Visible;
            let found = find_text(run, text, is_wanted, has_adopted_roots).await?;
            let is_shown = found.as_ref().map(|found| found.counts(is_wanted && run.step.whole_words));
            *advice = found.filter(|_| is_wanted).map(|found| found.advice()).unwrap_or_default();
            (run.facts.actual, *is_text_shown) = (is_shown.map(as_shown), is_shown == Some(true));
            is_shown == Some(is_wanted)
        }
        (Condition::Label { state, .. }, found) => {
            run.facts.actual = Some(as_shown(found.is_some()));
            found.is_some() == (*state == Visibility::Visible)
        }
        (Condition::Equals { .. } | Condition::Amount { .. }, Some((search, control))) => {
            note_readable(run, &control, search)?;
            let control = run.page.unless_ambiguous(control, search).await?;
            let comparison = match &wait.until {
                Condition::Amount { bounds, .. } => bounds.compare(&control, run.page.settings.formats.number).await?,
                _ => control.compare(run.step.action.expected_value().unwrap_or_default()).await?,
            };
            let holds = comparison.as_ref().is_some_and(|comparison| comparison.holds);
            *value = comparison.map(|comparison| comparison.value);
            (run.facts.value_used, run.facts.actual) = (value.clone(), value.as_deref().map(as_found));
            holds
        }
        (Condition::Equals { .. } | Condition::Amount { .. }, None) => {
            (*value, run.facts.actual) = (None, Some(as_shown(false)));
            false
        }
    };
    let failure = failure_shown(run, waiting, is_met).await?;
    if let Some(control) =
        control.filter(|_| is_met || failure.is_some() || (waiting.wait.activity.is_none() && run.timer.is_spent()))
    {
        run.note_read(&control).await;
    }
    failure.map_or(Ok(is_met), Err)
}

/// `fail_on` is looked for in the value that is awaited, or else in the row, or else in the whole page.
async fn failure_shown(run: &StepRun<'_>, waiting: &Waiting<'_>, is_met: bool) -> Result<Option<Stop>, Stop> {
    let row = waiting.search.as_ref().map(|search| &search.query).filter(|query| query.names_a_row());
    for text in &waiting.wait.fail_on {
        let has_it = |shown: Option<&String>| shown.is_some_and(|shown| has_part(shown, text));
        let is_shown = match (&waiting.wait.until, row) {
            (Condition::Equals { .. } | Condition::Amount { .. }, _) => !is_met && has_it(waiting.value.as_ref()),
            (_, Some(query)) => has_it(unless_gone(run.page.row_text(query).await)?.flatten().as_ref()),
            _ => unless_gone(run.page.find_text(text, false).await)?.is_some_and(|it| it.counts(false)),
        };
        if is_shown {
            let message = format!("{}\nThe wait ended on {}, which is in fail_on.", waiting.unmet(), quoted(text));
            return Ok(Some(Stop::check_failed(message)));
        }
    }
    Ok(None)
}
