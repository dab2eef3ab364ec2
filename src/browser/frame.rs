//! One frame of a window, of any origin: running our scripts in it, and what is known of its loading.

use serde_json::{Value, json};

use super::context::{Context, Message};
use super::error::Fault;
use super::patience::PATIENCE;
use super::state::{FrameState, Phase, World};
use super::world::WORLD;

/// What a call evaluates to in a world that lacks some of our scripts.
const UNPREPARED: &str = "clockwork: unprepared";

#[derive(Clone)]
pub struct Frame {
    pub(super) context: Context,
    pub(super) tab: String,
    pub id: String,
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Context {
    /// The top frame of each window: the main one, then pop-ups in the order that they opened.
    pub fn windows(&self) -> Vec<Frame> {
        self.with_state(|state| state.tabs.iter().map(|tab| Frame::new(self, &tab.id, &tab.id)).collect())
    }

    /// Every frame of every window.
    pub fn frames(&self) -> Vec<Frame> {
        self.with_state(|state| state.frames.iter().map(|(id, frame)| Frame::new(self, &frame.tab, id)).collect())
    }

    /// Where the pointer rests.
    pub fn pointer(&self) -> Option<(Frame, super::Point)> {
        let (id, point) = self.with_state(|state| state.pointer.clone())?;
        Some((self.frames().into_iter().find(|frame| frame.id == id)?, point))
    }

    pub fn sender_of(&self, message: &Message) -> Frame {
        Frame::new(self, &message.tab, &message.frame)
    }
}

impl Frame {
    pub(super) fn new(context: &Context, tab: &str, id: &str) -> Self {
        Self { context: context.clone(), tab: tab.to_owned(), id: id.to_owned() }
    }

    pub(super) fn read<T>(&self, read: impl FnOnce(&FrameState) -> T) -> Option<T> {
        self.context.with_state(|state| state.frames.get(&self.id).map(read))
    }

    pub(super) fn sibling(&self, id: &str) -> Self {
        Self::new(&self.context, &self.tab, id)
    }

    pub fn exists(&self) -> bool {
        self.read(|_| ()).is_some()
    }

    pub fn url(&self) -> String {
        self.read(|frame| frame.url.clone()).unwrap_or_default()
    }

    pub fn phase(&self) -> Phase {
        self.read(FrameState::phase).unwrap_or(Phase::Loaded)
    }

    /// The top frame of its window.
    pub fn top(&self) -> Self {
        self.sibling(&self.tab)
    }

    pub fn parent(&self) -> Option<Self> {
        self.read(|frame| frame.parent.clone()).flatten().map(|parent| self.sibling(&parent))
    }

    pub fn children(&self) -> Vec<Self> {
        self.context.with_state(|state| state.children(&self.id)).iter().map(|child| self.sibling(child)).collect()
    }

    /// Itself and every frame inside it, shown or not.
    pub fn with_descendants(&self) -> Vec<Self> {
        std::iter::once(self.clone()).chain(self.children().iter().flat_map(Self::with_descendants)).collect()
    }

    /// Whether it has a session of its own, whose input is in its coordinates.
    pub fn takes_input(&self) -> bool {
        let session = self.read(|frame| frame.session.clone());
        self.parent().is_none_or(|parent| parent.read(|frame| frame.session.clone()) != session)
    }

    /// Sends at once. The answer is given up when a box freezes the page, the window goes, or the page hangs.
    pub(super) fn send(
        &self,
        method: &str,
        params: Value,
    ) -> impl Future<Output = Result<Value, Fault>> + Send + use<> {
        let frame = self.clone();
        let session = self.read(|frame| frame.session.clone()).ok_or(Fault::Gone);
        let reply = match self.obstacle() {
            Some(obstacle) => Err(obstacle),
            None => session.map(|session| self.context.0.link.call(Some(&session), method, params)),
        };
        async move {
            tokio::select! {
                biased;
                reply = reply? => reply.map_err(|fault| frame.context.lost().unwrap_or(fault)),
                obstacle = frame.context.until(|| frame.obstacle()) => Err(obstacle),
                // A page that waits for its server holds back its answers too, and is no hung page.
                () = tokio::time::sleep(PATIENCE) => match frame.top().phase() {
                    Phase::Fetching => Err(Fault::Gone),
                    _ => Err(Fault::Hung(PATIENCE.as_secs())),
                },
            }
        }
    }

    fn obstacle(&self) -> Option<Fault> {
        self.context.with_state(|state| state.obstacle(&self.tab))
    }

