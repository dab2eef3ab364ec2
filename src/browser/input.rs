//! Real input events: the page cannot tell them from a person's.

use chromiumoxide::cdp::browser_protocol::input::{
    DispatchKeyEventParams, DispatchKeyEventType, DispatchMouseEventParams, DispatchMouseEventType, InsertTextParams,
    MouseButton,
};
use futures::future::try_join_all;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::Fault;
use super::frame::Frame;
use crate::syntax::chord::{Chord, Key};

/// CSS pixels from the top left of a frame's viewport.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Frame {
    /// Moves the pointer there and, unless `count` is 0, clicks: 2 is the second click of a double one.
    /// The frame must be one that `takes_input`.
    pub async fn point(&self, at: Point, count: i64) -> Result<(), Fault> {
        self.context.with_state(|state| state.pointer = Some((self.id.clone(), at)));
        let event = |kind| DispatchMouseEventParams::new(kind, at.x, at.y);
        let mut events = vec![event(DispatchMouseEventType::MouseMoved)];
        if count > 0 {
            for (kind, buttons) in
                [(DispatchMouseEventType::MousePressed, 1), (DispatchMouseEventType::MouseReleased, 0)]
            {
                let (button, buttons, click_count) = (Some(MouseButton::Left), Some(buttons), Some(count));
                let force = buttons.map(|held| held as f64 / 2.0);
                events.push(DispatchMouseEventParams { button, buttons, click_count, force, ..event(kind) });
            }
        }
        delivered(events.iter().map(|event| self.send(DispatchMouseEventParams::IDENTIFIER, json!(event)))).await
    }

    pub async fn press(&self, chord: &Chord) -> Result<(), Fault> {
        self.send_keys(chord_events(chord)).await
    }

    /// Types each character with its own key, without waiting in between.
    pub async fn type_keys(&self, text: &str) -> Result<(), Fault> {
        self.send_keys(text.chars().flat_map(|character| chord_events(&Chord::typing(character))).collect()).await
    }

    /// Puts text in at once, as pasting does.
    pub async fn insert_text(&self, text: &str) -> Result<(), Fault> {
        delivered([self.send(InsertTextParams::IDENTIFIER, json!(InsertTextParams::new(text)))]).await
    }

    async fn send_keys(&self, events: Vec<DispatchKeyEventParams>) -> Result<(), Fault> {
        delivered(events.iter().map(|event| self.send(DispatchKeyEventParams::IDENTIFIER, json!(event)))).await
    }
}

/// Input that opens a box or closes its own window gets no answer, and has arrived all the same.
async fn delivered<T>(events: impl IntoIterator<Item = impl Future<Output = Result<T, Fault>>>) -> Result<(), Fault> {
    match try_join_all(events).await {
        Ok(_) | Err(Fault::Dialog(_) | Fault::Gone) => Ok(()),
        Err(fault) => Err(fault),
    }
}

fn chord_events(chord: &Chord) -> Vec<DispatchKeyEventParams> {
    let event = |kind, key: &Key, modifiers: i64| DispatchKeyEventParams {
        key: Some(key.name.clone()),
        code: Some(key.code.clone()),
        windows_virtual_key_code: Some(key.number),
        modifiers: Some(modifiers),
        ..DispatchKeyEventParams::new(kind)
    };
    let mut events = Vec::new();
    let mut held = 0;
    for key in &chord.held {
        held |= key.modifier_bit();
        events.push(event(DispatchKeyEventType::RawKeyDown, key, held));
    }
    let text = chord.text();
    let down = if text.is_some() { DispatchKeyEventType::KeyDown } else { DispatchKeyEventType::RawKeyDown };
    let commands = chord.editing_command().map(|command| vec![command.to_owned()]);
    let modifiers = held | chord.implied_modifiers();
    events.push(DispatchKeyEventParams {
        unmodified_text: text.clone(),
        text,
        commands,
        ..event(down, &chord.key, modifiers)
    });
    events.push(event(DispatchKeyEventType::KeyUp, &chord.key, modifiers));
    for key in chord.held.iter().rev() {
        held &= !key.modifier_bit();
        events.push(event(DispatchKeyEventType::KeyUp, key, held));
    }
    events
}
