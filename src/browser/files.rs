//! Gives a file to a page's file field, or to the chooser that it opens.

use std::path::Path;

use base64::Engine;
use serde_json::{Value, json};

use super::error::Fault;
use super::frame::Frame;

/// What fits in one message on a DevTools socket.
const LARGEST_REMOTE_UPLOAD: u64 = 10 << 20;

impl Frame {
    /// While this is on, a chooser in the window does not open, and `answer_chooser` gives it its file.
    pub async fn intercept_choosers(&self, enabled: bool) -> Result<(), Fault> {
        for frame in self.top().with_descendants().iter().filter(|frame| frame.takes_input()) {
            frame.send("Page.setInterceptFileChooserDialog", json!({ "enabled": enabled })).await?;
        }
        Ok(())
    }

    /// Returns whether the last action had opened a chooser.
    pub async fn answer_chooser(&self, file: &Path) -> Result<bool, Fault> {
        let Some(chooser) = self.context.with_state(|state| state.chooser.take()) else { return Ok(false) };
        self.sibling(&chooser.frame).give_node(&chooser.node.into(), file).await.map(|()| true)
    }

    /// `field` is an expression for an `<input type=file>`.
    pub async fn give_file(&self, field: &str, file: &Path) -> Result<(), Fault> {
        let described = self.send("DOM.describeNode", json!({ "objectId": self.object(field).await? })).await?;
        self.give_node(&described["node"]["backendNodeId"], file).await
    }

    async fn give_node(&self, node: &Value, file: &Path) -> Result<(), Fault> {
        if self.context.0.reads_our_files {
            return self
                .send("DOM.setFileInputFiles", json!({ "backendNodeId": node, "files": [file] }))
                .await
                .map(drop);
        }
        // A remote browser or a Snap cannot read our disk, so the bytes travel.
        let unreadable = |error: std::io::Error| Fault::Refused(format!("{}: {error}", file.display()));
        if tokio::fs::metadata(file).await.map_err(unreadable)?.len() > LARGEST_REMOTE_UPLOAD {
            return Err(Fault::Refused(
                "a remote browser or a Snap takes files of up to 10 MB; run this scenario in another".into(),
            ));
        }
        let bytes = base64::prelude::BASE64_STANDARD.encode(tokio::fs::read(file).await.map_err(unreadable)?);
        let name = json!(file.file_name().unwrap_or_default().to_string_lossy());
        let media_type = json!(mime_guess::from_path(file).first_raw().unwrap_or_default());
        let receive = include_str!("scripts/receive-file.js");
        let function = format!("function () {{ ({receive})(this, {name}, {media_type}, '{bytes}') }}");
        self.call_on_node(node, &function).await.map(drop)
    }
}
