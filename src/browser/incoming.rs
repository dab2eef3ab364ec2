//! Reads what the browser sends. A page's text reaches us in it, and may be anything that JavaScript allows.

use serde::Deserialize;
use serde_json::Value;

use super::error::Fault;

#[derive(Debug, PartialEq)]
pub(super) enum Incoming {
    Reply { id: u64, answer: Result<Value, Fault> },
    Event { session: Option<String>, method: String, params: Value },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    id: Option<u64>,
    session_id: Option<String>,
    #[serde(default)]
    method: String,
    #[serde(default)]
    params: Value,
    #[serde(default)]
    result: Value,
    error: Option<chromiumoxide::types::Error>,
}

#[derive(Deserialize)]
struct Numbered {
    id: u64,
}

/// A reply that cannot be read fails its call, which would otherwise wait for ever. Such an event is passed over.
pub(super) fn parse(bytes: &[u8]) -> Option<Incoming> {
    let mended = || serde_json::from_str(&without_half_characters(&String::from_utf8_lossy(bytes)));
    match serde_json::from_slice(bytes).or_else(|_| mended()) {
        Ok(Message { id: Some(id), result, error, .. }) => Some(Incoming::Reply {
            id,
            answer: error.map_or(Ok(result), |error| Err(Fault::from_protocol(error.message))),
        }),
        Ok(Message { session_id, method, params, .. }) => Some(Incoming::Event { session: session_id, method, params }),
        Err(error) => {
            tracing::debug!(%error, "could not read a message from the browser");
            let Numbered { id } = serde_json::from_slice(bytes).ok()?;
            Some(Incoming::Reply {
                id,
                answer: Err(Fault::from_protocol(format!("its answer could not be read: {error}"))),
            })
        }
    }
}

/// JSON can spell half of an emoji, as `\ud83d` alone, and a Rust string cannot hold one. It becomes `�`.
fn without_half_characters(mut json: &str) -> String {
    let unit_at = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    while let Some(at) = json.find('\\') {
        let (before, escape) = json.split_at(at);
        let (length, is_half) = match (unit_at(escape), escape.get(6..).and_then(unit_at)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, false),
            (Some(0xd800..=0xdfff), _) => (6, true),
            _ => (if escape.starts_with("\\\\") { 2 } else { 1 }, false),
        };
        mended.extend([before, if is_half { "\u{fffd}" } else { &escape[..length] }]);
        json = &escape[length..];
    }
    mended + json
}

/// A text in one of the browser's messages, which is empty if it is missing.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_character_is_replaced_and_all_else_is_kept() {
        let reply = parse(br#"{"id":7,"result":["a\ud83d","\ude00\ud83d\ud83d\ude00","\\ud83d\n\u00e9"]}"#);
        let answer = Ok(serde_json::json!(["a\u{fffd}", "\u{fffd}\u{fffd}😀", "\\ud83d\né"]));
        assert_eq!(reply, Some(Incoming::Reply { id: 7, answer }));
    }

    #[test]
    fn a_reply_that_cannot_be_read_still_ends_its_call() {
        let deep = format!(r#"{{"id":7,"result":{}{}}}"#, "[".repeat(500), "]".repeat(500));
        assert!(matches!(parse(deep.as_bytes()), Some(Incoming::Reply { id: 7, answer: Err(_) })));
    }
}
