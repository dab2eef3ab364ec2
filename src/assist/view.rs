//! What the banner shows, and what the page's scripts are told to catch.

use serde::{Deserialize, Serialize};

use crate::oracle::Lesson;
use crate::page::{Query, Want};

/// The scenario, and its worker and step.
#[derive(Clone, Default)]
pub struct Heading {
    pub title: String,
    pub subtitle: String,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct View {
    pub tag: &'static str,
    pub title: String,
    pub subtitle: String,
    pub lines: Vec<String>,
    pub actions: Vec<ListedAction>,
    pub change: Option<Change>,
    pub warnings: Vec<String>,
    pub labels: Option<Vec<ListedLabel>>,
    /// With this, there is a field for a note, which starts with this text.
    pub note: Option<String>,
    /// The first is what F8 presses.
    pub buttons: Vec<ShownButton>,
    /// For what is seldom needed.
    pub aside: Vec<ShownButton>,
    pub is_at_bottom: bool,
    pub is_folded: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedAction {
    pub text: String,
    pub is_ticked: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Change {
    pub place: String,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedLabel {
    pub text: String,
    pub detail: String,
    pub is_picked: bool,
    pub is_earlier: bool,
    /// Its number on the page, if it is one of several that have the step's label.
    pub rival: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Button {
    /// F8.
    First,
    Move,
    Fold,
    Resume,
    TakeOffer,
    TryAgain,
    Remove,
    Stop,
    Point,
    Capture,
    SignIn,
    TeachError,
    TeachSpinner,
    Refusal,
    Harmless,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ShownButton {
    id: Button,
    text: &'static str,
}

impl Button {
    pub(crate) fn saying(self, text: &'static str) -> ShownButton {
        ShownButton { id: self, text }
    }
}

impl View {
    pub(crate) fn headed(tag: &'static str, heading: &Heading) -> Self {
        Self { tag, title: heading.title.clone(), subtitle: heading.subtitle.clone(), ..Self::default() }
    }

    /// What a repair and a recording both offer.
    pub(crate) fn with_aside(self) -> Self {
        let aside = vec![
            Button::SignIn.saying("I am signing in"),
            Button::TeachError.saying("Teach an error"),
            Button::TeachSpinner.saying("Teach a spinner"),
        ];
        Self { aside, ..self }
    }

    pub(crate) fn first_button(&self) -> Option<Button> {
        self.buttons.first().map(|button| button.id)
    }
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Catching {
    /// What the step in hand looks for.
    pub want: Want,
    /// That step's own.
    #[serde(skip)]
    pub own: Option<Query>,
    /// A click names something, and the page does not hear it.
    pub is_pointing: bool,
    /// The step is at a part of a menu path which has entries.
    #[serde(skip)]
    pub is_group: bool,
    /// What the pointing is for, if it is not for a step.
    pub lesson: Option<Lesson>,
    pub has_frames: bool,
}

impl Catching {
    pub(crate) fn of(want: Want, is_pointing: bool) -> Self {
        Self { want, own: None, is_pointing, is_group: false, lesson: None, has_frames: false }
    }
}
