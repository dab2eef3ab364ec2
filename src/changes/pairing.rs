//! Pairs the steps of two versions of a scenario, since a person may have added or removed some in between.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::runs::Attempt;

/// A step's keyword and label.
pub(crate) type Name<'a> = (&'a str, Option<&'a str>);

pub(crate) fn names_in(attempt: &Attempt) -> Vec<Name<'_>> {
    attempt.steps.iter().map(|step| (step.keyword.as_str(), step.label.as_deref())).collect()
}

/// Indexes from 0. A label may hold a value or have been repaired, so steps in the same place need only one keyword.
pub(crate) fn pairs(one: &[Name], other: &[Name]) -> Vec<(usize, usize)> {
    let in_step = |from: usize, to: usize, length: usize| (0..length).map(move |at| (from + at, to + at));
    let has_same_keyword = |&(from, to): &(usize, usize)| one[from].0 == other[to].0;
    if one.len() == other.len() && in_step(0, 0, one.len()).all(|pair| has_same_keyword(&pair)) {
        return in_step(0, 0, one.len()).collect();
    }
    let stretches = capture_diff_slices(Algorithm::Myers, one, other).into_iter().map(|part| match part {
        DiffOp::Equal { old_index, new_index, len } => in_step(old_index, new_index, len),
        DiffOp::Replace { old_index, old_len, new_index, new_len } if old_len == new_len => {
            in_step(old_index, new_index, old_len)
        }
        _ => in_step(0, 0, 0),
    });
    stretches.flatten().filter(has_same_keyword).collect()
}

#[test]
fn an_added_step_shifts_the_pairs_after_it() {
    let [new, name, save] = [("click", Some("New")), ("fill", Some("Name")), ("click", Some("Save"))];
    let later = [new, ("fill", Some("Site")), name, ("click", Some("Keep"))];
    assert_eq!(pairs(&[new, name, save], &later), [(0, 0), (1, 2), (2, 3)]);
}
