//! What the banner shows, and what the page's scripts are told to catch.

use serde::{Deserialize, Serialize};

use crate::page::{Query, Want};

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub tag: &'static str,
    pub title: String,
    pub subtitle: String,
    pub lines: Vec<String>,
    pub actions: Vec<ListedAction>,
    pub change: Option<Change>,
    pub warnings: Vec<String>,
    pub labels: Option<Vec<ListedLabel>>,
    /// The first is what F8 presses.
    pub buttons: Vec<ShownButton>,
    pub is_at_bottom: bool,
    pub is_folded: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedAction {
    pub text: String,
    pub is_ticked: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    pub place: String,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedLabel {
    pub text: String,
    pub detail: String,
    pub is_picked: bool,
    pub is_earlier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Button {
    /// F8.
    First,
    Move,
    Fold,
    Resume,
    TryAgain,
    Remove,
    Stop,
    Point,
    Capture,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownButton {
    id: Button,
    text: &'static str,
}

impl Button {
    pub fn saying(self, text: &'static str) -> ShownButton {
        ShownButton { id: self, text }
    }
}

impl View {
    pub fn first_button(&self) -> Option<Button> {
        self.buttons.first().map(|button| button.id)
    }
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catching {
    /// What the step in hand looks for.
    pub want: Want,
    /// That step's own.
    pub hints: Option<Query>,
    /// A click names something, and the page does not hear it.
    pub is_pointing: bool,
    pub next_in_path: Option<Query>,
    pub has_frames: bool,
}
