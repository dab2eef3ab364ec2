//! What is known of one browser context: its windows, frames, boxes and downloads.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::error::{Fault, Unreachable};
use super::exchanges::Exchanges;
use super::gate::Gate;
use super::traffic::Traffic;
use super::web_sockets::WebSockets;
use crate::journal::FailedRequest;

/// A page can ask for a navigation that never begins.
const LONGEST_REQUESTED: Duration = Duration::from_secs(1);
use super::Point;
const MOST_DIAGNOSTICS: usize = 20;

#[derive(Default)]
pub(super) struct State {
    /// The main window first, then pop-ups in the order that they opened. Covers are not among them.
    pub tabs: Vec<Tab>,
    /// A window's top frame has the window's id.
    pub frames: HashMap<String, FrameState>,
    /// The frame at the root of each session.
    pub sessions: HashMap<String, String>,
    pub workers: HashMap<String, Worker>,
    /// The worker of each session that is a worker's.
    pub worker_sessions: HashMap<String, String>,
    pub traffic: Traffic,
    pub sockets: WebSockets,
    /// The frame or the worker of each open WebSocket and event stream.
    pub streams: HashMap<String, String>,
    pub exchanges: Exchanges,
    pub last_words: Vec<String>,
    pub gate: Gate,
    pub downloads: Vec<Download>,
    /// How many files links have asked for that have not begun to come.
    pub files_asked: usize,
    /// The character sets that answers have declared since the action began, by address.
    pub charsets: HashMap<String, String>,
    pub chooser: Option<Chooser>,
    /// The frame that was last told where the pointer is, and that place.
    pub pointer: Option<(String, Point)>,
    pub diagnostics: Diagnostics,
    pub answers: Vec<bool>,
    /// For the isolated world of every document, in order.
    pub scripts: Vec<String>,
    /// A cover is about to be attached, and is no tab of the scenario's.
    pub expecting_cover: bool,
    pub lost: Option<Fault>,
}

pub(super) struct Tab {
    pub id: String,
    pub session: String,
    pub dialog: Option<Dialog>,
}

pub(super) struct Worker {
    /// Absent for a shared worker or a service worker, which serves every window.
    pub tab: Option<String>,
    pub is_service: bool,
}

pub(super) struct FrameState {
    pub tab: String,
    pub parent: Option<String>,
    pub session: String,
    pub url: String,
    pub is_pdf: bool,
    pub world: Option<World>,
    pub phase: Phase,
    /// Of the answer that its document came in.
    pub status: u64,
    /// Why its last navigation got no answer.
    pub net_error: Option<Unreachable>,
}

impl FrameState {
    pub(crate) fn new(tab: &str, parent: Option<&str>, session: &str) -> Self {
        Self {
            tab: tab.to_owned(),
            parent: parent.map(str::to_owned),
            session: session.to_owned(),
            url: String::new(),
            is_pdf: false,
            world: None,
            phase: Phase::Loaded,
            status: 0,
            net_error: None,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.phase {
            Phase::Requested(at) if at.elapsed() > LONGEST_REQUESTED => Phase::Loaded,
            phase => phase,
        }
    }
}

/// Our isolated world in one document. Numbers are reused by a new process; the unique id is not.
#[derive(Clone)]
pub(super) struct World {
    pub number: u64,
    pub unique_id: String,
}

/// How far a frame is in loading a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Requested(Instant),
    Fetching,
    Parsing,
    /// Parsed since then, with pictures and frames still to come.
    Finishing(Instant),
    Loaded,
}

/// An alert, confirm, prompt or "leave this page?" box.
#[derive(Clone, Debug)]
pub struct Dialog {
    pub kind: String,
    pub message: String,
    /// Of the page or the frame that opened it.
    pub url: String,
    pub(super) default_answer: String,
}

impl Dialog {
    /// Whether the button with this label accepts the box. Absent if it has no such button.
    pub fn is_accepted_by(&self, label: &str) -> Option<bool> {
        match (label.trim().to_lowercase().as_str(), self.kind.as_str()) {
            ("ok", _) | ("leave" | "reload", "beforeunload") => Some(true),
            ("cancel", _) | ("stay", "beforeunload") => Some(false),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Download {
    pub(super) id: String,
    /// As the application named it.
    pub name: String,
    /// Whether it arrived whole, once it has ended.
    pub completed: Option<bool>,
    /// As its answer declared it, where the browser told of that answer.
    pub charset: Option<String>,
}

/// A file chooser that a page tried to open.
#[derive(Clone, Debug)]
pub(super) struct Chooser {
    pub frame: String,
    pub node: u64,
}

/// What went wrong out of sight since it was last asked for.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    pub console_errors: Vec<String>,
    pub failed_requests: Vec<FailedRequest>,
}

impl Diagnostics {
    pub(super) fn logged(&mut self, text: &str) {
        if self.console_errors.len() < MOST_DIAGNOSTICS {
            self.console_errors.push(text.lines().next().unwrap_or_default().chars().take(300).collect());
        }
    }

    pub(super) fn failed(&mut self, method: &str, url: &str, problem: String) {
        if self.failed_requests.len() < MOST_DIAGNOSTICS && !url.ends_with("/favicon.ico") {
            self.failed_requests.push(FailedRequest { method: method.to_owned(), url: url.to_owned(), problem });
        }
    }
}

impl State {
    pub(crate) fn tab(&self, id: &str) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.id == id)
    }

    /// Why this window cannot answer a call now, if it cannot.
    pub(crate) fn obstacle(&self, tab: &str) -> Option<Fault> {
        if let Some(why) = &self.lost {
            return Some(why.clone());
        }
        match self.tab(tab) {
            Some(tab) => tab.dialog.as_ref().map(|dialog| Fault::Dialog(dialog.message.clone())),
            None => Some(Fault::Gone),
        }
    }

    pub(crate) fn children(&self, parent: &str) -> Vec<String> {
        let children = self.frames.iter().filter(|(_, frame)| frame.parent.as_deref() == Some(parent));
        children.map(|(id, _)| id.clone()).collect()
    }

    pub(crate) fn remove_children(&mut self, parent: &str) {
        for child in self.children(parent) {
            self.remove_frame(&child);
        }
    }

    pub(crate) fn remove_frame(&mut self, id: &str) {
        self.remove_children(id);
        self.frames.remove(id);
        self.forget_traffic(id);
    }

    /// Of a document or a worker that is gone.
    pub(crate) fn forget_traffic(&mut self, source: &str) {
        self.traffic.forget(source).iter().for_each(|request| self.exchanges.abandoned(request));
        self.sockets.forget(source);
        self.streams.retain(|_, own| own != source);
    }

    /// Of a frame or a worker. Absent for a worker that serves every window.
    pub(crate) fn window_of(&self, source: &str) -> Option<&str> {
        match self.frames.get(source) {
            Some(frame) => Some(&frame.tab),
            None => self.workers.get(source)?.tab.as_deref(),
        }
    }

    /// Whether a frame or a worker works for this window.
    pub(crate) fn serves(&self, source: &str, tab: &str) -> bool {
        self.window_of(source).map_or(self.workers.contains_key(source), |own| own == tab)
    }
}
