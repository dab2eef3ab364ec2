//! What the page's scripts answer.

use serde::{Deserialize, Serialize};

use crate::browser::Point;
use crate::journal::Outline;
use crate::screen::Screen;
use crate::screen::find::{Evidence, Part};
use crate::screen::snapshot::{ElementId, Kind};

/// A control in one document. It lasts until its step is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Handle {
    pub document: String,
    number: u32,
    step: u32,
}

/// What the page is to take hold of.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Taking {
    pub document: String,
    pub part: Part,
    /// It must still hold now, and at each press.
    pub evidence: Vec<Evidence>,
    /// What an index has counted.
    pub counted: Vec<ElementId>,
    /// The texts that name its row.
    pub row_words: Vec<ElementId>,
    /// Only a tooltip or a placeholder names it.
    pub is_weak: bool,
}

impl Taking {
    pub(crate) fn of(screen: &Screen, part: Part) -> Self {
        let document = screen.document.clone();
        Self { document, part, evidence: Vec::new(), counted: Vec::new(), row_words: Vec::new(), is_weak: false }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Taken {
    pub traits: Traits,
    /// What the index has counted is moving.
    pub is_rearranging: bool,
    /// A better match may be in a closed shadow root.
    pub may_hide_roots: bool,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Traits {
    pub handle: Handle,
    /// Its element or, for words, the first of them.
    pub piece: ElementId,
    pub kind: Kind,
    /// Its field appears when it is clicked: a table's cell, or the cross of a look-up that is filled.
    pub hides_field: bool,
    pub is_native_list: bool,
    pub is_native_box: bool,
    pub input_type: String,
    pub takes_text: bool,
    pub is_read_only: bool,
    pub is_secret: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ControlNow {
    pub value: String,
    /// Otherwise its value may be drawn by texts, which a capture has.
    pub is_own_value: bool,
    pub is_checked: bool,
    pub is_mixed: bool,
    pub is_blank_offered: Option<bool>,
    /// Of a group, or of a radio button's.
    pub chosen: Option<Vec<ElementId>>,
    pub in_boxes: Vec<String>,
    /// The texts in and round a field, if they were asked for.
    pub around: Vec<ElementId>,
    /// How many of the document's have been answered.
    pub requests: u32,
    /// What its box held when an option was clicked.
    pub typed: String,
    /// The application has put a value in the box since.
    pub was_written: bool,
}

#[derive(Deserialize)]
#[serde(tag = "why", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Obstacle {
    Gone,
    Disabled,
    Moving,
    ReadOnly,
    Covered { detail: String },
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spot {
    pub point: Point,
    pub outline: Outline,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SecretsHere {
    /// What to cover.
    pub boxes: Vec<Outline>,
    /// Each text and field's value on a line of its own, if that was asked for.
    pub text: String,
    /// What the fields hold that were once masked.
    pub passwords: Vec<String>,
    /// Some name in the page may be a secret's.
    pub may_have_marks: bool,
    /// Once for a document: the text would lack what is in closed shadow roots.
    pub asks_for_roots: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Aim<T> {
    At(T),
    Blocked(Obstacle),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Children {
    pub shown: Vec<Child>,
    pub unknown: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Child {
    pub id: String,
    pub name: String,
    pub is_behind: bool,
    pub element: ElementId,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum PageSign {
    Works,
    Marks,
    Shows,
    Says,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Typable {
    pub is_empty: bool,
    pub is_multiline: bool,
}

/// Where a press landed.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum PressVerdict {
    Hit,
    Missed,
    Unseen,
}

/// Each is absent if the page does not show it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Usability {
    pub is_enabled: Option<bool>,
    pub is_read_only: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Watched {
    /// None if the page is as it was.
    pub snapshot: Option<String>,
    /// Snapshots of moments at which a message came.
    pub glimpses: Vec<String>,
    /// The words in the browser's own bubble.
    pub bubble: String,
    /// A timer that an action started has yet to run, or a message is fading in.
    pub may_answer_late: bool,
    /// Since the document last changed, or had an answer from its server.
    pub idle_ms: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NativeOption {
    pub id: ElementId,
    pub texts: Vec<String>,
    pub is_disabled: bool,
}
