//! Leaves out the boxes that only wrap another of the same size, so that no rule has to look through them.

use std::collections::{HashMap, HashSet};

use super::snapshot::{ElementId, Marking, Piece};

impl Piece {
    /// It draws and declares nothing.
    fn is_bare(&self) -> bool {
        self.marks.iter().all(|mark| matches!(mark, Marking::Inline | Marking::Added))
            && (self.text.is_none() && self.control.is_none() && self.scroll.is_none() && self.role.is_none())
            && (self.names.is_empty() && self.tips.is_empty() && self.tooltip.is_none())
            && (self.severity.is_none() && self.icon.is_none() && self.tone.is_none() && self.ink.is_none())
            && self.tied().next().is_none()
    }

    fn tied(&self) -> impl Iterator<Item = ElementId> {
        self.labelled_by.iter().chain(&self.notes).chain(&self.error_notes).chain(&self.opens).copied()
    }
}

/// Also gives, for each wrapper's id, the position of the piece that stands for it.
pub(super) fn without_wrappers(pieces: Vec<Piece>) -> (Vec<Piece>, HashMap<ElementId, usize>) {
    let tied: HashSet<_> = pieces.iter().flat_map(Piece::tied).collect();
    let mut child_counts = vec![0; pieces.len()];
    for (at, piece) in pieces.iter().enumerate().skip(1) {
        child_counts[piece.parent.min(at - 1)] += 1;
    }
    let (mut kept, mut places, mut wrappers) = (Vec::new(), Vec::with_capacity(pieces.len()), HashMap::new());
    let mut pieces = pieces.into_iter().enumerate().peekable();
    while let Some((at, mut piece)) = pieces.next() {
        piece.parent = at.checked_sub(1).map_or(0, |last| places[piece.parent.min(last)]);
        let is_wrapper = at > 0 && child_counts[at] == 1 && piece.is_bare() && !tied.contains(&piece.id);
        match pieces.peek_mut().filter(|(_, inner)| is_wrapper && inner.text.is_none() && inner.rect == piece.rect) {
            Some((_, inner)) => {
                inner.marks.extend(piece.marks.iter().filter(|mark| **mark == Marking::Added));
                places.push(piece.parent);
                wrappers.insert(piece.id, kept.len());
            }
            None => {
                places.push(kept.len());
                kept.push(piece);
            }
        }
    }
    (kept, wrappers)
}
