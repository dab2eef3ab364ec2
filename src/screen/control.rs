//! The kinds of controls, their parts, and the names that their markup gives them.

use std::collections::HashMap;

use super::Screen;
use super::label::{LONGEST_LABEL, Label, has_words};
use super::node::Node;
use super::snapshot::{ControlPiece, Kind, Marking, Role};
use super::words::{REMOVE, SHORTCUT};
use crate::journal::ResolutionMethod as Way;

/// In lines.
const TALLEST_FRAME: f32 = 7.0;
pub(super) const WIDEST_ICON: f32 = 3.0;

pub(super) struct Name {
    /// The position of the piece that has it.
    pub of: usize,
    pub way: Way,
    pub label: Label,
}

pub(super) struct Names {
    /// In the order of the pieces, and for each in the order of the ways.
    all: Vec<Name>,
    /// By the position of a label, those of the pieces that it is declared for.
    labelled: HashMap<usize, Vec<usize>>,
}

impl Screen {
    fn declared(&self) -> &Names {
        self.names.get_or_init(|| {
            let (mut all, mut labelled) = (Vec::new(), HashMap::<_, Vec<_>>::new());
            for node in self.root().descendants().filter(|node| node.text.is_none()) {
                let names = node.declared_names().into_iter().filter(|(_, name)| name.len() < 4 * LONGEST_LABEL);
                let names = names.map(|(way, name)| Name { of: node.position(), way, label: Label::new(&name) });
                all.extend(names.filter(|name| !name.label.text.is_empty()));
                for label in node.labelled_by.iter().filter_map(|id| self.with_id(*id)) {
                    labelled.entry(label.position()).or_default().push(node.position());
                }
            }
            Names { all, labelled }
        })
    }

    /// Those of every control, icon and picture.
    pub(super) fn names(&self) -> &[Name] {
        &self.declared().all
    }
}

