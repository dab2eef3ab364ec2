//! Every pair of the label's words and a thing that they name, by the class of that thing.

use std::cell::OnceCell;

use super::matching::{Form, Match, Suit};
use super::scope::Scope;
use super::{Query, Want};
use crate::journal::ResolutionMethod as Way;
use crate::screen::Screen;
use crate::screen::caption::Distance;
use crate::screen::count::without_closing_count;
use crate::screen::label::{Fit, Label, Wanted};
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{Kind, Marking};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    /// A field of the kind that the action is for.
    Field,
    /// A button, a link or the like.
    Pressable,
    /// Any field, to be pressed.
    AnyField,
    /// Of the row that the hints name.
    Cell,
    /// What the action can use where a field would be, such as a picture of a checkbox.
    StandIn,
    Value,
    /// Any cell under that header.
    Column,
    Words,
    /// It has a name, but no role.
    Icon,
    /// A control whose name leaves out a badge, or is a tooltip that a script draws.
    Loose,
    /// Even a part of a line.
    AnyWords,
    Opener,
    Record,
}

/// In the order in which `index` counts.
pub(super) fn classes_for(want: Want) -> &'static [Class] {
    use Class::*;
    match want {
        Want::Press => &[Pressable, AnyField, Cell, Words, Icon, Loose],
        Want::Any => &[Pressable, AnyField, Cell, Words, Icon, Loose, AnyWords],
        Want::Key => &[Field, Pressable, AnyField, Cell, Words, Icon, Loose],
        Want::File => &[Field, StandIn, Pressable, AnyField, Cell, Words, Icon, Loose],
        Want::Fill | Want::Choose => &[Field, Cell, StandIn],
        Want::Toggle => &[Field, StandIn],
        Want::Read => &[Field, Cell, Value, Column],
        Want::Open => &[Opener],
        Want::Row => &[Record],
    }
}

/// One label in one document.
pub(super) struct Search<'a, 'q> {
    pub screen: &'a Screen,
    pub query: &'q Query,
    pub wanted: Wanted,
    pub scope: &'q Scope<'a>,
    pub is_usable: &'q dyn Fn(Node<'a>) -> bool,
    /// Those that say the label, wherever they are.
    pub phrases: Vec<(Phrase<'a>, Fit)>,
    by_layout: OnceCell<Vec<Match<'a>>>,
}

