//! Saves each look of a run with the control that it led to, for `selftest/corpus/`. No released program has this.

use std::path::PathBuf;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::look::Seen;
use super::{Page, Query, bridge};
use crate::screen::find::Resolved;

const COPY_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/selftest/corpus/copy.js");

impl Page {
    /// It goes into the folder that `CLOCKWORK_CORPUS` names, once.
    pub(super) async fn add_to_corpus(&self, seen: &Seen, query: &Query, resolved: &Resolved) {
        let Some(folder) = std::env::var_os("CLOCKWORK_CORPUS").map(PathBuf::from) else { return };
        let (frame, screen) = (&seen.frames[resolved.document].frame, &seen.window.documents[resolved.document].screen);
        // A page that is going away has no screen to save.
        let Ok(Some(snapshot)) = bridge::capture_unless(None, None).in_frame(frame).await else { return };
        // An index counts through all frames, and a sweep may have counted rows that are not drawn.
        let stands_alone = (query.index.is_none() || seen.frames.len() == 1) && screen.counted.is_none();
        let tooltips = self.memory().tooltips.clone();
        let tooltips: Vec<_> =
            tooltips.into_iter().filter(|it| it.0 == screen.document).map(|it| (it.1, it.2)).collect();
        let query = seen.window.asked_in(resolved.document, query);
        let step = json!({ "query": query, "control": resolved.entry, "path": screen.path, "tooltips": tooltips });
        let step = Some(step).filter(|_| stands_alone && !resolved.is_ambiguous);
        let entry = format!("{{\"step\":{},\"snapshot\":{snapshot}}}", json!(step));
        let name: String = Sha256::digest(&entry)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let save = |kind: &str, text: &str| {
            if let Err(error) = std::fs::write(folder.join(format!("{name}.{kind}")), text) {
                eprintln!("A screen could not be saved in {}: {error}", folder.display());
            }
        };
        save("json", &entry);
        // A copy is slow and large, so one screen in sixteen has one.
        if !name.starts_with('0') {
            return;
        }
        let script = std::fs::read_to_string(COPY_SCRIPT).expect("the corpus is built in the project's folder");
        if let Ok(Value::String(copy)) = frame.evaluate(&format!("(() => {{ {script} return copyPage() }})()")).await {
            save("copy", &copy);
        }
    }
}
