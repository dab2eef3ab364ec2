//! Carries a document's own proof of a label across the window's other frames.

use serde::Deserialize;

use super::bridge;
use crate::blueprint::{Hints, Target};
use crate::browser::Frame;
use crate::page::{Page, Query, Want};

/// A label and hints that lead to the control within its own document.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    label: String,
    want: Want,
    section: Option<String>,
    #[serde(default)]
    row: Vec<String>,
    #[serde(flatten)]
    matches: Matches,
    position: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Peeked"))]
pub struct Matches {
    rank: u32,
    count: usize,
}

impl Candidate {
    fn target(&self, index: Option<usize>) -> Target {
        let hints = Hints { section: self.section.clone(), row: self.row.clone(), index, ..Hints::default() };
        Target { label: self.label.clone(), hints }
    }

    fn is_bare(&self) -> bool {
        self.section.is_none() && self.row.is_empty()
    }
}

/// The first candidate that leads to that control and no other. An index is the last resort.
pub async fn prove(page: &Page, frame: &Frame, candidates: &[Candidate]) -> Option<Target> {
    let mut candidates = candidates.to_vec();
    if let (Some(parent), Some(bare)) = (frame.parent(), candidates.iter().find(|each| each.is_bare()).cloned()) {
        let titles: Vec<String> = bridge::titles_over_frame(&frame.id).in_frame(&parent).await.unwrap_or_default();
        candidates.extend(titles.into_iter().map(|title| Candidate { section: Some(title), ..bare.clone() }));
    }
    let mut by_index: Option<(usize, Target)> = None;
    for candidate in &candidates {
        match place_in_window(page, frame, candidate).await {
            Some((_, 1)) => return Some(candidate.target(None)),
            Some((index, count)) if by_index.as_ref().is_none_or(|(fewest, _)| count < *fewest) => {
                by_index = Some((count, candidate.target(Some(index))));
            }
            _ => {}
        }
    }
    by_index.map(|(_, target)| target)
}

/// Its index among the window's matches, and their number. Absent if another frame has a better match.
async fn place_in_window(page: &Page, own: &Frame, candidate: &Candidate) -> Option<(usize, usize)> {
    let query = Query::new(&candidate.target(None), candidate.want);
    let (mut index, mut count) = (candidate.position, candidate.matches.count);
    // A window that the action has closed, or is sending elsewhere, has no other frames left to ask.
    if own.top().children().is_empty() {
        return Some((index, count));
    }
    let frames = page.frames_in(own.top(), Some(&query)).await.unwrap_or_default();
    let mut is_before = *own != own.top();
    for shown in frames.iter().filter(|shown| !shown.is_behind || shown.frame == *own) {
        if shown.frame == *own {
            is_before = false;
            continue;
        }
        let other: Option<Matches> = bridge::peek(&shown.asks(&query)).in_frame(&shown.frame).await.ok().flatten();
        match other.map(|other| (other.rank.cmp(&candidate.matches.rank), other.count)) {
            Some((std::cmp::Ordering::Less, _)) => return None,
            Some((std::cmp::Ordering::Equal, more)) => {
                count += more;
                index += if is_before { more } else { 0 };
            }
            _ => {}
        }
    }
    Some((index, count))
}
