//! A kept screen, made ready to compare.

use std::collections::HashSet;

use super::data::DataWords;
use crate::journal::screen::{Screen, ScreenControl};

/// How alike two screens are, in percent, when they are the same page.
pub(crate) const SAME_PAGE: usize = 60;
/// So few controls say little of which page it is.
const FEW: usize = 4;

/// Within one family a control may change its kind and stay the same control, as a field that becomes plain text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Field,
    Pressable,
    Column,
    Section,
}

pub(crate) struct Control {
    pub kept: ScreenControl,
    /// Its order in the kept screen.
    pub place: usize,
    pub family: Family,
    /// The lasting words of its label, and of its section's title.
    pub words: String,
    pub section: String,
    /// Its label may be data, so its coming and going is told only if that stops a step.
    pub is_doubtful: bool,
}

pub(crate) struct Shown {
    pub controls: Vec<Control>,
    pub is_cut: bool,
    pub version: u32,
}

pub(crate) type Key = (Family, String);

/// The controls by which a screen is known.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Signature(HashSet<Key>);

impl Control {
    pub(crate) fn key(&self) -> (Family, &str) {
        (self.family, &self.words)
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.kept.read_only || self.kept.disabled
    }
}

impl Shown {
    pub(crate) fn of(screen: Screen, data: &DataWords) -> Self {
        let mut last_section = (None, String::new());
        let control = |(place, kept): (usize, ScreenControl)| {
            let family = match kept.kind.as_str() {
                "button" | "link" | "tab" | "menu entry" | "option" => Family::Pressable,
                "column" => Family::Column,
                _ => Family::Field,
            };
            if kept.section != last_section.0 {
                last_section = (kept.section.clone(), data.lasting(kept.section.as_deref().unwrap_or_default()));
            }
            let is_typed_in = matches!(kept.kind.as_str(), "field" | "list" | "date");
            let is_doubtful =
                kept.may_be_data || data.holds_data(&kept.label) || (!is_typed_in && data.was_typed(&kept.label));
            let (words, section) = (data.lasting(&kept.label), last_section.1.clone());
            (!words.is_empty()).then_some(Control { kept, place, family, words, section, is_doubtful })
        };
        Self {
            controls: screen.controls.into_iter().enumerate().filter_map(control).collect(),
            is_cut: screen.is_cut,
            version: screen.version,
        }
    }

    pub(crate) fn has(&self, key: (Family, &str)) -> bool {
        self.controls.iter().any(|control| control.key() == key)
    }

    /// The control at the first of these places.
    pub(crate) fn first_of(&self, places: &[usize]) -> Option<&Control> {
        self.controls.iter().find(|control| places.first() == Some(&control.place))
    }

    pub(crate) fn has_section(&self, words: &str) -> bool {
        self.controls.iter().any(|control| control.section == words)
    }

    pub(crate) fn signature(&self) -> Signature {
        let sure = self.controls.iter().filter(|control| !control.is_doubtful);
        Signature(sure.map(|control| (control.family, control.words.clone())).collect())
    }
}

impl Signature {
    /// How many controls both have, and how many each has, among those that `counts` lets through.
    fn overlap(&self, other: &Self, counts: impl Fn(Family) -> bool) -> [usize; 3] {
        let count = |keys: &mut dyn Iterator<Item = &Key>| keys.filter(|(family, _)| counts(*family)).count();
        [count(&mut self.0.intersection(&other.0)), count(&mut self.0.iter()), count(&mut other.0.iter())]
    }

    /// The percentage of their controls that they share.
    pub(crate) fn likeness(&self, other: &Self) -> usize {
        let [shared, one, other] = self.overlap(other, |_| true);
        (shared * 200).checked_div(one + other).unwrap_or(100)
    }

    /// Whether they share this percentage of their controls. Menus are on every page, so fields must agree by themselves.
    pub(crate) fn is_like(&self, other: &Self, percent: usize) -> bool {
        self.likeness(other) >= percent && self.has_fields_like(other, percent)
    }

    /// The same for its fields and columns alone.
    pub(crate) fn has_fields_like(&self, other: &Self, percent: usize) -> bool {
        let [shared, one, other] = self.overlap(other, |family| family != Family::Pressable);
        shared * 200 >= (one + other) * percent
    }

    /// Whether it is the little that `whole` shows while it is being drawn.
    pub(crate) fn is_first_part_of(&self, whole: &Self) -> bool {
        self.0.len() <= FEW && whole.0.len() > 2 * FEW && self.0.is_subset(&whole.0)
    }

    /// Whether so little is left that `later` is another page, and no new version of this one.
    pub(crate) fn is_replaced_by(&self, later: &Self) -> bool {
        let [shared, before, after] = self.overlap(later, |_| true);
        let [shared_fields, earlier_fields, later_fields] = self.overlap(later, |family| family != Family::Pressable);
        let fields = earlier_fields.max(later_fields);
        (before.max(after) > FEW && (shared * 2 < before.min(after).max(1) || shared * 4 < before))
            || (fields > FEW && shared_fields * 3 < fields)
    }
}

/// Whether two screens of one run are the same page, give or take a message's button or a field that has appeared.
pub(crate) fn are_alike(one: &Screen, other: &Screen) -> bool {
    let data = DataWords::of(&[], &[]);
    let [one, other] = [one, other].map(|screen| Shown::of(screen.clone(), &data).signature());
    one.is_like(&other, 80)
}