    async fn world(&self) -> Result<World, Fault> {
        let known = || self.read(|frame| frame.world.clone()).flatten();
        if known().is_none() {
            let created =
                self.send("Page.createIsolatedWorld", json!({ "frameId": self.id, "worldName": WORLD })).await;
            created.map_err(|fault| if matches!(fault, Fault::Refused(_)) { Fault::Gone } else { fault })?;
        }
        known().ok_or(Fault::Gone)
    }

    /// Evaluates in our isolated world, awaiting a promise. The value must be plain data.
    pub async fn evaluate(&self, expression: &str) -> Result<Value, Fault> {
        let count = self.context.with_state(|state| state.scripts.len());
        let guarded = format!("globalThis.scriptsRun >= {count} ? ({expression}) : '{UNPREPARED}'");
        let value = self.run(&guarded, true).await?["value"].take();
        if value != UNPREPARED {
            return Ok(value);
        }
        // Scripts for new documents miss those that were there first, and some pop-ups.
        let run = self.run("globalThis.scriptsRun ?? 0", true).await?["value"].as_u64().unwrap_or_default();
        let missing: Vec<_> =
            self.context.with_state(|state| state.scripts.iter().skip(run as usize).cloned().collect());
        for script in missing {
            // If another call got there first, declaring things twice throws, and changes nothing.
            match self.run(&script, false).await {
                Ok(_) | Err(Fault::Refused(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        let value = self.run(&guarded, true).await?["value"].take();
        if value == UNPREPARED { Err(Fault::Gone) } else { Ok(value) }
    }

    async fn run(&self, expression: &str, by_value: bool) -> Result<Value, Fault> {
        let world = self.world().await?;
        let params = json!({
            "expression": expression, "uniqueContextId": world.unique_id, "returnByValue": by_value, "awaitPromise": true,
        });
        result_of(self.send("Runtime.evaluate", params).await?)
    }

    /// The protocol's id for the object that an expression gives.
    pub(super) async fn object(&self, expression: &str) -> Result<Value, Fault> {
        Some(self.run(expression, false).await?["objectId"].take()).filter(Value::is_string).ok_or(Fault::Gone)
    }

    /// Calls `function`, in our world, with a node that only the protocol can name as its `this`.
    pub(super) async fn call_on_node(&self, node: &Value, function: &str) -> Result<Value, Fault> {
        let world = self.world().await?;
        let resolved =
            self.send("DOM.resolveNode", json!({ "backendNodeId": node, "executionContextId": world.number }));
        let object = resolved.await?["object"]["objectId"].take();
        let params = json!({ "objectId": object, "functionDeclaration": function, "returnByValue": true });
        Ok(result_of(self.send("Runtime.callFunctionOn", params).await?)?["value"].take())
    }

    /// Calls `function` on the element that holds `child`, which a script cannot tell for a cross-site frame.
    pub async fn call_on_owner(&self, child: &Self, function: &str) -> Result<Value, Fault> {
        let owner = self.send("DOM.getFrameOwner", json!({ "frameId": child.id })).await?;
        self.call_on_node(&owner["backendNodeId"], function).await
    }

    /// Calls `function` on each closed shadow root of its document. This copies the whole document, so it is slow.
    pub async fn call_on_closed_roots(&self, function: &str) -> Result<(), Fault> {
        let params = json!({ "objectId": self.object("document").await?, "depth": -1, "pierce": true });
        let described = self.send("DOM.describeNode", params).await?;
        let mut nodes = vec![&described["node"]];
        while let Some(node) = nodes.pop() {
            if node["shadowRootType"] == "closed" {
                self.call_on_node(&node["backendNodeId"], function).await?;
            }
            nodes.extend(["children", "shadowRoots"].iter().filter_map(|key| node[key].as_array()).flatten());
        }
        Ok(())
    }

    /// The browser's own accessible name for the element that an expression gives.
    pub async fn accessible_name(&self, expression: &str) -> Result<String, Fault> {
        let params = json!({ "objectId": self.object(expression).await?, "fetchRelatives": false });
        let tree = self.send("Accessibility.getPartialAXTree", params).await?;
        Ok(tree["nodes"][0]["name"]["value"].as_str().unwrap_or_default().to_owned())
    }
}

fn result_of(mut reply: Value) -> Result<Value, Fault> {
    match reply.get("exceptionDetails") {
        Some(details) => {
            let thrown = details["exception"]["description"].as_str().or(details["text"].as_str());
            Err(Fault::Refused(thrown.unwrap_or("a script failed").to_owned()))
        }
        None => Ok(reply["result"].take()),
    }
}
