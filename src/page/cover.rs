//! What a window shows while its page works out of sight.

use serde_json::json;

use super::{Page, Picture};
use crate::browser::Fault;

impl Page {
    pub async fn cover(&self, text: &str, picture: Option<&Picture>) -> Result<(), Fault> {
        let arguments = json!([text, picture.map(|picture| &picture.base64)]);
        self.context.cover(&format!("{}drawCover(...{arguments})", include_str!("hook/cover.js"))).await
    }

    pub async fn uncover(&self) -> Result<(), Fault> {
        self.context.uncover().await
    }
}
