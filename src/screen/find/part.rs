//! How a match is named to the page, and how the page names what a person has used.

use serde::{Deserialize, Serialize};

use super::matching::{Form, Found, Match};
use crate::screen::Screen;
use crate::screen::node::Node;
use crate::screen::phrase::Phrase;
use crate::screen::snapshot::{ElementId, Role};

/// A row that is much taller than this only lays the page out. In lines.
const TALLEST_ROW: f32 = 7.0;
const MOST_ROW_WORDS: usize = 12;

/// A piece of the latest capture, or some words of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Part {
    pub element: ElementId,
    /// Empty for a caption with nothing after it.
    pub texts: Option<Vec<ElementId>>,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_after_colon: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_for_group: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub is_cell: bool,
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub hides_field: bool,
    /// A press must not land on a link or a control inside it.
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub avoids_controls: bool,
}

/// An element, and a text or a value that it had when a match was chosen by that. A grid may reuse the element for
/// another record.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Evidence(ElementId, String);

fn element_of(node: Node) -> Node {
    node.upwards().find(|node| node.text.is_none()).unwrap_or(node)
}

impl Part {
    pub(in crate::screen) fn of(node: Node, form: Form) -> Self {
        let texts = match form {
            Form::Words(words) | Form::AfterColon(words) => Some(words.texts().map(|text| text.id).collect()),
            Form::List(first, last) => {
                let pieces = (first.first().position()..=last.last().position()).map(|at| node.screen.node(at));
                Some(pieces.filter(|it| it.text.is_some()).map(|text| text.id).collect())
            }
            Form::Blank => Some(Vec::new()),
            _ => node.text.as_ref().map(|_| vec![node.id]),
        };
        Self {
            element: element_of(node).id,
            texts,
            is_after_colon: matches!(form, Form::AfterColon(_)),
            is_for_group: form == Form::Choices,
            is_cell: form == Form::Cell,
            hides_field: form == Form::Cross,
            avoids_controls: false,
        }
    }

    /// Its element or, for words, the first of them.
    pub(crate) fn id(&self) -> ElementId {
        self.texts.iter().flatten().next().copied().unwrap_or(self.element)
    }
}

impl Match<'_> {
    pub(in crate::screen) fn part(&self) -> Part {
        Part::of(self.node, self.form)
    }
}

impl<'a> Found<'a> {
    /// The texts by which its row was chosen or, with no hint, the first of its row.
    pub(super) fn row_words(&self, each: &Match<'a>) -> Vec<ElementId> {
        let chosen = self.records.iter().find(|record| record.parts.iter().any(|part| part.holds(each.node)));
        let is_row = |row: &Node| chosen.is_some() || (row.is(Role::Row) && row.rect.height() < row.lines(TALLEST_ROW));
        let parts = each.node.record().filter(is_row).map(Node::parts_of_row).unwrap_or_default();
        let all = parts.into_iter().flat_map(Node::worded_phrases).flat_map(Phrase::texts).take(MOST_ROW_WORDS);
        let keys: Vec<_> =
            chosen.iter().flat_map(|it| &it.keys).filter(|it| it.text.is_some()).map(|it| it.id).collect();
        if keys.is_empty() { all.map(|text| text.id).collect() } else { keys }
    }

    /// Its own words if they name it, its caption's, and those by which its row was chosen.
    pub(super) fn evidence_for(&self, each: &Match<'a>, label: &str) -> Vec<Evidence> {
        let record = self.records.iter().find(|record| record.parts.iter().any(|part| part.holds(each.node)));
        let keys = record.into_iter().flat_map(|record| {
            record.keys.iter().filter_map(|key| Some((*record.parts.iter().find(|part| part.holds(*key))?, *key)))
        });
        let wanted = crate::screen::label::Wanted::whole(label);
        let own = each.node.phrases().filter(|it| each.caption.is_none() && wanted.fit(it.name()).is_some()).take(1);
        let words = own.chain(each.caption).flat_map(Phrase::texts).map(|text| (element_of(text), text));
        let said = |node: Node| node.text.as_ref().map(|text| text.words.clone()).or(node.value().map(str::to_owned));
        keys.chain(words).filter_map(|(element, node)| Some(Evidence(element.id, said(node)?))).collect()
    }
}

impl Screen {
    /// The first words of the row that the hints name.
    pub(crate) fn start_of_row(&self, query: &super::Query) -> Option<Part> {
        let words = self.scope(query).ok()?.records?[0].parts.iter().find_map(|part| part.phrases().next())?;
        Some(Part::of(words.first(), Form::Words(words)))
    }

    /// Of the row that the hints name.
    pub(crate) fn text_of_row(&self, query: &super::Query) -> Option<String> {
        Some(
            self.scope(query).ok()?.records?[0]
                .parts
                .iter()
                .map(|part| part.shown_text())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// What opens and closes that piece, and whether it is open.
    pub(crate) fn opener_of(&self, id: ElementId) -> Option<(Part, bool)> {
        self.with_id(id)?.disclosure().map(|found| (Part::of(found.opener, Form::Whole), found.is_open))
    }

    /// All that the label leads to, however poorly, each with its place in the order of preference.
    pub(in crate::screen) fn ranked_matches(&self, query: &super::Query) -> Vec<(Part, usize)> {
        let Some(found) = self.find_counting(query, &|node| !node.is_behind, true) else { return Vec::new() };
        let mut order = found.preferences.clone();
        order.sort();
        let ranks = found.preferences.iter().map(|own| order.partition_point(|other| other < own));
        found.matches.iter().map(Match::part).zip(ranks).collect()
    }

    pub(crate) fn matches(&self, query: &super::Query) -> Vec<Part> {
        self.find(query).iter().flat_map(|found| &found.matches).map(Match::part).collect()
    }

    /// Whether the label names a button, a link or the like.
    pub(crate) fn has_pressable(&self, query: &super::Query) -> bool {
        self.find(query)
            .is_some_and(|found| found.matches.iter().any(|it| it.node.is_pressable() && it.node.is_declared_control()))
    }
}
