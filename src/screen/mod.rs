//! What a page shows, worked out from a capture of what is drawn in it. Nothing here uses a browser, a clock or a file.

mod caption;
mod control;
mod count;
mod disclosure;
pub(crate) mod find;
mod icons;
mod idle;
pub(crate) mod kept;
mod label;
mod layer;
pub(crate) mod list;
mod marking;
pub(crate) mod messages;
pub(crate) mod name;
mod node;
mod pattern;
mod phrase;
pub(crate) mod pick;
mod record;
mod rect;
#[cfg(feature = "corpus")]
pub(crate) mod score;
mod secrets;
mod section;
mod selection;
pub(crate) mod shown;
pub(crate) mod sign_in;
pub(crate) mod snapshot;
pub(crate) mod table;
pub(crate) mod text;
mod title;
mod tooltips;
mod tree;
mod value;
pub(crate) mod words;
mod wrappers;

use std::collections::HashMap;
use std::sync::OnceLock;

use node::Node;
use snapshot::{About, ElementId, Marking, Piece, Rect, Snapshot};

/// For a page with no text. In pixels.
const USUAL_LINE: f32 = 16.0;

/// One document.
pub(crate) struct Screen {
    pub document: String,
    pub about: About,
    pieces: Vec<Piece>,
    /// For each piece, the position after the last one that it holds.
    ends: Vec<usize>,
    /// By their ids, the positions of the pieces that stand for them.
    wrappers: HashMap<ElementId, usize>,
    /// The height of the usual line of text, in which distances are measured.
    line: f32,
    /// The size of the usual text.
    font_size: f32,
    has_right_to_left: bool,
    verbs: (Vec<String>, Vec<String>),
    /// The row that a sweep of this document has chosen by its position.
    pub counted: Option<table::Counted>,
    /// The menu path that is being followed in it, or that led here.
    pub path: Option<find::MenuPath>,
    positions: OnceLock<HashMap<ElementId, usize>>,
    phrases: OnceLock<phrase::Phrases>,
    names: OnceLock<control::Names>,
    grid: OnceLock<table::Grid>,
    titles: OnceLock<Vec<section::Titled>>,
    marked_titles: OnceLock<Vec<section::Titled>>,
}

/// A value in the lower part, since some texts have several lines and some are titles.
fn usual(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 3).copied()
}

impl Screen {
    pub(crate) fn parse(snapshot: &str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(snapshot).map(Self::of)
    }

    fn of(Snapshot { about, pieces, verbs }: Snapshot) -> Self {
        let (mut pieces, wrappers) = wrappers::without_wrappers(pieces);
        if pieces.is_empty() {
            pieces.push(Piece::default());
        }
        let mut ends: Vec<_> = (1..=pieces.len()).collect();
        let mut filled: Vec<Option<Rect>> = vec![None; pieces.len()];
        for at in (1..pieces.len()).rev() {
            let parent = pieces[at].parent;
            ends[parent] = ends[parent].max(ends[at]);
            // What holds only floating things has no size of its own.
            let rect = filled[at].filter(|_| pieces[at].rect.is_empty()).unwrap_or(pieces[at].rect);
            pieces[at].rect = rect;
            if !rect.is_empty() {
                filled[parent] = Some(filled[parent].map_or(rect, |others| others.with(rect)));
            }
        }
        let texts = || pieces.iter().filter_map(|piece| Some((piece.rect, piece.text.as_ref()?.font)));
        Self {
            line: usual(texts().map(|(rect, _)| rect.height())).map_or(USUAL_LINE, |it| it.max(USUAL_LINE / 2.0)),
            font_size: usual(texts().map(|(_, font)| font.size)).unwrap_or(USUAL_LINE),
            has_right_to_left: pieces.iter().any(|piece| piece.marks.contains(&Marking::RightToLeft)),
            document: about.stamp.document.clone(),
            about,
            pieces,
            ends,
            wrappers,
            verbs,
            counted: None,
            path: None,
            positions: OnceLock::new(),
            phrases: OnceLock::new(),
            names: OnceLock::new(),
            grid: OnceLock::new(),
            titles: OnceLock::new(),
            marked_titles: OnceLock::new(),
        }
    }

    /// The window.
    fn root(&self) -> Node<'_> {
        self.node(0)
    }

    fn node(&self, position: usize) -> Node<'_> {
        Node::at(self, position)
    }

    fn focused(&self) -> Option<Node<'_>> {
        self.with_id(self.about.focused?)
    }

    /// Whether some records of a long list were left out.
    pub(crate) fn is_sampled(&self) -> bool {
        self.pieces.iter().any(|piece| piece.marks.contains(&Marking::Sampled))
    }

    /// None if it is not drawn.
    fn with_id(&self, id: ElementId) -> Option<Node<'_>> {
        let positions = self.positions.get_or_init(|| self.root().all().map(|it| (it.id, it.position())).collect());
        positions.get(&id).or(self.wrappers.get(&id)).map(|at| self.node(*at))
    }
}
