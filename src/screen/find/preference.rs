//! Which of a label's matches a person would mean, and which are as good as each other.

use std::collections::HashSet;

use super::Want;
use super::candidates::{Class, Search};
use super::matching::{Match, Suit};
use crate::journal::ResolutionMethod as Way;
use crate::screen::caption::Distance;
use crate::screen::label::Fit;
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking};
use crate::screen::words::OPERATOR;
use crate::syntax::text::has_part;

/// The manual's order of preference, with the most important first. The smallest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Preference {
    is_partial: bool,
    is_under_menu: bool,
    suit: Suit,
    /// It is the half of a split button that does not open its menu.
    is_other_half: bool,
    sight: Sight,
    is_written_otherwise: bool,
    fit: Fit,
    is_in_subsection: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    /// The name is on show.
    Shown,
    /// Only a tooltip or a screen reader has it.
    Unseen,
    OtherWordsShown,
}

/// What pressing it does, where its markup says all of that. A script tells a button from its twins by its row.
fn effect_of(each: &Match) -> Option<u32> {
    let control = each.node.upwards().find(|node| node.is_declared_control())?;
    let is_of_record = || control.column().is_some() || control.is_in(Marking::Item);
    control.state()?.effect.filter(|_| !control.is_a(Kind::Button) || !is_of_record())
}

impl<'a> Search<'a, '_> {
    pub(super) fn rivals_among(
        &self,
        matches: &[Match<'a>],
        preferences: &[Preference],
        best: Preference,
    ) -> Vec<usize> {
        let mut effects = HashSet::new();
        let is_rival =
            |at: &usize| preferences[*at] == best && effect_of(&matches[*at]).is_none_or(|it| effects.insert(it));
        let rivals: Vec<_> = (0..matches.len()).filter(is_rival).collect();
        let list = if let [only] = rivals[..] { self.list_on_its_line(matches, &matches[only]) } else { None };
        list.map_or(rivals, |list| vec![list])
    }

    pub(super) fn preferences(&self, matches: &[Match<'a>]) -> Vec<Preference> {
        let declared: Vec<_> = matches.iter().filter(|each| each.way != Way::Adjacent).map(|each| each.node).collect();
        let openers: Vec<_> =
            matches.iter().map(|each| each.node).filter(|it| self.query.opens_menu && it.has(Marking::Popup)).collect();
        let boxes: Vec<_> = matches
            .iter()
            .filter(|it| it.distance == Distance::Follower)
            .map(|it| it.node)
            .filter(|it| it.takes_text())
            .collect();
        let sections = self.query.section.as_ref().zip(self.scope.sections.as_ref()).filter(|_| matches.len() > 1);
        let preference = |each: &Match<'a>| {
            let Match { node, way, .. } = *each;
            // The words next to it are another field's label.
            let is_caption_taken =
                way == Way::Adjacent && node.holds_value() && declared.iter().any(|it| it.shares_line(node));
            // Text is for a box, even where a drop-down comes first under their caption.
            let is_before_box = || !node.takes_text() && boxes.iter().any(|other| other.shares_line(node));
            let is_fixed = self.query.want == Want::Fill
                && node.state().is_some_and(|it| if it.kind == Kind::List { is_before_box() } else { it.is_read_only });
            // "Site [is] [   ]" has its value in the second field.
            let is_operator = matches!(self.query.want, Want::Fill | Want::Choose)
                && node.is_a(Kind::List)
                && self.query.option.as_ref().is_none_or(|option| !OPERATOR.are_in(option))
                && matches.iter().any(|it| it.node.position() > node.position() && it.node.shares_line(node))
                && node.shown_value().is_some_and(|value| OPERATOR.are_in(&value))
                && node
                    .state()
                    .is_some_and(|list| !list.options.iter().any(|it| Some(it) == self.query.option.as_ref()));
            let is_opened = node.is_in_opened_layer();
            let sight = if is_opened && each.words().is_some() { Sight::Shown } else { self.sight(each) };
            Preference {
                is_partial: self.wanted.is_partial,
                is_under_menu: !is_opened || sight != Sight::Shown,
                suit: each.suit.max(if is_operator {
                    Suit::Text
                } else if is_caption_taken || each.distance == Distance::Follower || is_fixed {
                    Suit::Second
                } else {
                    Suit::Best
                }),
                is_other_half: !node.has(Marking::Popup) && openers.iter().any(|opener| opener.touches(node)),
                sight,
                is_written_otherwise: !each.is_literal,
                fit: each.fit,
                is_in_subsection: sections.is_some_and(|(title, sections)| node.is_in_subsection(title, sections)),
            }
        };
        matches.iter().map(preference).collect()
    }

    fn sight(&self, each: &Match<'a>) -> Sight {
        let Match { node, way, .. } = *each;
        // Words that give no sign of answering a click are no surer than an icon that does.
        if each.words().is_some()
            || each.caption.is_some()
            || way == Way::Adjacent
            || (each.class == Class::Loose && way == Way::Role)
        {
            return if each.suit == Suit::Text { Sight::Unseen } else { Sight::Shown };
        }
        let labels: Vec<_> = node.shown_labels().filter(|_| node.holds_value()).collect();
        let own = Some(node).filter(|node| !node.holds_value() || node.is_toggle());
        let sources = || labels.iter().copied().chain(own).filter(|source| !source.is_large());
        let says = |source: Node| {
            source.phrases().any(|it| self.wanted.fit(it.name()).is_some())
                || [source.shown_text(), source.text_without_counts()].iter().any(|it| self.wanted.fit_of(it).is_some())
        };
        let is_near = |words: Node| !words.is_in_control() && (node.holds(words) || node.shares_line(words));
        let is_captioned = || {
            let column = node.column().into_iter().flat_map(|(_, column)| &column.names);
            self.phrases.iter().any(|(phrase, _)| is_near(phrase.first()))
                || column.chain(node.caption().map(|it| it.name())).any(|name| self.wanted.fit(name).is_some())
        };
        let has_other_words =
            |source: Node| source.shown_text().chars().filter(|it| it.is_alphabetic()).nth(1).is_some();
        let shows_prompt = node.state().is_some_and(|field| {
            let is_covered = field.takes_text && field.value.as_ref().is_some_and(|value| !value.is_empty());
            !is_covered && !field.is_prompt_unseen && field.prompt.iter().any(|it| self.wanted.fit_of(it).is_some())
        });
        let is_prompt = shows_prompt || (way == Way::Placeholder && each.class == Class::StandIn);
        if is_prompt
            || (way == Way::Label && !labels.is_empty())
            || sources().any(says)
            || (node.holds_value() && is_captioned())
        {
            Sight::Shown
        } else if sources().any(has_other_words) {
            Sight::OtherWordsShown
        } else {
            Sight::Unseen
        }
    }

    /// One caption may head a box and a drop-down. An option is chosen from the drop-down, unless the box can look it up.
    fn list_on_its_line(&self, matches: &[Match<'a>], best: &Match<'a>) -> Option<usize> {
        let (option, own) = (self.query.option.as_ref()?, best.node.state().filter(|it| it.options.is_empty())?);
        let is_look_up =
            own.kind != Kind::Field || best.node.neighbourhood().any(|it| it.is_icon() && it.touches(best.node));
        matches.iter().position(|other| {
            let options = other.node.state().map_or(&[][..], |it| &it.options);
            let is_offered = options.iter().any(|offered| has_part(offered, option));
            other.node.is_a(Kind::List)
                && other.node.shares_line(best.node)
                && other.node != best.node
                && (is_offered || !is_look_up)
        })
    }
}
