//! Puts what a step did, expected and found into its record, with the values that it really had.

use super::turn::Turn;
use crate::journal::words::shortened;
use crate::keywords::{Action, Facts, Fill, Select, Step, Verify};
use crate::syntax::Variables;
use crate::workspace::secret::MASK;

/// A value of the longest length that is quoted whole, and the words around it.
const LONGEST_ACTUAL: usize = 320;

/// For a step that has begun. What it types or expects is left out, since its field may prove to be a password's.
pub(crate) fn under_way(step: &Step, variables: &Variables) -> String {
    let mut told = variables.as_known(step);
    told.action.conceal_value("…");
    told.sentence()
}

/// After each try, since a repair changes what stands for the step.
pub(crate) fn note(turn: &mut Turn, facts: &Facts, variables: &Variables) {
    let mut told: Vec<_> = turn.now.iter().map(|step| variables.as_known(step)).collect();
    if let Some(last) = told.last_mut() {
        match &facts.expanded {
            _ if turn.is_by_hand => set_value(last, turn.record.value_used.as_deref()),
            // What was run may be only the rest of a menu path, or may not have reached a field that hides its value.
            Some(run)
                if turn.parts_done() == 0 && (facts.method.is_some() || !matches!(run.action, Action::Fill(_))) =>
            {
                *last = run.clone();
            }
            _ => {}
        }
    }
    let told: Vec<_> = told.into_iter().map(|step| variables.masked(step)).collect();
    let Some(last) = told.last() else { return };
    let record = &mut turn.record;
    record.sentence = Some(told.iter().map(Step::sentence).collect::<Vec<_>>().join(". "));
    record.expected = last.expected();
    let is_a_value = facts.value_used.as_ref().is_some_and(|value| !value.is_empty()) && !last.action.acts();
    let is_secret =
        is_a_value && last.names_a_secret() && !matches!(last.action, Action::Verify(Verify::Checked { .. }));
    record.actual = facts.actual.as_ref().filter(|_| record.expected.is_some()).map(|actual| match is_secret {
        true => format!("\"{MASK}\""),
        false => shortened(&variables.secrets().mask(actual), LONGEST_ACTUAL).into_owned(),
    });
}

/// A person may have entered another value than the step's.
fn set_value(step: &mut Step, entered: Option<&str>) {
    if let (Action::Fill(Fill { value, .. }) | Action::Select(Select { value, .. }), Some(entered)) =
        (&mut step.action, entered)
    {
        entered.clone_into(value);
    }
}