impl<'a> Node<'a> {
    pub(super) fn state(self) -> Option<&'a ControlPiece> {
        self.piece().control.as_deref()
    }

    pub(super) fn kind(self) -> Option<Kind> {
        self.state().map(|control| control.kind)
    }

    pub(super) fn is_a(self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    pub(super) fn is_toggle(self) -> bool {
        matches!(self.kind(), Some(Kind::Checkbox | Kind::RadioButton | Kind::Switch))
    }

    pub(super) fn is_field(self) -> bool {
        self.is_toggle() || matches!(self.kind(), Some(Kind::Field | Kind::List | Kind::FileField | Kind::Slider))
    }

    /// A field, a set of fields with one value, or a meter.
    pub(super) fn holds_value(self) -> bool {
        self.is_field() || matches!(self.kind(), Some(Kind::Date | Kind::Group | Kind::Value))
    }

    /// It answers a click as a thing of its own, whatever its markup says.
    pub(super) fn is_pressable(self) -> bool {
        self.is_toggle() || (self.control.is_some() && !self.holds_value())
    }

    pub(super) fn is_control(self) -> bool {
        self.is_field() || self.is_pressable()
    }

    /// Its markup says so.
    pub(super) fn is_declared_control(self) -> bool {
        self.is_control() && !self.is_a(Kind::Text)
    }

    pub(super) fn takes_text(self) -> bool {
        self.state().is_some_and(|control| control.takes_text)
    }

    pub(super) fn is_in_control(self) -> bool {
        self.upwards().any(Node::is_declared_control)
    }

    pub(super) fn pressable_around(self) -> Option<Self> {
        self.upwards().find(|node| node.is_pressable())
    }

    /// The fields in it that are no part of another. A date in parts is one.
    pub(super) fn fields(self) -> impl Iterator<Item = Self> {
        self.outermost(|node| node.is_field() || node.is_a(Kind::Date))
    }

    pub(super) fn has_other_field(self, field: Self) -> bool {
        self.fields().any(|other| !other.holds(field) && !field.holds(other))
    }

    /// A field as it is drawn: its border, with the chips and icons inside that.
    pub(super) fn frame(self) -> Self {
        let is_own = |node: &Self| {
            node.rect.height() < self.rect.height() + self.lines(TALLEST_FRAME) && !node.has_other_field(self)
        };
        let framed = self.upwards().take_while(is_own).find(|node| node.has(Marking::LineBelow));
        framed.filter(|node| !node.is(Role::Row)).unwrap_or(self)
    }

    pub(super) fn touches(self, other: Self) -> bool {
        self.rect.is_on_line_of(other.rect) && -self.rect.overlap_across(other.rect) < self.lines(0.75)
    }

    /// A small control without words.
    pub(super) fn is_icon(self) -> bool {
        self.is_pressable() && self.rect.width() <= self.lines(WIDEST_ICON) && self.worded_phrases().next().is_none()
    }

    /// Whether it is the cross that takes a chosen value away.
    pub(super) fn is_cross(self) -> bool {
        let removes =
            || self.has(Marking::Removes) || self.all().flat_map(Node::hidden_names).any(|it| REMOVE.are_in(it));
        self.is_pressable()
            && !self.is_large()
            && match self.shown_text().as_str() {
                "" => removes(),
                text => text.chars().count() == 1 && "×✕✖✗⨯xX".contains(text),
            }
    }

    /// Whether anything says that it opens a list.
    pub(super) fn drops_down(self) -> bool {
        (self.has(Marking::Popup) && !self.has(Marking::OpensDialog))
            || self.has(Marking::DropsDown)
            || self.piece().text.as_ref().is_some_and(|text| text.words.ends_with(['▼', '▾', '⌄', '⏷']))
    }

    /// Those that its markup gives it, and that show words.
    pub(super) fn shown_labels(self) -> impl Iterator<Item = Self> {
        let labels = self.piece().labelled_by.iter().filter_map(move |id| self.screen.with_id(*id));
        labels.filter(move |label| !self.holds(*label) && label.phrases().any(|it| !self.holds(it.first())))
    }

    /// The pieces whose declared label it is, or is in.
    pub(super) fn labelled(self) -> impl Iterator<Item = Self> {
        let labelled = &self.screen.declared().labelled;
        let labels = self.upwards().take_while(|node| !node.is_large());
        labels.filter_map(|label| labelled.get(&label.position())).flatten().map(move |at| self.screen.node(*at))
    }

    pub(super) fn own_names(self) -> &'a [Name] {
        let all = self.screen.names();
        let from = all.partition_point(|name| name.of < self.position());
        &all[from..from + all[from..].partition_point(|name| name.of == self.position())]
    }

    /// Its words, without those of a menu that hangs from it.
    fn own_words(self) -> String {
        self.text_without(|node| {
            [Marking::Menu, Marking::Subgroup, Marking::Tooltip].into_iter().any(|it| node.has(it))
        })
    }

    /// The same, without the keys that a menu shows at the end of an entry.
    fn words_before_keys(self) -> Option<String> {
        let keys = self.phrases().nth(1).filter(|_| self.is_a(Kind::MenuEntry) && !self.is_large())?.first();
        let name = self.text_without(|node| node.text.is_some() && node.position() >= keys.position());
        SHORTCUT.is_match(self.shown_text().strip_prefix(&name)?.trim()).then_some(name)
    }

    fn declared_names(self) -> Vec<(Way, String)> {
        let mut names = Vec::new();
        let mut add = |way, texts: &mut dyn Iterator<Item = &String>| names.extend(texts.map(|it| (way, it.clone())));
        match self.state() {
            Some(control) if self.holds_value() => {
                add(Way::Label, &mut control.labels.iter());
                add(Way::Role, &mut self.is_toggle().then(|| self.own_words()).iter());
                add(Way::Title, &mut self.tooltip.iter());
                add(Way::Placeholder, &mut control.prompt.iter());
            }
            Some(control) if control.kind != Kind::Text => {
                let (before, after) = control.drawn_words.clone().unwrap_or_default();
                let words = format!("{before}{}{after}", self.own_words());
                // An icon is often titled on the box round it, or on the picture in it.
                let around = self.parent().filter(|parent| parent.children().all(|child| child == self));
                let inside = self.descendants().filter(|_| !has_words(&words));
                add(Way::Role, &mut [&words].into_iter().chain(&control.spoken).chain(&self.words_before_keys()));
                add(Way::Title, &mut [self].into_iter().chain(around).chain(inside).flat_map(|it| &it.piece().tooltip));
                let wrapper = around.filter(|it| !has_words(&words) && it.role.is_none() && !it.is_region());
                add(Way::Title, &mut wrapper.into_iter().flat_map(|it| &it.piece().names));
            }
            _ if self.is_region() || self.has(Marking::Frame) || self.has(Marking::Menu) || self.has(Marking::Tabs) => {
            }
            _ if self.names.is_empty() && self.tooltip.is_none() => {}
            _ if self.outermost(Node::is_declared_control).nth(1).is_some() => {}
            _ => {
                add(Way::Role, &mut self.names.iter().filter(|_| self.labelled_by.is_empty()));
                add(Way::Title, &mut self.tooltip.iter());
            }
        }
        names
    }
}
