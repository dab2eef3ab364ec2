//! The differences between two versions of one screen.

use super::change::{Change, Kind};
use super::data::DataWords;
use super::defaults::{Arrival, is_another_default};
use super::matching::{Matching, Same};
use super::shown::{Control, Family, Shown};
use super::uses::is_same_label;

pub(crate) struct Difference {
    pub change: Change,
    pub family: Family,
    /// It may be data, and is told only if it stops a step.
    pub is_doubtful: bool,
    /// What to outline on each picture.
    pub before: Vec<usize>,
    pub after: Vec<usize>,
}

impl Difference {
    fn of(kind: Kind, before: Option<&Control>, after: Option<&Control>) -> Option<Self> {
        let (first, last) = (before.or(after)?, after.or(before)?);
        let (label, control, section) = (first.kept.label.clone(), first.kept.kind.clone(), last.kept.section.clone());
        Some(Self {
            change: Change { kind, label, control, section, ..Change::default() },
            family: first.family,
            is_doubtful: first.is_doubtful || last.is_doubtful,
            before: before.iter().map(|control| control.place).collect(),
            after: after.iter().map(|control| control.place).collect(),
        })
    }

    fn with(mut self, edit: impl FnOnce(&mut Change)) -> Self {
        edit(&mut self.change);
        self
    }
}

pub(crate) fn between(earlier: &Arrival, later: &Arrival, data: &DataWords) -> Vec<Difference> {
    let (before, after) = (earlier.shown, later.shown);
    let matching = Matching::of(before, after);
    let mut found = Vec::new();
    for &(from, to) in &matching.renamed {
        let (was, now) = (&before.controls[from], &after.controls[to]);
        let renamed = Difference::of(Kind::Renamed, Some(was), Some(now));
        found.extend(renamed.map(|renamed| renamed.with(|change| change.now = Some(now.kept.label.clone()))));
    }
    found.extend(matching.same.iter().filter_map(|pair| respelt(pair, before, after, data)));
    found.extend(comings(Kind::Removed, &matching.gone, before, after));
    found.extend(comings(Kind::Added, &matching.come, after, before));
    if before.version == after.version {
        found.extend(matching.same.iter().filter_map(|pair| moved(pair, before, after)));
        found.extend(renamed_sections(&matching, before, after, data));
    }
    let stayed = matching.same.iter().map(|pair| (pair.before, pair.after)).chain(matching.renamed.iter().copied());
    for (was, now) in stayed.map(|(from, to)| (&before.controls[from], &after.controls[to])) {
        // Of several namesakes in one section, nothing says which is which.
        let is_one = |shown: &Shown, field: &Control| {
            let is_twin = |twin: &&Control| twin.kept.label == field.kept.label && twin.section == field.section;
            shown.controls.iter().filter(is_twin).filter(|twin| twin.family == Family::Field).count() == 1
        };
        if was.family != Family::Field || was.kept == now.kept || !is_one(before, was) || !is_one(after, now) {
            continue;
        }
        // A label such as "1099 Type" looks like data, but this one is the same in both runs.
        let is_lasting = was.kept.label == now.kept.label && !was.kept.may_be_data && !now.kept.may_be_data;
        let of = |kind| {
            let difference = Difference::of(kind, Some(was), Some(now))?;
            Some(Difference { is_doubtful: difference.is_doubtful && !is_lasting, ..difference })
        };
        found.extend(new_state(was, now).and_then(of));
        let has_new_default = !was.is_fixed()
            && !now.is_fixed()
            && is_another_default(was, now, data)
            && earlier.shows_default_of(was, data)
            && later.shows_default_of(now, data);
        let values = |change: &mut Change| {
            (change.was, change.now) = (Some(was.kept.value.clone()), Some(now.kept.value.clone()))
        };
        found.extend(of(Kind::Default).filter(|_| has_new_default).map(|default| default.with(values)));
        if let Some(options) = other_options(was, now, data) {
            found.extend(of(Kind::Options).map(|mut list| {
                list.is_doubtful |= !is_same_list(was, now);
                list.with(|change| (change.gained, change.lost) = options)
            }));
        }
    }
    found
}

/// Applications drop the star of a field that cannot be changed, so that is one change.
fn new_state(was: &Control, now: &Control) -> Option<Kind> {
    match ((was.is_fixed(), was.kept.required), (now.is_fixed(), now.kept.required)) {
        ((false, _), (true, _)) => Some(Kind::ReadOnly),
        ((true, _), (false, _)) => Some(Kind::Editable),
        ((false, false), (false, true)) => Some(Kind::Required),
        ((false, true), (false, false)) => Some(Kind::Optional),
        _ => None,
    }
}

/// A plural or a symbol may follow the data, so such a new spelling is told only if it stops a step.
fn respelt(pair: &Same, before: &Shown, after: &Shown, data: &DataWords) -> Option<Difference> {
    let (was, now) = (&before.controls[pair.before], &after.controls[pair.after]);
    let is_data = |label: &String| label.contains(char::is_numeric) || data.holds_data(label);
    let is_shown = || after.controls.iter().any(|control| is_same_label(&control.kept.label, &was.kept.label));
    if was.kept.label == now.kept.label || is_data(&was.kept.label) || is_data(&now.kept.label) || is_shown() {
        return None;
    }
    let renamed = Difference { is_doubtful: true, ..Difference::of(Kind::Renamed, Some(was), Some(now))? };
    Some(renamed.with(|change| change.now = Some(now.kept.label.clone())))
}

