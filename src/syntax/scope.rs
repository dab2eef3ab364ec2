//! The fragments and the line that a step stands in, each of which gives it names of its own.

use std::sync::Arc;

use super::table::Row;

/// Outermost first. Empty for a step that stands in the blueprint itself.
pub(crate) type Scope = Arc<[Arc<Frame>]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Tells one use of a fragment from the next, within a scenario.
    pub id: usize,
    pub kind: FrameKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// Each argument is a name and a text, whose own `{{names}}` are the caller's.
    Fragment { name: String, arguments: Vec<(String, String)> },
    /// A line, from 1, of one of the scenario's `for_each` steps, from 0.
    Line { list: usize, number: usize },
}

/// What one scenario has from tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableData {
    pub row: Option<Row>,
    /// For each of its `for_each` steps. The rows of a blueprint that have as many lines then share their steps.
    pub lines: Vec<Arc<[Row]>>,
}

impl Frame {
    pub fn arguments(&self) -> &[(String, String)] {
        if let FrameKind::Fragment { arguments, .. } = &self.kind { arguments } else { &[] }
    }

    pub fn argument(&self, wanted: &str) -> Option<&String> {
        self.arguments().iter().find(|(name, _)| name == wanted).map(|(_, text)| text)
    }
}

impl TableData {
    /// The line that the frames stand in, and its number.
    pub fn line_in(&self, frames: &[Arc<Frame>]) -> Option<(&Row, usize)> {
        frames.iter().find_map(|frame| match frame.kind {
            FrameKind::Line { list, number } => Some((self.lines.get(list)?.get(number - 1)?, number)),
            FrameKind::Fragment { .. } => None,
        })
    }
}