impl<'a, 'q> Search<'a, 'q> {
    pub(super) fn new(
        screen: &'a Screen,
        query: &'q Query,
        wanted: Wanted,
        scope: &'q Scope<'a>,
        is_usable: &'q dyn Fn(Node<'a>) -> bool,
    ) -> Self {
        Self {
            phrases: screen.phrases_saying(&wanted),
            screen,
            query,
            wanted,
            scope,
            is_usable,
            by_layout: OnceCell::new(),
        }
    }

    pub(super) fn admits(&self, node: Node<'a>) -> bool {
        (self.is_usable)(node) && self.scope.holds(node)
    }

    /// Those of `phrases` that are in reach, and where the hints allow.
    pub(super) fn admitted_phrases(&self) -> impl Iterator<Item = Phrase<'a>> {
        self.phrases.iter().map(|(phrase, _)| *phrase).filter(|phrase| self.admits(phrase.first()))
    }

    /// None if the name is not the label.
    pub(super) fn named(&self, node: Node<'a>, way: Way, name: &Label) -> Option<Match<'a>> {
        let (fit, is_literal) = (self.wanted.fit(name)?, self.wanted.is_written_as(name));
        let (form, class, suit) = (Form::Whole, Class::Field, Suit::Best);
        Some(Match { node, form, way, caption: None, class, fit, suit, is_literal, distance: Distance::Next })
    }

    pub(super) fn captioned(&self, node: Node<'a>, caption: Phrase<'a>) -> Option<Match<'a>> {
        Some(Match { caption: Some(caption), ..self.named(node, Way::Adjacent, caption.name())? })
    }

    fn words(&self, phrase: Phrase<'a>, suit: Suit) -> Option<Match<'a>> {
        Some(Match { form: Form::Words(phrase), suit, ..self.named(phrase.first(), Way::Role, phrase.name())? })
    }

    /// `first` is the first match of any earlier class.
    pub(super) fn candidates(&self, class: Class, first: Option<&Match<'a>>) -> Vec<Match<'a>> {
        let mut found = match class {
            Class::Field => self.fields(|field| self.is_for_action(field), Suit::Best),
            Class::Pressable => self.pressables(),
            Class::AnyField => {
                // A click on words that are far from their field is for those words.
                let fields = self.fields(Node::is_field, Suit::Second).into_iter();
                fields.filter(|each| each.distance == Distance::Next && each.form == Form::Whole).collect()
            }
            Class::Cell => self.cells_of_rows(),
            Class::StandIn => self.stand_ins(),
            Class::Value => self.values(first),
            Class::Column => self.column_cells(first),
            Class::Words => self.plain_words(),
            Class::Icon => self.icons(),
            Class::Loose => self.loosely_named(),
            Class::AnyWords => self.admitted_phrases().filter_map(|it| self.words(it, Suit::Inert)).collect(),
            Class::Opener => self.openers(),
            Class::Record => self.records(),
        };
        found.retain(|each| self.admits(each.node));
        for each in &mut found {
            each.class = class;
            // The words next to a checkbox are less its name than a button's own are.
            if class == Class::Pressable && each.way == Way::Adjacent {
                each.suit = Suit::Second;
            }
        }
        found
    }

    fn pressables(&self) -> Vec<Match<'a>> {
        let or_its_box = |each: Match<'a>| {
            let caption = each.node.worded_phrases().next().filter(|_| each.way == Way::Role);
            caption.and_then(Phrase::empty_button_under).map_or(each, |node| Match { node, caption, ..each })
        };
        let found = self.fields(|node| node.is_pressable() && node.is_declared_control(), Suit::Best);
        found.into_iter().map(or_its_box).collect()
    }

    fn is_for_action(&self, field: Node) -> bool {
        let is_typed_in = matches!(field.kind(), Some(Kind::Field | Kind::List | Kind::Date));
        match self.query.want {
            Want::Choose => is_typed_in || field.is_a(Kind::Group),
            Want::Toggle => field.is_toggle(),
            Want::Read => field.holds_value(),
            Want::File => field.is_a(Kind::FileField),
            _ => is_typed_in,
        }
    }

    pub(super) fn by_name(&self, accepts: impl Fn(Node<'a>) -> bool) -> impl Iterator<Item = Match<'a>> {
        let named = self.screen.names().iter().filter_map(|it| self.named(self.screen.node(it.of), it.way, &it.label));
        named.filter(move |each| accepts(each.node))
    }

    /// In each of the five ways.
    fn fields(&self, accepts: impl Fn(Node<'a>) -> bool, suit: Suit) -> Vec<Match<'a>> {
        let takes_choices = |each: &Match| each.form == Form::Choices && self.is_for_action_on_choices();
        let by_layout = self.by_layout.get_or_init(|| self.fields_by_layout()).iter().copied();
        let by_layout =
            by_layout.filter(|each| takes_choices(each) || (each.form != Form::Choices && accepts(each.node)));
        let found = self.by_name(&accepts).chain(by_layout).map(|each| {
            // In a field that has a name, a placeholder is only an example or a tip.
            let is_tip =
                each.way == Way::Placeholder && !(each.node.labelled_by.is_empty() && each.node.names.is_empty());
            Match { suit: each.suit.max(if is_tip { Suit::Second } else { suit }), ..each }
        });
        found.collect()
    }

    fn is_for_action_on_choices(&self) -> bool {
        matches!(self.query.want, Want::Choose | Want::Read)
    }

    /// The open tab, and the menu entries that led to it, say where a person is. They are no way to go.
    fn is_where_we_are(&self, node: Node) -> bool {
        let is_on_path = |node: Node| self.screen.path.as_ref().is_some_and(|path| path.entries.contains(&node.id));
        let is_open_tab = |node: Node| node.is_a(Kind::Tab) && (node.has(Marking::Selected) || node.has(Marking::Open));
        node.upwards()
            .take_while(|it| it.phrases().nth(1).is_none())
            .chain([node])
            .chain(node.pressable_around())
            .any(is_on_path)
            || node.upwards().any(is_open_tab)
    }

    fn plain_words(&self) -> Vec<Match<'a>> {
        let suit_of = |phrase: Phrase<'a>| match phrase.first().pressable_around() {
            Some(control)
                if control.worded_phrases().all(|it| it.overlaps(phrase)) && !self.is_where_we_are(phrase.first()) =>
            {
                Suit::Best
            }
            Some(_) => Suit::Line,
            None => Suit::Text,
        };
        let alone = self
            .admitted_phrases()
            .filter(|phrase| !phrase.is_tooltip() && phrase.empty_button_under().is_none())
            .filter(|phrase| self.wanted.is_partial || phrase.stands_alone());
        alone.filter_map(|phrase| self.words(phrase, suit_of(phrase))).collect()
    }

    fn icons(&self) -> Vec<Match<'a>> {
        let icons = self.by_name(|node| !node.is_declared_control() && !node.holds_value());
        let suit_of = |icon: Node| match icon.is_pressable() || icon.has(Marking::AnswersClick) {
            true if !self.is_where_we_are(icon) => Suit::Best,
            _ => Suit::Inert,
        };
        icons.map(|each| Match { suit: suit_of(each.node), ..each }).collect()
    }

    fn loosely_named(&self) -> Vec<Match<'a>> {
        let longer = self.screen.root().phrases().filter(|phrase| self.wanted.begins(phrase.name()));
        let controls = longer.filter_map(|phrase| phrase.first().pressable_around()).filter(|it| !it.is_large());
        let counted = controls.filter_map(|control| {
            let text = control.text_without_counts();
            let is_tab =
                control.upwards().any(|it| it.is_a(Kind::Tab) || it.has(Marking::Tabs) || it.has(Marking::Navigation));
            let each =
                self.named(control, Way::Role, &Label::new(if is_tab { without_closing_count(&text) } else { &text }))?;
            Some(Match {
                suit: if self.is_where_we_are(control) { Suit::Second } else { Suit::Best },
                is_literal: false,
                ..each
            })
        });
        let tipped = self.screen.root().all().filter(|node| {
            !node.tips.is_empty() && (node.is_pressable() || node.is_declared_control() || node.has(Marking::Picture))
        });
        let tipped = tipped.flat_map(|node| {
            node.piece().tips.iter().filter_map(move |tip| self.named(node, Way::Title, &Label::new(tip)))
        });
        counted.chain(tipped).collect()
    }

    /// What opens and closes, by its title or by its opener's own name.
    fn openers(&self) -> Vec<Match<'a>> {
        let (mut found, mut openers) = (Vec::new(), Vec::new());
        // A node may show the number of its children once it is open.
        let longer = self.screen.root().phrases().filter(|it| self.wanted.begins(it.name()) && self.admits(it.first()));
        let counted = longer.map(|phrase| (phrase, Label::new(without_closing_count(phrase.text()))));
        for (phrase, name) in self.admitted_phrases().map(|it| (it, it.name().clone())).chain(counted) {
            let Some(named) = self.named(phrase.first(), Way::Role, &name) else { continue };
            if let Some(opener) = phrase.first().disclosure().map(|it| it.opener).filter(|it| !openers.contains(it)) {
                openers.push(opener);
                found.push(Match {
                    form: Form::Words(phrase),
                    is_literal: named.is_literal && name.text == phrase.text(),
                    ..named
                });
            }
        }
        let is_other = |node: Node<'a>| {
            node.openness().is_some() && node.disclosure().is_some_and(|it| !openers.contains(&it.opener))
        };
        found.extend(self.by_name(is_other).map(|each| Match { suit: Suit::Second, ..each }));
        found
    }

    /// The rows that the hints name, each once, however many parts it is drawn in.
    fn records(&self) -> Vec<Match<'a>> {
        let (form, way, class, fit, suit) = (Form::Whole, Way::Adjacent, Class::Record, Fit::SameCase, Suit::Best);
        let rows = self.scope.records.iter().flatten().map(|record| record.parts[0]);
        rows.map(|node| Match {
            node,
            form,
            way,
            caption: None,
            class,
            fit,
            suit,
            is_literal: true,
            distance: Distance::Next,
        })
        .collect()
    }
}