/// A list that keeps under half of its options may hold records, or follow another field.
fn is_same_list(was: &Control, now: &Control) -> bool {
    let shared = was.kept.options.iter().filter(|option| now.kept.options.contains(option)).count();
    shared > 0 && shared * 2 >= was.kept.options.len().min(now.kept.options.len())
}

/// What it gained and lost.
fn other_options(was: &Control, now: &Control, data: &DataWords) -> Option<(Vec<String>, Vec<String>)> {
    let only_in = |one: &Control, other: &Control| {
        let is_there = |option: &String| {
            let uncounted = |text: &str| text.ends_with(')').then(|| data.lasting(text));
            other
                .kept
                .options
                .iter()
                .any(|its| its == option || (uncounted(its).is_some() && uncounted(its) == uncounted(option)))
        };
        let lasting = one.kept.options.iter().filter(|option| !data.holds_data(option) && !data.was_typed(option));
        lasting.filter(|option| !is_there(option)).cloned().collect::<Vec<_>>()
    };
    let are_both_read = !was.kept.options.is_empty() && !now.kept.options.is_empty();
    Some((only_in(now, was), only_in(was, now))).filter(|(gained, lost)| are_both_read && gained.len() + lost.len() > 0)
}

/// The controls that only `own` has. A section that came or went whole is one change, apart from its required fields.
fn comings(kind: Kind, indexes: &[usize], own: &Shown, other: &Shown) -> Vec<Difference> {
    let of = |control| match kind {
        Kind::Added => Difference::of(kind, None, Some(control)),
        _ => Difference::of(kind, Some(control), None),
    };
    let controls: Vec<_> = indexes.iter().map(|&at| &own.controls[at]).collect();
    let mut found = Vec::new();
    for control in &controls {
        let members: Vec<_> =
            controls.iter().filter(|member| member.section == control.section && !member.is_doubtful).collect();
        let is_whole = members.len() > 1 && !control.section.is_empty() && !other.has_section(&control.section);
        let is_required = kind == Kind::Added && control.kept.required && !control.is_fixed();
        if is_whole && members[0].place == control.place {
            found.extend(of(control).map(|mut section| {
                section.family = Family::Section;
                let places = members.iter().map(|member| member.place).collect();
                *(if kind == Kind::Added { &mut section.after } else { &mut section.before }) = places;
                section.with(|change| {
                    (change.label, change.control) = (change.section.take().unwrap_or_default(), "section".into());
                    change.holds = members.iter().map(|member| member.kept.label.clone()).collect();
                })
            }));
        }
        // A member that steps use is still told by itself, with those steps.
        found.extend(of(control).map(|mut alone| {
            alone.is_doubtful = if is_required { control.kept.may_be_data } else { alone.is_doubtful || is_whole };
            alone.with(|change| change.required = is_required)
        }));
    }
    found
}

/// A heading that comes, goes or names the record changes the section of what is under it, and moves nothing.
fn moved(pair: &Same, before: &Shown, after: &Shown) -> Option<Difference> {
    let (was, now) = (&before.controls[pair.before], &after.controls[pair.after]);
    let is_unique = |shown: &Shown| shown.controls.iter().filter(|twin| twin.key() == was.key()).count() == 1;
    if was.section == now.section || was.section.is_empty() || now.section.is_empty() {
        return None;
    }
    let (old_stays, new_was_there) = (after.has_section(&was.section), before.has_section(&now.section));
    let has_moved = (old_stays && new_was_there) || (!pair.is_in_order && (old_stays || new_was_there));
    let moved = Difference::of(Kind::Moved, Some(was), Some(now))?;
    (has_moved && is_unique(before) && is_unique(after))
        .then(|| moved.with(|change| (change.was, change.now) = (was.kept.section.clone(), now.kept.section.clone())))
}

/// A title may be a record's name, except over a required field that is still empty.
fn renamed_sections(matching: &Matching, before: &Shown, after: &Shown, data: &DataWords) -> Vec<Difference> {
    let pairs = matching.same.iter().map(|pair| (&before.controls[pair.before], &after.controls[pair.after]));
    let mut retitled: Vec<_> = pairs.filter(|(was, now)| was.section != now.section).collect();
    retitled.retain(|(was, now)| !after.has_section(&was.section) && !before.has_section(&now.section));
    let section = |members: &[(&Control, &Control)]| {
        let (label, now) = (members[0].0.kept.section.clone()?, members[0].1.kept.section.clone()?);
        let is_blank = |field: &Control| field.kept.required && field.kept.value.is_empty() && !field.is_fixed();
        let is_of_blank_form = members.iter().any(|(was, now)| is_blank(was) && is_blank(now));
        Some(Difference {
            is_doubtful: !is_of_blank_form || data.holds_data(&label) || data.holds_data(&now),
            change: Change {
                kind: Kind::Renamed,
                label,
                now: Some(now),
                control: "section".into(),
                ..Change::default()
            },
            family: Family::Section,
            before: members.iter().map(|(was, _)| was.place).collect(),
            after: members.iter().map(|(_, now)| now.place).collect(),
        })
    };
    retitled.chunk_by(|one, other| one.0.section == other.0.section).filter_map(section).collect()
}
