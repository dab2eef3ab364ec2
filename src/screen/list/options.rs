//! The options of a field: those in its own list, or those that came when it was used.

use std::collections::HashSet;

use super::{List, MOST_OFFERED, WantedOption};
use crate::screen::find::{Form, Part};
use crate::screen::label::{Wanted, has_words};
use crate::screen::node::Node;
use crate::screen::phrase::{Phrase, text_of_line};
use crate::screen::snapshot::{ElementId, Kind, Marking, Role};
use crate::screen::table::is_cell;
use crate::screen::words::NO_MATCHES;

/// In lines: how far under its field a list with no markup reaches, and how near it says that it is empty.
const LONGEST_LIST: f32 = 25.0;
const NEAR: f32 = 5.0;
const MOST_OTHERS: usize = 200;

#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub node: Node<'a>,
    /// Its words, where it has no piece of its own.
    form: Form<'a>,
    /// Its whole text first, then each of its cells or lines.
    pub texts: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Offer {
    pub option: Option<Part>,
    pub texts: Vec<String>,
    pub matching: usize,
    /// The whole texts of the first ones, and of those beside the wanted one.
    pub offered: Vec<String>,
    pub others: Vec<String>,
    /// A click would take it away again.
    pub is_chosen: bool,
    /// It is marked as chosen in any way.
    pub is_ticked: bool,
    /// The list's only line says that nothing matches.
    pub says_none: bool,
}

impl<'a> Entry<'a> {
    pub(super) fn of(node: Node<'a>) -> Self {
        let item_of = |it: Node<'a>| it.upwards().find(|it| it.has(Marking::TreeItem));
        let own = node
            .text_lines()
            .into_iter()
            .filter(|line| !node.has(Marking::TreeItem) || item_of(line[0].first()) == Some(node));
        let lines: Vec<_> = own.map(|line| text_of_line(&line)).filter(|text| has_words(text)).collect();
        let texts = match lines.len() {
            _ if node.is_toggle() && !node.has(Marking::Option) => vec![node.name_of_field()],
            0 => vec![node.shown_text()],
            1 => lines,
            _ => [vec![lines.join(" ")], lines].concat(),
        };
        Self { node, form: Form::Whole, texts }
    }

    fn of_line(line: &[Phrase<'a>]) -> Self {
        Self { node: line[0].first(), form: Form::List(line[0], line[line.len() - 1]), texts: vec![text_of_line(line)] }
    }

    fn is_at(&self, other: Node) -> bool {
        let is_in_line = matches!(self.form, Form::List(first, last) if (first.first().position()..=last.last().position()).contains(&other.position()));
        is_in_line || self.node.holds(other) || (other.holds(self.node) && other.text_lines().len() <= self.texts.len())
    }
}

impl Node<'_> {
    pub(in crate::screen) fn is_calendar(self) -> bool {
        let days: HashSet<_> =
            self.phrases().map(Phrase::text).filter(|text| text.len() <= 2 && text.parse::<u8>().is_ok()).collect();
        let lines: HashSet<_> = self.phrases().map(|phrase| (phrase.rect.top / self.lines(0.5)) as i32).collect();
        days.len() >= 28 && lines.len() < 16
    }

    /// Whether an option or a row is marked as one of those chosen.
    pub(in crate::screen) fn is_chosen(self) -> bool {
        self.is_ticked() || (self.has(Marking::NamedChosen) && (self.has(Marking::Option) || self.is_declared_record()))
    }

    pub(super) fn shows_chosen(self) -> bool {
        self.is_chosen() || self.descendants().any(|it| it.is_toggle() && it.is_ticked())
    }
}

