//! One label in all the documents of a window.

use super::matching::{Form, Found, Match};
use super::order::is_order_unsure;
use super::{Evidence, Part, Query, Want, Why};
use crate::journal::ResolutionMethod;
use crate::screen::Screen;
use crate::screen::caption::Distance;
use crate::screen::label::Wanted;
use crate::screen::node::Node;
use crate::screen::snapshot::ElementId;

/// Rows that are being sorted all move at once, so the first ones tell.
const MOST_WATCHED: usize = 40;

pub(crate) struct Document {
    pub screen: Screen,
    /// For a frame, its parent's place in the window, and its element there.
    pub frame: Option<(usize, ElementId)>,
}

/// The main document first, and then its frames in reading order.
pub(crate) struct Window {
    pub documents: Vec<Document>,
}

/// The match that a step uses.
pub(crate) struct Resolved {
    pub document: usize,
    pub part: Part,
    pub evidence: Vec<Evidence>,
    /// For a menu path, the entry itself, of which `part` may be only the opener.
    pub entry: ElementId,
    /// A split button's arrow is the group, and a title's "Expand" link is not.
    pub group: ElementId,
    /// The texts that name its row.
    pub row_words: Vec<ElementId>,
    /// What the index counts, which must not be moving.
    pub counted: Vec<ElementId>,
    pub method: ResolutionMethod,
    pub is_ambiguous: bool,
    pub is_partial: bool,
}

/// What a label leads to in each document that has any match.
pub(in crate::screen) struct Matches<'a>(Vec<(usize, Found<'a>)>);

/// A document's place in the window, and a position among its matches.
type Place = (usize, usize);

impl<'a> Matches<'a> {
    /// Those that are equally good, where no index says which.
    pub(in crate::screen) fn rivals(&self) -> Vec<Place> {
        let best = self.0.iter().map(|(_, found)| found.preference).min();
        let mut found: Vec<_> = self.0.iter().filter(|(_, found)| Some(found.preference) == best).collect();
        found.sort_by_key(|(_, found)| found.turn);
        found.into_iter().flat_map(|(document, found)| found.rivals.iter().map(|at| (*document, *at))).collect()
    }

    /// As `index` counts: the earliest way's matches in all documents, and then the rest.
    pub(in crate::screen) fn counted(&self) -> Vec<Place> {
        let Some((turn, suit)) = self.0.iter().map(|(_, found)| (found.turn, found.matches[0].suit)).min() else {
            return Vec::new();
        };
        // Plain text in one frame is not counted with the buttons of another.
        let all = || self.0.iter().filter(|(_, found)| found.matches[0].suit <= suit);
        let first_way = |found: &Found| if found.turn == turn { found.first_way } else { 0 };
        let first = all().flat_map(|(document, found)| (0..first_way(found)).map(|at| (*document, at)));
        first
            .chain(
                all().flat_map(|(document, found)| (first_way(found)..found.matches.len()).map(|at| (*document, at))),
            )
            .collect()
    }

    fn found(&self, document: usize) -> Option<&Found<'a>> {
        self.0.iter().find(|(own, _)| *own == document).map(|(_, found)| found)
    }

    pub(in crate::screen) fn at(&self, (document, at): Place) -> Option<Match<'a>> {
        self.found(document)?.matches.get(at).copied()
    }

    pub(in crate::screen) fn is_index_sure(&self, (document, at): Place) -> bool {
        self.found(document).is_some_and(|found| !is_order_unsure(&found.matches[..found.first_way], at))
    }
}

impl Window {
    pub(in crate::screen) fn frame_of(&self, document: usize) -> Option<(usize, Node<'_>)> {
        let (parent, element) = self.documents[document].frame?;
        Some((parent, self.documents[parent].screen.with_id(element)?))
    }

    /// The query as it applies inside a document. A frame may be in the section, or be what the label names.
    pub(crate) fn asked_in(&self, document: usize, query: &Query) -> Query {
        let Some((parent, frame)) = self.frame_of(document) else { return query.clone() };
        let (outer, wanted) = (self.asked_in(parent, query), Wanted::whole(&query.label));
        let is_around = |title: &String| frame.screen.sections_titled(title).iter().any(|section| section.holds(frame));
        let is_captioned = || {
            let mut captions = frame.screen.phrases_saying(&wanted).into_iter();
            captions.any(|(caption, _)| caption.captioned().contains(&(frame, Distance::Far)))
        };
        let names_frame = frame.tooltip.as_ref().is_some_and(|title| wanted.fit_of(title).is_some())
            || (matches!(query.want, Want::Fill | Want::Read | Want::Key) && is_captioned());
        Query { section: outer.section.filter(|title| !is_around(title)), names_frame, ..query.clone() }
    }

    /// Each document's screen, with the query as it applies there.
    pub(crate) fn asked(&self, query: &Query) -> impl Iterator<Item = (usize, &Screen, Query)> {
        self.documents.iter().enumerate().map(|(at, document)| (at, &document.screen, self.asked_in(at, query)))
    }

    pub(in crate::screen) fn matches(&self, query: &Query) -> Matches<'_> {
        let mut found: Vec<_> =
            self.asked(query).filter_map(|(at, screen, query)| Some((at, screen.find(&query)?))).collect();
        // A whole label in one frame beats a part of one in another.
        if found.iter().any(|(_, found)| !found.is_partial) {
            found.retain(|(_, found)| !found.is_partial);
        }
        Matches(found)
    }

    /// Also gives how many rivals there are or, for an index, how many matches.
    pub(crate) fn resolve(&self, query: &Query) -> (Option<Resolved>, usize) {
        let matches = self.matches(query);
        let places = if query.index.is_some() { matches.counted() } else { matches.rivals() };
        let resolved = places.get(query.index.unwrap_or(0)).and_then(|place| {
            let (found, each) = (matches.found(place.0)?, matches.at(*place)?);
            let arrow = each.node.menu_arrow().filter(|_| query.opens_menu && each.form == Form::Whole);
            let counted = found.matches.iter().filter(|_| query.index.is_some()).take(MOST_WATCHED);
            Some(Resolved {
                document: place.0,
                part: match arrow {
                    Some(arrow) => Part::of(arrow, Form::Whole),
                    None if query.opens_menu => each.or_its_opener().part(),
                    None => each.part(),
                },
                group: arrow.unwrap_or(each.node).id,
                row_words: found.row_words(&each),
                evidence: found.evidence_for(&each, &query.label),
                entry: each.node.id,
                counted: counted.map(|each| each.part().element).collect(),
                method: each.way,
                is_ambiguous: if query.index.is_some() { !matches.is_index_sure(*place) } else { places.len() > 1 },
                is_partial: found.is_partial,
            })
        });
        (resolved, places.len())
    }

    /// The most telling reason of any document.
    pub(crate) fn why_missing(&self, query: &Query) -> Why {
        self.asked(query).map(|(_, screen, query)| screen.why_missing(&query)).max().unwrap_or(Why::Absent)
    }
}
