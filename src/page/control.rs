//! A control that a look-up has taken hold of: pointing at it, and reading it.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Stop;
use super::scripts::{call, evaluate};
use crate::browser::{Fault, Frame, Point};
use crate::journal::{FailureKind, Outline, ResolutionMethod};

/// The kinds that steps tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Field,
    List,
    /// Typed in parts.
    Date,
    /// Of radio buttons or options, all shown.
    Group,
    #[serde(rename = "radio button")]
    RadioButton,
    #[serde(rename = "file field")]
    FileField,
    #[serde(other)]
    Other,
}

/// How the label led to it.
#[derive(Clone, Debug)]
pub struct Found {
    pub method: ResolutionMethod,
    pub frame: Option<String>,
    pub is_ambiguous: bool,
    pub is_partial: bool,
}

impl Found {
    pub(super) fn plainly(frame: Option<String>) -> Self {
        Self { method: ResolutionMethod::Role, frame, is_ambiguous: false, is_partial: false }
    }
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    pub kind: Kind,
    /// A table's cell with no control in it.
    pub is_cell: bool,
    pub is_native_list: bool,
    pub input_type: String,
    pub takes_text: bool,
    pub is_read_only: bool,
    pub is_secret: bool,
}

/// Its frame holds one control at a time, so this lasts until the next look-up.
#[derive(Clone)]
pub struct Control {
    pub frame: Frame,
    pub found: Found,
    traits: Traits,
}

impl std::ops::Deref for Control {
    type Target = Traits;

    fn deref(&self) -> &Traits {
        &self.traits
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    Itself,
    /// The option that was last found in its list.
    Option,
}

impl Part {
    fn in_script(self) -> &'static str {
        match self {
            Self::Itself => "held",
            Self::Option => "heldOption",
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub value: String,
    pub is_checked: bool,
    pub is_mixed: bool,
    /// The value is a list's "Select one".
    pub is_prompt: bool,
}

#[derive(Deserialize)]
#[serde(tag = "why", rename_all = "camelCase")]
pub enum Obstacle {
    Gone,
    Disabled,
    Moving,
    ReadOnly,
    Covered { detail: String },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gone => write!(formatter, "kept being redrawn"),
            Self::Disabled => write!(formatter, "stayed disabled"),
            Self::Moving => write!(formatter, "kept moving"),
            Self::ReadOnly => write!(formatter, "stayed read-only"),
            Self::Covered { detail } => write!(formatter, "stayed covered by {detail}"),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Spot {
    point: Point,
    outline: Outline,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Aim<T = Aimed> {
    At(T),
    Blocked(Obstacle),
}

/// Where to point, and through which frame's session.
pub struct Aimed {
    own_frame: Frame,
    input_frame: Frame,
    point: Point,
    part: Part,
    /// In the window's coordinates.
    pub outline: Outline,
}

impl Control {
    pub(super) async fn take(
        frame: Frame,
        function: &str,
        arguments: Value,
        found: Found,
    ) -> Result<Option<Self>, Fault> {
        let traits: Option<Traits> = call(&frame, function, arguments).await?;
        Ok(traits.map(|traits| Self { frame, found, traits }))
    }

    pub fn is_list(&self) -> bool {
        self.kind == Kind::List
    }

    pub async fn call<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<T, Fault> {
        call(&self.frame, function, arguments).await
    }

    /// A click that is sent to a frame ignores what covers the frame, so each document round it is asked too.
    pub async fn aim(&self, part: Part, must_be_enabled: bool) -> Result<Aim, Fault> {
        let mut aim = evaluate(&self.frame, &format!("aimAt({}, {must_be_enabled})", part.in_script())).await?;
        let (mut frame, mut input) = (self.frame.clone(), None);
        loop {
            let spot: Spot = match aim {
                Aim::At(spot) => spot,
                Aim::Blocked(obstacle) => return Ok(Aim::Blocked(obstacle)),
            };
            if input.is_none() && frame.takes_input() {
                input = Some((frame.clone(), spot.point));
            }
            let Some(parent) = frame.parent() else {
                let (input_frame, point) = input.ok_or(Fault::Gone)?;
                let own_frame = self.frame.clone();
                return Ok(Aim::At(Aimed { own_frame, input_frame, point, part, outline: spot.outline }));
            };
            aim = call(&parent, "aimThroughFrame", json!([frame.id, spot])).await?;
            frame = parent;
        }
    }

    /// Absent if something is in the way.
    pub async fn aim_now(&self) -> Result<Option<Aimed>, Fault> {
        Ok(match self.aim(Part::Itself, true).await? {
            Aim::At(aimed) => Some(aimed),
            Aim::Blocked(_) => None,
        })
    }

    /// Takes hold of the focused field that is drawn over this cell, if there is one.
    pub async fn editor_over_it(&self) -> Result<Option<Self>, Fault> {
        let editor = Self::take(self.frame.clone(), "takeEditor", json!([]), self.found.clone()).await;
        Ok(super::scripts::unless_gone(editor)?.flatten())
    }

    /// Absent if it is no longer in the page.
    pub async fn read(&self) -> Result<Option<Reading>, Fault> {
        self.ask("readHeld", json!([])).await
    }

    /// For a function that gives null when the control is no longer in the page.
    pub async fn ask<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<Option<T>, Fault> {
        Ok(super::scripts::unless_gone(self.call::<Option<T>>(function, arguments).await)?.flatten())
    }

    /// Where it is in the window now, if it can be seen. `reveal` scrolls it into view first.
    pub async fn outline(&self, reveal: bool) -> Option<Outline> {
        let function = if reveal { "reveal" } else { "heldOutline" };
        let mut outline: Outline = self.ask(function, json!([])).await.ok()??;
        let mut frame = self.frame.clone();
        while let Some(parent) = frame.parent() {
            outline =
                call::<Option<Outline>>(&parent, "outlineThroughFrame", json!([frame.id, outline])).await.ok()??;
            frame = parent;
        }
        Some(outline)
    }
}

impl Aimed {
    pub async fn hover(&self) -> Result<(), Fault> {
        self.input_frame.point(self.point, 0).await
    }

    /// False if something else came under the pointer. The page then heard nothing, and it is safe to aim again.
    pub async fn click(&self, clicks: i64) -> Result<bool, Stop> {
        match evaluate::<()>(&self.own_frame, &format!("expectPress({})", self.part.in_script())).await {
            Err(Fault::Gone) => return Ok(false),
            expected => expected?,
        }
        self.input_frame.point(self.point, clicks).await?;
        match evaluate::<String>(&self.own_frame, "pressVerdict()").await.as_deref() {
            Ok("missed") => Ok(false),
            Ok("unseen") => Err(Stop::new(
                FailureKind::NotActionable,
                "The click did not reach the control's document, and is not sent twice.",
            )),
            Ok(_) | Err(Fault::Gone | Fault::Dialog(_)) => Ok(true),
            Err(fault) => Err(fault.clone().into()),
        }
    }
}
