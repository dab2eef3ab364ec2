//! Offers a repair to the other steps that name the same control.

use std::sync::Arc;

use crate::blueprint::{Entry, Suite};
use crate::keywords::{Action, Navigate, Origin, Step};
use crate::reason::Reason;
use crate::supervisor::RepairMade;
use crate::workspace::secret::MASK;

const STEPS_BEFORE: usize = 2;

pub(crate) struct Share {
    /// Never empty.
    pub offers: Vec<Offer>,
    pub at: usize,
    /// The new label comes from a comparison of two runs, and not from a repair.
    pub is_of_update: bool,
}

pub(crate) struct Offer {
    pub change: Change,
    pub ticked: bool,
}

/// One step of one file, and what would replace it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub scenario: String,
    /// The file as it was when the offer was made, and the step's place there.
    pub origin: Arc<Origin>,
    /// Among the scenario's steps, from 0.
    pub index: usize,
    /// The steps that lead up to it, by which a person can tell whether it is on the same page.
    pub before: Vec<Step>,
    pub was: Step,
    pub now: Vec<Step>,
}

impl Change {
    pub(crate) fn of(entry: &Entry, index: usize, now: Vec<Step>) -> Option<Self> {
        let was = entry.steps().get(index)?.clone();
        let before = entry.steps()[index.saturating_sub(STEPS_BEFORE)..index].to_vec();
        Some(Self { scenario: entry.name.clone(), origin: was.origin.clone()?, index, before, was, now })
    }

    /// The value that the step enters, before and after, if the repair changes it.
    pub(crate) fn changed_value(&self) -> Option<(&str, &str)> {
        let heir = self.now.iter().rfind(|step| step.action.keyword() == self.was.action.keyword())?;
        let (was, now) = (self.was.action.entered_value()?, heir.action.entered_value()?);
        let shown = |value| if self.was.secret_value().or(heir.secret_value()).is_some() { MASK } else { value };
        (was != now).then(|| (shown(was), shown(now)))
    }
}

impl Share {
    /// The offers for all of a scenario's repairs, none ticked; or why there are none.
    pub(crate) fn of(entries: &[Entry], repairs: &[Arc<RepairMade>], scenario: &str) -> Result<Self, Reason> {
        let mut repairs = repairs.iter().rev().filter(|repair| repair.scenario == scenario).peekable();
        repairs.peek().ok_or_else(|| format!("{scenario} has not been repaired in this run."))?;
        let mut seen = std::collections::HashSet::new();
        let changes = repairs.flat_map(|repair| changes(entries, repair));
        let distinct = changes.filter(|change| seen.insert((change.origin.file.path.clone(), change.origin.place)));
        let offers: Vec<_> = distinct.map(|change| Offer { change, ticked: false }).collect();
        if offers.is_empty() {
            return Err("No other step has the same action, label and hints.".into());
        }
        Ok(Self { offers, at: 0, is_of_update: false })
    }

    pub(crate) fn ticked(&self) -> Vec<Change> {
        self.offers.iter().filter(|offer| offer.ticked).map(|offer| offer.change.clone()).collect()
    }
}

pub(crate) fn changes(entries: &[Entry], repair: &RepairMade) -> Vec<Change> {
    let mut changes = Vec::new();
    // The steps of a fragment come again in each of its users.
    let mut seen = std::collections::HashSet::new();
    for entry in Suite::distinct(entries) {
        for (index, step) in entry.steps().iter().enumerate() {
            let Some(origin) = step.origin.clone() else { continue };
            let is_the_repaired = origin.file.path == repair.file && step.line == repair.was.line;
            let Some(now) = carried(&repair.was, &repair.now, step).filter(|_| !is_the_repaired) else { continue };
            if seen.insert((origin.file.path.clone(), origin.place)) {
                changes.extend(Change::of(entry, index, now));
            }
        }
    }
    changes
}

