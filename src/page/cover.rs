//! What a window shows while its page works out of sight.

use super::bridge::scripts;
use super::{Page, Picture};
use crate::browser::Fault;

impl Page {
    pub async fn cover(&self, text: &str, picture: Option<&Picture>) -> Result<(), Fault> {
        self.context.cover(&scripts::draw_cover(text, picture.map(|picture| &*picture.base64))).await
    }

    pub async fn uncover(&self) -> Result<(), Fault> {
        self.context.uncover().await
    }
}
