//! Jobs for a browser that belong to no scenario: probing the route to the application, and printing a PDF.

use std::path::Path;
use std::time::Duration;

use base64::Engine;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use url::Url;

use super::Browser;
use super::context::patiently;
use super::error::{BrowserError, Fault};

const PROBE_TIMEOUT: Duration = Duration::from_secs(10);
const PRINT_TIMEOUT: Duration = Duration::from_secs(20 * 60);

/// A tab outside every scenario's context.
struct Errand<'a> {
    browser: &'a Browser,
    target: Value,
    session: String,
}

impl<'a> Errand<'a> {
    async fn open(browser: &'a Browser, placement: Value) -> Result<Self, Fault> {
        let target = patiently(browser.link.call(None, "Target.createTarget", placement)).await?["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let attached = patiently(browser.link.call(None, "Target.attachToTarget", attach)).await?;
        let errand = Self { browser, target, session: attached["sessionId"].as_str().unwrap_or_default().to_owned() };
        if browser.ignore_certificate_errors {
            patiently(errand.call("Security.setIgnoreCertificateErrors", json!({ "ignore": true }))).await?;
        }
        Ok(errand)
    }

    async fn call(&self, method: &str, params: Value) -> Result<Value, Fault> {
        self.browser.link.call(Some(&self.session), method, params).await
    }
}

impl Drop for Errand<'_> {
    fn drop(&mut self) {
        self.browser.link.post(None, "Target.closeTarget", json!({ "targetId": self.target }));
    }
}

impl Browser {
    /// Asks for the address by the browser's own path, proxy and all, with no cookies and no window.
    /// The inner error says why the route is down; the outer one that the browser could not tell.
    pub async fn probe(&self, address: &Url) -> Result<Result<(), String>, Fault> {
        let tab = match Errand::open(self, json!({ "url": "about:blank", "hidden": true, "background": true })).await {
            // A browser with no page open refuses a hidden one.
            Err(Fault::Refused(_)) => {
                let out_of_sight =
                    json!({ "url": "about:blank", "newWindow": true, "background": true, "windowState": "minimized" });
                Errand::open(self, out_of_sight).await?
            }
            tab => tab?,
        };
        let options = json!({ "disableCache": true, "includeCredentials": false });
        let request = tab.call(
            "Network.loadNetworkResource",
            json!({ "frameId": tab.target, "url": address.as_str(), "options": options }),
        );
        let Ok(reply) = tokio::time::timeout(PROBE_TIMEOUT, request).await else {
            return Ok(Err(format!("no answer in {} s", PROBE_TIMEOUT.as_secs())));
        };
        let resource = reply?["resource"].take();
        Ok(match (resource["httpStatusCode"].as_u64(), resource["netErrorName"].as_str()) {
            // A gateway answers so when what is behind it does not.
            (Some(status @ 502..=504), _) => Err(format!("a gateway answered {status}")),
            // Without cookies a sign-in may redirect in circles, which only a live server does.
            (Some(100..), _) | (_, None | Some("net::ERR_TOO_MANY_REDIRECTS")) => Ok(()),
            (_, Some(error)) if super::is_about_a_password(error) => Ok(()),
            (_, Some(error)) => Err(error.to_owned()),
        })
    }

    /// Prints an HTML file at the page size that its own style gives. The browser must be a hidden, local one.
    pub async fn print_pdf(&self, html: &Path, pdf: &Path) -> Result<(), BrowserError> {
        let printed = tokio::time::timeout(PRINT_TIMEOUT, self.print(html, pdf)).await;
        Ok(printed.unwrap_or(Err(Fault::Hung(PRINT_TIMEOUT.as_secs())))?)
    }

    async fn print(&self, html: &Path, pdf: &Path) -> Result<(), Fault> {
        let on_disk = |error: std::io::Error| Fault::Refused(format!("{}: {error}", pdf.display()));
        let address = Url::from_file_path(std::path::absolute(html).map_err(on_disk)?);
        let address = address.map_err(|()| Fault::Refused(format!("{} has no address", html.display())))?;
        let tab = Errand::open(self, json!({ "url": "about:blank" })).await?;
        if let Some(error) = tab.call("Page.navigate", json!({ "url": address.as_str() })).await?["errorText"].as_str()
        {
            return Err(Fault::Refused(format!("{}: {error}", html.display())));
        }
        let loaded =
            "document.readyState === 'complete' || new Promise((done) => addEventListener('load', () => done(true)))";
        tab.call("Runtime.evaluate", json!({ "expression": loaded, "awaitPromise": true })).await?;

        let layout = json!({
            "printBackground": true, "preferCSSPageSize": true, "generateDocumentOutline": true,
            "transferMode": "ReturnAsStream",
        });
        let stream = tab.call("Page.printToPDF", layout).await?["stream"].take();
        let mut file = tokio::fs::File::create(pdf).await.map_err(on_disk)?;
        loop {
            let chunk = tab.call("IO.read", json!({ "handle": stream, "size": 1 << 20 })).await?;
            let data = chunk["data"].as_str().unwrap_or_default();
            let bytes = match chunk["base64Encoded"].as_bool() {
                Some(true) => {
                    base64::prelude::BASE64_STANDARD.decode(data).map_err(|error| Fault::Refused(error.to_string()))?
                }
                _ => data.into(),
            };
            file.write_all(&bytes).await.map_err(on_disk)?;
            if chunk["eof"] != false {
                return file.flush().await.map_err(on_disk);
            }
        }
    }
}