impl<'a> List<'a> {
    fn field(&self) -> Option<Node<'a>> {
        self.screen.with_id(self.parts.field)
    }

    /// Without calendars and messages.
    fn popups(&self) -> Vec<Node<'a>> {
        let is_note = |it: Node| {
            it.has(Marking::Tooltip)
                || it.has(Marking::Announced)
                || self.field().is_some_and(|field| field.notes.contains(&it.id))
        };
        let is_message = |popup: &Node| {
            popup.all().any(is_note)
                && !popup.descendants().any(|it| it.has(Marking::Option) || it.is_declared_record())
        };
        let popups = self.parts.popups.iter().filter_map(|id| self.screen.with_id(*id));
        popups.filter(|popup| !popup.is_calendar() && !is_message(popup)).collect()
    }

    fn entries(&self) -> Vec<Entry<'a>> {
        if !self.parts.choices.is_empty() {
            return self.parts.choices.iter().filter_map(|id| self.screen.with_id(*id)).map(Entry::of).collect();
        }
        let popups = self.popups();
        let is_entry = |it: &Node| it.has_text() && !it.descendants().any(|it| it.is(Role::ColumnHeader));
        let inside = || {
            self.screen
                .root()
                .all()
                .filter(|it| popups.iter().any(|popup| popup != it && popup.holds(*it)))
                .filter(is_entry)
        };
        let is_option = |it: Node| it.has(Marking::Option) && !it.has(Marking::TreeItem);
        let is_in_other = |it: Node| it.ancestors().take_while(|it| !popups.contains(it)).any(is_option);
        let innermost = |is_one: fn(Node) -> bool| {
            inside().filter(|it| is_one(*it) && !it.descendants().any(is_one)).collect::<Vec<_>>()
        };
        let has_appeared = |it: &Node| {
            it.has(Marking::Option)
                && self.is_new(*it)
                && !it.is_behind
                && it.is_in(Marking::Floats)
                && self.field().is_none_or(|field| !field.frame().holds(*it))
        };
        let ways: [&dyn Fn() -> Vec<Node<'a>>; 4] = [
            &|| inside().filter(|it| it.has(Marking::TreeItem) || (is_option(*it) && !is_in_other(*it))).collect(),
            &|| innermost(|it| it.is(Role::Row)),
            &|| innermost(|it| it.has(Marking::Item)),
            &|| self.screen.root().all().filter(has_appeared).filter(is_entry).collect(),
        ];
        match ways.into_iter().map(|way| way()).find(|found| !found.is_empty()) {
            Some(found) => found.into_iter().map(Entry::of).collect(),
            None => popups.iter().flat_map(|popup| popup.text_lines()).map(|line| Entry::of_line(&line)).collect(),
        }
    }

    /// A list with no markup that pushes the page down instead of floating: words that were not there before, under the field.
    fn new_line_saying(&self, value: &str) -> Option<Entry<'a>> {
        let field = self.field()?.frame();
        let is_option = |phrase: &Phrase| {
            let words = phrase.first();
            field.rect.drop_to(phrase.rect).is_some_and(|gap| gap < field.lines(LONGEST_LIST))
                && self.is_new(words)
                && !words.upwards().any(|it| it.is(Role::Label) || it.is_field() || is_cell(it))
                && phrase.stands_alone()
                && words.upwards().any(|it| it.is_pressable() || it.has(Marking::Item))
        };
        let phrase =
            self.screen.phrases_saying(&Wanted::whole(value)).into_iter().map(|(phrase, _)| phrase).find(is_option)?;
        Some(Entry::of_line(&[phrase]))
    }

    pub(crate) fn offer(&self, wanted: WantedOption) -> Offer {
        let entries = self.entries();
        let found = wanted.best_among(&entries, |entry| &entry.texts);
        let option = found
            .first()
            .map(|it| (*it).clone())
            .or_else(|| entries.is_empty().then(|| self.new_line_saying(wanted.value))?);
        let node = option.as_ref().map(|it| it.node);
        let others = entries.iter().filter(|it| Some(it.node) != node).take(MOST_OTHERS);
        Offer {
            option: option.as_ref().map(|it| Part::of(it.node, it.form)),
            texts: option.map(|it| it.texts).unwrap_or_default(),
            matching: found.len(),
            offered: entries.iter().take(MOST_OFFERED).map(|it| it.texts[0].clone()).collect(),
            others: others.map(|it| it.texts[0].clone()).collect(),
            is_chosen: node.is_some_and(|it| it.is_ticked() && (it.is_toggle() || it.is_in(Marking::TakesSeveral))),
            is_ticked: node.is_some_and(Node::shows_chosen),
            says_none: matches!(&entries[..], [only] if NO_MATCHES.are_in(&only.texts[0])),
        }
    }

    pub(crate) fn last_option(&self) -> Option<ElementId> {
        self.entries().last().map(|entry| Part::of(entry.node, Form::Whole).element)
    }

    /// It has opened, and shows nothing yet.
    pub(crate) fn is_filling(&self) -> bool {
        self.parts.is_expanded && self.entries().is_empty()
    }

    /// A list with no markup has no option to show, but may say so.
    pub(crate) fn says_nothing_matches(&self) -> bool {
        let is_near =
            |phrase: &Phrase| self.field().is_some_and(|it| -it.rect.overlap_down(phrase.rect) < it.lines(NEAR));
        let floats =
            |phrase: &Phrase| phrase.first().ancestors().take(3).any(|it| it.has(Marking::Floats) && !it.is_large());
        self.screen.root().phrases().filter(is_near).filter(floats).any(|phrase| NO_MATCHES.are_in(phrase.text()))
    }

    /// Whether the field has given no sign of ever suggesting anything, so that only leaving it can complete its text.
    pub(crate) fn completes_on_leaving(&self) -> bool {
        let is_silent = !self.parts.is_expanded && self.popups().is_empty() && !self.says_nothing_matches();
        is_silent
            && self.parts.is_focused
            && (self.parts.completes || self.screen.look_up_button(self.parts.field).is_some())
    }

    /// Whether a label names one of the suggestions that typing has opened. `matches` is what it leads to.
    pub(crate) fn suggests(&self, label: &str, matches: &[Part]) -> bool {
        let entries: Vec<_> = self.entries().into_iter().chain(self.new_line_saying(label)).collect();
        let mut found = matches.iter().filter_map(|part| self.screen.with_id(part.id()));
        found.any(|node| entries.iter().any(|entry| entry.is_at(node)))
    }

    /// The value by which a step would pick the option that a person has pressed.
    pub(crate) fn value_at(&self, pressed: ElementId, typed: Option<&str>) -> Option<String> {
        let (entries, pressed) = (self.entries(), self.screen.with_id(pressed)?);
        let own = entries.iter().rfind(|entry| entry.is_at(pressed))?;
        let is_its_own =
            |text: &&String| entries.iter().all(|other| other.node == own.node || !other.texts.contains(text));
        let texts = || own.texts[1..].iter().chain(&own.texts[..1]).filter(is_its_own);
        texts().find(|text| Some(text.as_str()) == typed).or(texts().next()).or(own.texts.first()).cloned()
    }

    /// Whether a press that picked no option was only on the way to one.
    pub(crate) fn is_part_of_list(&self, pressed: ElementId) -> bool {
        let is_button = |it: Node| it.is_declared_control() && !it.is_a(Kind::Field);
        !self.popups().is_empty() && !self.screen.with_id(pressed).is_some_and(|it| it.upwards().any(is_button))
    }
}
