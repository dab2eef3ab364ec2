//! Works out which control of the later screen is which of the earlier one.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::shown::{Control, Family, Shown};

/// Controls are named by their index in `Shown::controls`, the earlier screen's first.
pub(crate) struct Matching {
    pub same: Vec<Same>,
    pub renamed: Vec<(usize, usize)>,
    pub gone: Vec<usize>,
    pub come: Vec<usize>,
}

pub(crate) struct Same {
    pub before: usize,
    pub after: usize,
    /// It stands among the same neighbours.
    pub is_in_order: bool,
}

impl Matching {
    pub(crate) fn of(before: &Shown, after: &Shown) -> Self {
        let mut left =
            Unmatched { gone: (0..before.controls.len()).collect(), come: (0..after.controls.len()).collect() };
        let mut pairs = left.take(before, after, |control| (control.family, &control.kept.label, &control.section));
        pairs.extend(left.take(before, after, |control| (control.key(), &control.section)));
        pairs.extend(left.take(before, after, |control| (control.family, &control.kept.label)));
        pairs.extend(left.take(before, after, Control::key));
        pairs.sort_unstable();
        let same = in_order(&pairs);

        let Unmatched { mut gone, mut come } = left;
        gone.retain(|&at| !is_one_of_many(&before.controls[at], after) && !after.is_cut);
        come.retain(|&at| !is_one_of_many(&after.controls[at], before) && !before.is_cut);
        let renamed = renames(before, after, &same, &gone, &come);
        gone.retain(|at| !renamed.iter().any(|(from, _)| from == at));
        come.retain(|at| !renamed.iter().any(|(_, to)| to == at));
        Self { same, renamed, gone, come }
    }
}

struct Unmatched {
    gone: Vec<usize>,
    come: Vec<usize>,
}

impl Unmatched {
    /// Pairs those that have the same key, in their order.
    fn take<'a, Key: Eq + Hash>(
        &mut self,
        before: &'a Shown,
        after: &'a Shown,
        key: impl Fn(&'a Control) -> Key,
    ) -> Vec<(usize, usize)> {
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for &at in &self.come {
            waiting.entry(key(&after.controls[at])).or_default().push_back(at);
        }
        let mut pairs = Vec::new();
        self.gone.retain(|&from| {
            let to = waiting.get_mut(&key(&before.controls[from])).and_then(VecDeque::pop_front);
            pairs.extend(to.map(|to| (from, to)));
            to.is_none()
        });
        self.come = waiting.into_values().flatten().collect();
        self.come.sort_unstable();
        pairs
    }
}

fn in_order(pairs: &[(usize, usize)]) -> Vec<Same> {
    let earlier_order: Vec<_> = pairs.iter().map(|&(_, after)| after).collect();
    let mut later_order = earlier_order.clone();
    later_order.sort_unstable();
    let mut same: Vec<_> = pairs.iter().map(|&(before, after)| Same { before, after, is_in_order: false }).collect();
    for part in capture_diff_slices(Algorithm::Myers, &earlier_order, &later_order) {
        if let DiffOp::Equal { old_index, len, .. } = part {
            same[old_index..old_index + len].iter_mut().for_each(|pair| pair.is_in_order = true);
        }
    }
    same
}

/// How often a control is repeated follows the number of records. A field's namesake in another section is no repeat.
fn is_one_of_many(control: &Control, other: &Shown) -> bool {
    let stands_alone = control.family == Family::Field && other.has_section(&control.section);
    other.controls.iter().any(|twin| twin.key() == control.key() && (!stands_alone || twin.section == control.section))
}

/// One went and one of the same kind came, between the same two controls that stayed.
fn renames(before: &Shown, after: &Shown, same: &[Same], gone: &[usize], come: &[usize]) -> Vec<(usize, usize)> {
    let anchors: Vec<_> =
        same.iter().filter(|pair| pair.is_in_order && !before.controls[pair.before].is_doubtful).collect();
    let could_be = |from: usize, to: usize| {
        let (was, now) = (&before.controls[from], &after.controls[to]);
        let is_section_renamed = !after.has_section(&was.section) && !before.has_section(&now.section);
        anchors.partition_point(|pair| pair.before < from) == anchors.partition_point(|pair| pair.after < to)
            && (&was.kept.kind, was.is_doubtful) == (&now.kept.kind, now.is_doubtful)
            && (was.section == now.section || is_section_renamed)
    };
    let share_a_word = |from: usize, to: usize| {
        let words = |control: &'_ Control| {
            control.words.split(' ').filter(|word| word.len() > 2).map(String::from).collect::<Vec<_>>()
        };
        words(&before.controls[from]).iter().any(|word| words(&after.controls[to]).contains(word))
    };
    // Where several could be, only a word in common tells them apart.
    let mut renamed = only_candidates(gone, come, &could_be);
    let alike = only_candidates(gone, come, &|from, to| could_be(from, to) && share_a_word(from, to));
    renamed.extend(alike.into_iter().filter(|pair| !renamed.contains(pair)).collect::<Vec<_>>());
    renamed
}

/// The pairs in which each is the other's only candidate.
fn only_candidates(gone: &[usize], come: &[usize], fits: &dyn Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    fn only(mut found: impl Iterator<Item = usize>) -> Option<usize> {
        found.next().filter(|_| found.next().is_none())
    }
    let pair = |&from: &usize| {
        let to = only(come.iter().copied().filter(|&to| fits(from, to)))?;
        only(gone.iter().copied().filter(|&rival| fits(rival, to))).map(|_| (from, to))
    };
    gone.iter().filter_map(pair).collect()
}
