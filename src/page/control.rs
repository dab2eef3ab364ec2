//! A control that a look-up has taken hold of: pointing at it, and reading it.

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::bridge::{self, Aim, Handle, Obstacle, OfControl, PressVerdict, Spot, Traits, scripts, unless_gone};
use super::values::Origin;
use super::{Kind, Stop};
use crate::browser::{Fault, Frame, Point};
use crate::journal::{FailureKind, Outline, ResolutionMethod};
use crate::screen::find::Part;
use crate::screen::snapshot::{ElementId, Stamp};

/// How the label led to it.
#[derive(Clone, Debug)]
pub struct Found {
    pub method: ResolutionMethod,
    pub frame: Option<String>,
    pub is_ambiguous: bool,
    pub is_partial: bool,
    pub is_in_row: bool,
    /// The piece that stands for it as a group of a menu.
    pub group: ElementId,
    /// Of the capture that it was found in.
    pub stamp: Stamp,
}

impl Found {
    pub(super) fn plainly(frame: Option<String>) -> Self {
        Self {
            method: ResolutionMethod::Role,
            frame,
            is_ambiguous: false,
            is_partial: false,
            is_in_row: false,
            group: 0,
            stamp: Stamp::default(),
        }
    }
}

/// It lasts until its step is over.
#[derive(Clone)]
pub struct Control {
    pub frame: Frame,
    pub found: Found,
    traits: Traits,
    pub(super) origin: Arc<Origin>,
}

impl std::ops::Deref for Control {
    type Target = Traits;

    fn deref(&self) -> &Traits {
        &self.traits
    }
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

/// Where to point, and through which frame's session.
pub struct Aimed {
    own_frame: Frame,
    input_frame: Frame,
    point: Point,
    handle: Handle,
    /// In the window's coordinates.
    pub outline: Outline,
}

impl Control {
    pub(super) fn new(frame: Frame, traits: Traits, found: Found, origin: Origin) -> Self {
        Self { frame, found, traits, origin: Arc::new(origin) }
    }

    pub fn is_list(&self) -> bool {
        self.kind == Kind::List
    }

    pub async fn call<T: DeserializeOwned>(&self, call: OfControl<T>) -> Result<T, Fault> {
        call.of(&self.handle).in_frame(&self.frame).await
    }

    /// Absent if its document has gone.
    pub async fn call_unless_gone<T: DeserializeOwned>(&self, call: OfControl<T>) -> Result<Option<T>, Fault> {
        unless_gone(self.call(call).await)
    }

    pub async fn aim(&self, must_be_enabled: bool) -> Result<Aim<Aimed>, Fault> {
        self.aim_at(&self.handle, must_be_enabled).await
    }

    /// At itself, or at one of its options.
    /// A click that is sent to a frame ignores what covers the frame, so each document round it is asked too.
    pub async fn aim_at(&self, handle: &Handle, must_be_enabled: bool) -> Result<Aim<Aimed>, Fault> {
        let mut aim = bridge::aim_at(must_be_enabled).of(handle).in_frame(&self.frame).await?;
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
                return Ok(Aim::At(Aimed {
                    own_frame,
                    input_frame,
                    point,
                    handle: handle.clone(),
                    outline: spot.outline,
                }));
            };
            aim = bridge::aim_through_frame(&frame.id, spot).in_frame(&parent).await?;
            frame = parent;
        }
    }

    /// Absent if something is in the way.
    pub async fn aim_now(&self) -> Result<Option<Aimed>, Fault> {
        Ok(match self.aim(true).await? {
            Aim::At(aimed) => Some(aimed),
            Aim::Blocked(_) => None,
        })
    }

    /// Takes hold of the focused field that is drawn over this cell, if there is one.
    pub async fn editor_over_it(&self) -> Result<Option<Self>, Fault> {
        let editor = self.ask(bridge::editor_over()).await?;
        Ok(editor.map(|traits| {
            let part = Part { element: traits.piece, ..Part::default() };
            let origin = Origin { page: self.origin.page.clone(), part, sought: self.origin.sought.clone() };
            Self::new(self.frame.clone(), traits, self.found.clone(), origin)
        }))
    }

    /// It must be a file field.
    pub async fn give_file(&self, path: &std::path::Path) -> Result<(), Fault> {
        self.frame.give_file(&scripts::element_of(&self.handle), path).await
    }

    /// For a function that gives null when the control is no longer in the page.
    pub async fn ask<T: DeserializeOwned>(&self, call: OfControl<Option<T>>) -> Result<Option<T>, Fault> {
        Ok(self.call_unless_gone(call).await?.flatten())
    }

    /// Where it is in the window now, if it can be seen. `reveal` scrolls it into view first.
    pub async fn outline(&self, reveal: bool) -> Option<Outline> {
        let call = if reveal { bridge::reveal() } else { bridge::outline_now() };
        in_window(self.ask(call).await.ok()??, &self.frame).await
    }
}

/// Carries an outline out of its frame. None if the frames round it do not show it.
pub(super) async fn in_window(mut outline: Outline, frame: &Frame) -> Option<Outline> {
    let mut frame = frame.clone();
    while let Some(parent) = frame.parent() {
        outline = bridge::outline_through_frame(&frame.id, outline).in_frame(&parent).await.ok()??;
        frame = parent;
    }
    Some(outline)
}

impl Aimed {
    pub async fn hover(&self) -> Result<(), Fault> {
        self.input_frame.point(self.point, 0).await
    }

    /// False if something else came under the pointer. The page then heard nothing, and it is safe to aim again.
    /// `count` is 2 for the second click of a double one.
    pub async fn click(&self, count: i64) -> Result<bool, Stop> {
        match bridge::expect_press().of(&self.handle).in_frame(&self.own_frame).await {
            Err(Fault::Gone) => return Ok(false),
            expected => expected?,
        }
        self.input_frame.point(self.point, count).await?;
        match bridge::press_verdict().in_frame(&self.own_frame).await {
            Ok(PressVerdict::Missed) => Ok(false),
            Ok(PressVerdict::Unseen) => Err(Stop::new(
                FailureKind::NotActionable,
                "The click did not reach the control's document, and is not sent twice.",
            )),
            Ok(_) | Err(Fault::Gone | Fault::Dialog(_)) => Ok(true),
            Err(fault) => Err(fault.into()),
        }
    }
}
