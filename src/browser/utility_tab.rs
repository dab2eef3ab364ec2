//! A tab outside every scenario's context, for jobs that belong to no scenario.

use serde_json::{Value, json};

use super::Browser;
use super::context::patiently;
use super::error::Fault;

pub(crate) struct UtilityTab<'a> {
    browser: &'a Browser,
    pub target: Value,
    session: String,
}

impl<'a> UtilityTab<'a> {
    pub(crate) async fn open(browser: &'a Browser, placement: Value) -> Result<Self, Fault> {
        let target = patiently(browser.link.call(None, "Target.createTarget", placement)).await?["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let attached = patiently(browser.link.call(None, "Target.attachToTarget", attach)).await?;
        let tab = Self { browser, target, session: attached["sessionId"].as_str().unwrap_or_default().to_owned() };
        if browser.ignore_certificate_errors {
            patiently(tab.call("Security.setIgnoreCertificateErrors", json!({ "ignore": true }))).await?;
        }
        Ok(tab)
    }

    pub(crate) async fn call(&self, method: &str, params: Value) -> Result<Value, Fault> {
        self.browser.link.call(Some(&self.session), method, params).await
    }
}

impl Drop for UtilityTab<'_> {
    fn drop(&mut self) {
        self.browser.link.post(None, "Target.closeTarget", json!({ "targetId": self.target }));
    }
}
