//! What the page's scripts answer.

use serde::{Deserialize, Serialize};

use crate::browser::Point;
use crate::journal::{Outline, ResolutionMethod};
use crate::page::Kind;

/// A control in one document. It lasts until its step is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Handle {
    document: String,
    number: u32,
    step: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Matches {
    pub count: usize,
    pub rank: u32,
    pub rung: ResolutionMethod,
    pub partial: bool,
    /// The match at the position that was asked for.
    pub wanted: Option<Traits>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Traits {
    pub handle: Handle,
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: Kind,
    /// A table's cell with no control in it.
    pub is_cell: bool,
    pub is_native_list: bool,
    pub input_type: String,
    pub takes_text: bool,
    pub is_read_only: bool,
    pub is_secret: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    pub value: String,
    pub is_checked: bool,
    pub is_mixed: bool,
    /// The value is a list's "Select one".
    pub is_prompt: bool,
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
pub struct Spot {
    pub point: Point,
    pub outline: Outline,
}

/// A text that the page shows.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sighting {
    pub outline: Option<Outline>,
    /// The whole phrase that holds it, if that is short.
    pub words: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Aim<T> {
    At(T),
    Blocked(Obstacle),
}

/// From the least telling to the most.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(tag = "why", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Why {
    Section,
    Row,
    Absent,
    Hidden,
    Elsewhere,
    OtherKind { detail: String },
    ReadOnly,
    Behind { detail: String },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Children {
    pub shown: Vec<Child>,
    pub unknown: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Child {
    pub id: String,
    pub name: String,
    pub is_behind: bool,
    pub is_in_section: bool,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PageSign {
    Works,
    Shows,
    Says,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Signs {
    pub has_field: bool,
    /// It has a password, and at most a user's name beside it.
    pub is_short_form: bool,
    /// A button or heading of a small form says "Sign in" or the like.
    pub says_so: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Typable {
    pub is_empty: bool,
    pub is_multiline: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub option: Option<Handle>,
    pub offered: Vec<String>,
    pub matching: usize,
    /// The wanted option's whole text, then its cells or lines.
    pub texts: Option<Vec<String>>,
    pub is_chosen: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub value: String,
    /// As a chip, or as the text of a list that cannot be typed in.
    pub is_drawn: bool,
    pub is_in_field: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub value: String,
    pub holds: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LabelHere {
    pub text: String,
    pub kind: String,
    pub section: Option<String>,
}

/// Where a press landed.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PressVerdict {
    Hit,
    Missed,
    Unseen,
}
