//! What is done to a frame's window as a whole: navigating, photographing, raising, answering its boxes.

use base64::Engine;
use chromiumoxide::cdp::browser_protocol::page::{CaptureScreenshotParams, HandleJavaScriptDialogParams};
use serde_json::json;

use super::error::{Fault, Unreachable};
use super::frame::Frame;
use super::patience::patiently;
use super::state::{Dialog, Phase};

/// A PNG as the browser sent it, so that decoding can wait until the next step is under way.
#[derive(Clone, Debug)]
pub struct Picture {
    pub base64: String,
    /// The page's words that are not covered, while one of them may yet prove to be a secret.
    pub legible: String,
}

impl Picture {
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        base64::prelude::BASE64_STANDARD.decode(&self.base64).map_err(std::io::Error::other)
    }
}

impl Frame {
    fn window_session(&self) -> Result<String, Fault> {
        self.context.with_state(|state| match (&state.lost, state.tab(&self.tab)) {
            (Some(why), _) => Err(why.clone()),
            (None, tab) => tab.map(|tab| tab.session.clone()).ok_or(Fault::Gone),
        })
    }

    /// Returns once the server has answered, however long that takes, with the browser's error if any.
    pub async fn navigate(&self, url: &str) -> Result<Option<Unreachable>, Fault> {
        self.context.with_state(|state| state.traffic.page_opens());
        let reply = self.context.0.link.call(Some(&self.window_session()?), "Page.navigate", json!({ "url": url }));
        let reply = self.leaving(reply).await?;
        Ok(reply["errorText"].as_str().filter(|_| reply["isDownload"] != true).map(Unreachable::named))
    }

    pub async fn reload(&self) -> Result<(), Fault> {
        let session = self.window_session()?;
        self.context.with_state(|state| state.frames.get_mut(&self.tab).map(|frame| frame.phase = Phase::Fetching));
        self.context.with_state(|state| state.traffic.page_opens());
        self.context.0.link.post(Some(&session), "Page.reload", json!({}));
        let answered = || (self.top().phase() != Phase::Fetching || self.context.lost().is_some()).then_some(Ok(()));
        self.leaving(self.context.until(answered)).await
    }

    /// The step itself asks to leave the page, which answers the page's "leave?".
    async fn leaving<T>(&self, navigation: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
        tokio::pin!(navigation);
        loop {
            tokio::select! {
                done = &mut navigation => return done,
                dialog = self.context.until(|| self.dialog()) => match dialog.kind.as_str() {
                    "beforeunload" => self.answer_dialog(true).await?,
                    _ => return Err(Fault::Dialog(dialog.message)),
                },
            }
        }
    }

    /// Gives up a navigation that its server does not answer.
    pub fn stop_loading(&self) {
        if let Ok(session) = self.window_session() {
            self.context.0.link.post(Some(&session), "Page.stopLoading", json!({}));
        }
    }

    /// The status that the window's document came with, or why none came.
    pub fn answer(&self) -> Result<u64, Unreachable> {
        let answer = self.top().read(|frame| frame.net_error.clone().map_or(Ok(frame.status), Err));
        answer.unwrap_or(Ok(0))
    }

    /// Of this frame's own document, or 0.
    pub fn status(&self) -> u64 {
        self.read(|frame| frame.status).unwrap_or_default()
    }

    /// Whether the window has no page for want of a password. A visible browser then shows its own box for one.
    pub fn wants_password(&self) -> bool {
        let wants = self.top().read(|frame| match frame.net_error {
            Some(Unreachable::Password(_)) => true,
            Some(Unreachable::ErrorStatus) => matches!(frame.status, 401 | 407),
            _ => false,
        });
        wants == Some(true)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.context.with_state(|state| state.tab(&self.tab)?.dialog.clone())
    }

    pub async fn answer_dialog(&self, accept: bool) -> Result<(), Fault> {
        let answer =
            HandleJavaScriptDialogParams { accept, prompt_text: self.dialog().map(|dialog| dialog.default_answer) };
        let session = self.window_session()?;
        // Cleared first: the page may open its next box before the reply comes.
        self.context.with_state(|state| {
            state.tabs.iter_mut().filter(|tab| tab.id == self.tab).for_each(|tab| tab.dialog = None)
        });
        patiently(self.context.0.link.command(Some(&session), &answer)).await.map(drop)
    }

    /// Asks at once.
    pub fn photograph(&self) -> impl Future<Output = Result<Picture, Fault>> + Send + use<> {
        let params = CaptureScreenshotParams::builder().optimize_for_speed(true).build();
        let reply = self.top().send(CaptureScreenshotParams::IDENTIFIER, json!(params));
        async {
            match reply.await?["data"].take() {
                serde_json::Value::String(base64) => Ok(Picture { base64, legible: String::new() }),
                _ => Err(Fault::Refused("it sent no picture".into())),
            }
        }
    }

    /// Raises the window and gives it the keyboard.
    pub async fn raise(&self) -> Result<(), Fault> {
        let window = self.context.call("Browser.getWindowForTarget", json!({ "targetId": self.tab })).await?;
        if window["bounds"]["windowState"] == "minimized" {
            let restored = json!({ "windowId": window["windowId"], "bounds": { "windowState": "normal" } });
            self.context.call("Browser.setWindowBounds", restored).await?;
        }
        patiently(self.context.0.link.call(Some(&self.window_session()?), "Page.bringToFront", json!({})))
            .await
            .map(drop)
    }

    pub async fn close_window(&self) -> Result<(), Fault> {
        // Any other fault means that it has closed itself first.
        if let Err(fault @ (Fault::Lost(_) | Fault::WindowClosed)) =
            self.context.call("Target.closeTarget", json!({ "targetId": self.tab })).await
        {
            return Err(fault);
        }
        patiently(self.context.until(|| (!self.top().exists() || self.context.lost().is_some()).then_some(Ok(()))))
            .await
    }
}
