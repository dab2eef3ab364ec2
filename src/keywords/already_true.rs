//! Whether a `verify` holds ahead of its turn. One that held before the step that it follows proves little of that step.

use super::check::is_in_state;
use super::checks::compare_part;
use super::{Action, Step, Verify};
use crate::page::{Page, Query};
use crate::syntax::Variables;

/// Of the checks that follow `steps[0]` before anything else acts, those that hold now, with their values filled in.
pub(crate) async fn checks_that_hold(page: &Page, variables: &Variables, steps: &[Step]) -> Vec<Step> {
    let mut holding = Vec::new();
    let Some((_, after)) = steps.split_first().filter(|(first, _)| first.action.acts()) else { return holding };
    for step in after.iter().take_while(|step| !step.action.acts()) {
        let Action::Verify(_) = step.action else { continue };
        // On a copy, so that looking ahead draws no value.
        let Ok(step) = variables.clone().expand_step(step) else { continue };
        if holds(page, &step).await == Some(true) {
            holding.push(step);
        }
    }
    holding
}

/// One look, with no wait and no scrolling. None if that cannot tell.
async fn holds(page: &Page, Step { action, whole_words, .. }: &Step) -> Option<bool> {
    let control = async || {
        let mut search = page.search(Query::new(action.target()?, action.want()));
        // Choosing a row by its columns may scroll the whole table.
        if search.query.choice.is_some() {
            return None;
        }
        let control = page.look(&mut search).await.ok()??;
        (!control.is_secret && !control.found.is_ambiguous).then_some(control)
    };
    match action {
        Action::Verify(Verify::TextContains(text)) => {
            Some(page.find_text(text, false).await.ok()?.counts(*whole_words))
        }
        Action::Verify(Verify::TextAbsent(text)) => Some(!page.find_text(text, false).await.ok()?.counts(false)),
        Action::Verify(Verify::Checked { checked, .. }) => {
            Some(is_in_state(control().await?.read().await.ok()?.as_ref(), *checked))
        }
        Action::Verify(Verify::Equals { value, .. }) => Some(control().await?.compare(value).await.ok()??.holds),
        Action::Verify(Verify::Contains { value, .. }) => {
            Some(compare_part(&control().await?, value, *whole_words).await.ok()??.holds)
        }
        Action::Verify(Verify::State { state, .. }) => Some(state.compare(&control().await?).await.ok()??.holds),
        _ => None,
    }
}
