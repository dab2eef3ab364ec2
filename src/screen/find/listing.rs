//! The labels that are there, for a person to choose from.

use std::collections::HashMap;

use super::matching::{Form, Match};
use super::{Part, Query, Want, Window};
use crate::screen::Screen;
use crate::screen::label::{LONGEST_LABEL, as_label};
use crate::screen::node::Node;
use crate::screen::snapshot::{Kind, Marking};

const MOST_LISTED: usize = 500;
const MOST_WITH_ONE_NAME: usize = 20;
const MOST_CAPTIONS: usize = 100;
const LONGEST_ROW_NAME: usize = 40;

pub(crate) struct Listed {
    pub part: Part,
    pub text: String,
    pub kind: String,
    pub section: Option<String>,
}

impl<'a> Node<'a> {
    /// What an action would look for to reach it.
    pub(in crate::screen) fn want(self) -> Want {
        match self.kind() {
            _ if self.is_toggle() => Want::Toggle,
            Some(Kind::Field | Kind::Date) => Want::Fill,
            Some(Kind::List | Kind::Group) => Want::Choose,
            Some(Kind::FileField) => Want::File,
            Some(Kind::Value | Kind::Slider) => Want::Read,
            _ => Want::Press,
        }
    }

    pub(in crate::screen) fn name_of_field(self) -> String {
        self.all_names().into_iter().next().unwrap_or_default()
    }

    /// In the order of the five ways. None has a password in it.
    pub(in crate::screen) fn all_names(self) -> Vec<String> {
        if self.all().any(|node| node.has(Marking::Secret) && (node.text.is_some() || node.value().is_none())) {
            return Vec::new();
        }
        let own = Some(self.shown_text()).filter(|_| self.is_a(Kind::Text) && !self.is_large());
        let declared = self.own_names().iter().map(|name| name.label.bare.clone());
        let caption =
            self.holds_value().then(|| self.caption()).flatten().filter(|it| !it.first().has(Marking::Secret));
        let column = self.column().filter(|_| self.holds_value()).into_iter().flat_map(|(_, column)| &column.names);
        let by_layout = caption.map(|it| it.name()).into_iter().chain(column).map(|name| name.bare.clone());
        let others = self.state().into_iter().flat_map(|it| &it.asks).chain(&self.piece().tips).cloned();
        let names = own.into_iter().chain(declared).chain(by_layout).chain(others).map(|name| as_label(&name));
        names.filter(|name| !name.is_empty() && name.len() <= LONGEST_LABEL).collect()
    }
}

impl Screen {
    /// Past the limit, those that share most of their letters with the wanted label are kept.
    pub(crate) fn labels(&self, near: &str, want: Want) -> Vec<Listed> {
        let letters: Vec<_> = near.to_lowercase().chars().collect();
        let shared = |name: &str| letters.windows(2).filter(|pair| name.contains(&String::from_iter(*pair))).count();
        let mut times = HashMap::<String, usize>::new();
        let controls = self.root().all().filter(|node| node.control.is_some() && !node.is_behind);
        let mut named: Vec<_> = controls.map(|control| (control, control.all_names())).collect();
        named.retain(|(_, names)| {
            names.first().is_some_and(|name| {
                *times.entry(name.clone()).and_modify(|it| *it += 1).or_default() < MOST_WITH_ONE_NAME
            })
        });
        if named.len() > MOST_LISTED {
            named.sort_by_cached_key(|(_, names)| std::cmp::Reverse(shared(&names[0].to_lowercase())));
        }
        let kind_of = |control: Node| control.kind().unwrap_or_default().to_string();
        let controls = named
            .into_iter()
            .take(MOST_LISTED)
            .filter_map(|(control, names)| self.listed(control, Form::Whole, names, control.want(), kind_of(control)));
        controls.chain(self.captions().take_while(|_| want == Want::Read)).take(MOST_LISTED).collect()
    }

    /// Those of values that are plain text.
    fn captions(&self) -> impl Iterator<Item = Listed> {
        let captions = self.root().worded_phrases().filter(|phrase| {
            let is_caption =
                phrase.is_declared_caption() || phrase.first().is_in_header() || phrase.is_marked(Marking::Caption);
            is_caption && !phrase.first().has(Marking::Secret)
        });
        captions.take(MOST_CAPTIONS).filter_map(|caption| {
            let label = caption.name().bare.clone();
            let Match { node, form, .. } = self.find(&Query::for_label(&label, Want::Read))?.matches[0];
            let kind = if form == Form::Cell { "column" } else { "value" }.to_owned();
            self.listed(node, form, vec![label], Want::Read, kind).filter(|_| !node.holds_value())
        })
    }

    /// Under the first of its names that leads back to it.
    fn listed(&self, node: Node, form: Form, names: Vec<String>, want: Want, kind: String) -> Option<Listed> {
        let is_it = |each: &Match| node.holds(each.node) || (!each.node.is_declared_control() && each.node.holds(node));
        let title = node.sections().first().map(|it| it.title.clone());
        let tries = names.into_iter().flat_map(|name| [(name.clone(), title.clone()), (name, None)]);
        let (text, section) = tries.into_iter().find(|(name, section)| {
            let query = Query { section: section.clone(), ..Query::for_label(name, want) };
            self.find(&query).is_some_and(|found| found.matches.iter().any(is_it))
        })?;
        Some(Listed { part: Part::of(node, form), text, kind, section })
    }
}

impl Window {
    /// The controls that a label leads to equally well, each with its document and with what tells it apart.
    pub(crate) fn rivals(&self, query: &Query) -> Vec<(usize, Listed)> {
        let matches = self.matches(query);
        let listed = |each: Match| {
            let words = each.node.record().and_then(|row| row.phrases().find(|it| !it.first().is_in_control()));
            let row = words
                .map(|it| format!("the row with {}", it.text().chars().take(LONGEST_ROW_NAME).collect::<String>()));
            let section = row.or_else(|| each.node.titles_to_hint_by().0.into_iter().next());
            Listed {
                part: each.part(),
                text: query.label.clone(),
                kind: each.node.kind().unwrap_or_default().to_string(),
                section,
            }
        };
        let mut places = matches.rivals();
        places.sort_unstable();
        places.into_iter().filter_map(|place| Some((place.0, listed(matches.at(place)?)))).collect()
    }
}