/// What `other` becomes under the repair that turned `was` into `now`. It keeps its own values and note.
fn carried(was: &Step, now: &[Step], other: &Step) -> Option<Vec<Step>> {
    if was.action.keyword() != other.action.keyword() || was.action.target() != other.action.target() {
        return None;
    }
    let Some(heir) = now.iter().rposition(|step| step.action.keyword() == was.action.keyword()) else {
        // Removed, or now done another way: only a step that says just the same can follow it.
        let same =
            if now.is_empty() { was.action.subject() == other.action.subject() } else { was.action == other.action };
        return (same && !other.checks_something()).then(|| now.to_vec());
    };
    let mut steps = now.to_vec();
    steps[heir] = Step { action: carried_action(&was.action, &now[heir].action, &other.action)?, ..other.clone() };
    (steps.len() > 1 || steps[heir].action != other.action).then_some(steps)
}

fn carried_action(was: &Action, now: &Action, other: &Action) -> Option<Action> {
    use Navigate::Path;
    let mut action = other.clone();
    match (was, now, &mut action) {
        _ if was == other => return Some(now.clone()),
        // Any path that leads through the renamed part, wherever it goes from there.
        (Action::Navigate(Path(was)), Action::Navigate(Path(now)), Action::Navigate(Path(path))) => {
            let unchanged = was[1..].iter().rev().zip(now.iter().rev()).take_while(|(was, now)| was == now).count();
            *path = [&now[..now.len() - unchanged], path.strip_prefix(&was[..was.len() - unchanged])?].concat();
        }
        (_, _, action) => *action.target_mut()? = now.target()?.clone(),
    }
    Some(action)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keywords::{Click, Fill, SourceFile};
    use crate::syntax::Target;

    fn fill(label: &str, value: &str) -> Step {
        Action::Fill(Fill { target: Target::new(label), value: value.into(), press_enter: false, skip_confirm: false })
            .into()
    }

    fn click(label: &str) -> Step {
        Action::Click(Click { target: Target::new(label), double: false }).into()
    }

    fn navigate(path: &str) -> Step {
        Action::Navigate(Navigate::Path(path.split('/').map(Into::into).collect())).into()
    }

    #[test]
    fn another_step_takes_the_new_label_and_keeps_its_own_value() {
        let now = [click("More"), fill("Family Name", "Ito")];
        let other = carried(&fill("Surname", "Ito"), &now, &fill("Surname", "Roy"));
        assert_eq!(other.unwrap(), [click("More"), fill("Family Name", "Roy")]);
    }

    #[test]
    fn another_action_label_or_hint_is_not_offered() {
        let mut hinted = click("Save");
        hinted.action.target_mut().unwrap().hints.section = Some("Lines".into());
        for other in [fill("Save", ""), click("Save All"), hinted] {
            assert_eq!(carried(&click("Save"), &[click("Keep")], &other), None);
        }
    }

    #[test]
    fn a_renamed_menu_is_offered_to_every_path_through_it() {
        let carry = |other| carried(&navigate("Menu/Buying/Orders"), &[navigate("Menu/Purchasing/Orders")], &other);
        assert_eq!(carry(navigate("Menu/Buying/Suppliers")).unwrap(), [navigate("Menu/Purchasing/Suppliers")]);
        assert_eq!(carry(navigate("Menu/Selling/Orders")), None);
    }

    #[test]
    fn a_changed_value_is_told_but_never_a_password() {
        let file = SourceFile::new(Default::default(), String::new(), Vec::new(), std::time::Instant::now());
        let origin = Arc::new(Origin { file, place: 0.into(), scope: Default::default(), caller: None });
        let change = |label| {
            let (was, now, origin) =
                (fill(label, "EUR"), vec![click("More"), fill(label, "Euro")], Arc::clone(&origin));
            Change { scenario: String::new(), origin, index: 0, before: Vec::new(), was, now }
        };
        assert_eq!(change("Currency").changed_value(), Some(("EUR", "Euro")));
        assert_eq!(change("PIN").changed_value(), Some((MASK, MASK)));
    }

    #[test]
    fn a_step_that_expects_an_error_is_never_offered_away() {
        let expecting = Step { expect_error: vec!["closed".into()], ..click("Post") };
        for now in [vec![], vec![fill("Post", "yes")]] {
            assert_eq!(carried(&click("Post"), &now, &expecting), None);
        }
    }

    #[test]
    fn a_removed_step_is_offered_only_to_its_like() {
        assert_eq!(carried(&navigate("Menu/Old"), &[], &navigate("Menu/Old")), Some(vec![]));
        assert_eq!(carried(&navigate("Menu/Old"), &[], &navigate("Menu/New")), None);
    }
}
