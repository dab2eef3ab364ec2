//! The page-side scripts, and calls to them.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::browser::{Fault, Frame};
use crate::oracle::{BUSY_PROBES, Oracle};

/// Joins scripts that share one scope. A constant must come before any script that reads it while loading.
macro_rules! joined_scripts {
    ($($name:literal),*) => { concat!($(include_str!(concat!("scripts/", $name, ".js")),)*) };
}

/// Ends each script of the isolated world, so that a frame can tell which it lacks.
pub const COUNTED: &str = "globalThis.scriptsRun = (globalThis.scriptsRun ?? 0) + 1;";

pub(super) fn for_our_world(oracle: &Oracle) -> String {
    const SCRIPTS: &str = joined_scripts!(
        "memo", "changes", "tree", "words", "sight", "layers", "roles", "text", "names", "captions", "tables",
        "sections", "stages", "find", "hold", "frames", "aim", "press", "fields", "typing", "options", "menus",
        "errors", "busy", "session", "listing", "reading"
    );
    format!("'use strict';{}{SCRIPTS}{COUNTED}", oracle.as_script())
}

pub(super) fn for_the_pages_world() -> String {
    format!("(() => {{ 'use strict'; {BUSY_PROBES}{}installHook(busyProbes); }})()", include_str!("hook/hook.js"))
}

/// Calls one of our functions. `arguments` is a JSON array, so that no text ever becomes code.
pub async fn call<T: DeserializeOwned>(frame: &Frame, function: &str, arguments: Value) -> Result<T, Fault> {
    evaluate(frame, &format!("{function}(...{arguments})")).await
}

pub async fn evaluate<T: DeserializeOwned>(frame: &Frame, expression: &str) -> Result<T, Fault> {
    serde_json::from_value(frame.evaluate(expression).await?).map_err(|error| Fault::Refused(error.to_string()))
}

/// For a question to which a document that has gone has no answer.
pub fn unless_gone<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(Fault::Gone) => Ok(None),
        other => other.map(Some),
    }
}
