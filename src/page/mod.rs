//! Labels and controls: find, wait, act, read. The scripts that do so in the page are in `engine/`.

pub(crate) mod bridge;
mod control;
#[cfg(feature = "corpus")]
mod corpus;
mod cover;
mod errors;
mod find;
mod frames;
mod keyboard;
mod landing;
mod lists;
mod look;
mod miss;
mod notices;
mod outgoing;
mod picture;
mod reading;
mod screen;
mod secrets;
mod settle;
mod sign_in;
mod stop;
mod sweeping;
mod tables;
mod timer;
mod tooltips;
mod travel;
mod unanswered;
mod values;
mod watching;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};

use url::Url;

pub(crate) use crate::browser::Picture;
pub use crate::browser::Showing;
use crate::browser::{Browser, Context, ContextOptions, Diagnostics, Fault, Frame, Seeding, StorageState, locked};
use crate::oracle::Oracle;
use crate::screen::Screen;
use crate::screen::find::MenuPath;
pub use crate::screen::find::{Query, Want};
pub(crate) use crate::screen::messages::judging::{Judged, Quote, Verdict, pattern_of};
pub(crate) use crate::screen::snapshot::Kind;
use crate::screen::snapshot::{ElementId, Sought};
use crate::screen::table::Counted;
use crate::screen::text::Typed;
use crate::workspace::Settings;
use crate::workspace::secret::Secrets;
use bridge::scripts;
pub(crate) use bridge::{Aim, Handle, unless_gone};
pub(crate) use control::{Aimed, Control};
pub(crate) use errors::{Acted, Answer};
pub(crate) use find::{FoundAhead, Search};
pub(crate) use landing::require_test_site;
pub(crate) use look::{Seen, Switch};
pub(crate) use miss::nearness;
pub(crate) use reading::{Entry, Unconfirmed};
pub use settle::Cause;
pub use sign_in::Moment;
pub(crate) use sign_in::{PASSWORD_BOX, SignIn};
pub use stop::Stop;
pub(crate) use stop::quoted;
pub(crate) use tables::may_be_total;
pub use timer::WaitTimer;
pub(crate) use timer::{Rest, in_words, keep_looking};
pub(crate) use values::{Comparison, Reading};

pub struct PageOptions {
    pub settings: Arc<Settings>,
    pub oracle: Arc<Oracle>,
    pub base_url: Url,
    pub session: Option<Arc<StorageState>>,
    /// What the cover says until it is given a caption.
    pub title: String,
    pub showing: Showing,
}

/// One scenario's windows, and which of them its steps are in.
#[derive(Clone)]
pub struct Page {
    pub context: Context,
    pub settings: Arc<Settings>,
    pub oracle: Arc<Oracle>,
    pub base_url: Url,
    memory: Arc<Mutex<Memory>>,
}

#[derive(Default)]
struct Memory {
    /// The pop-up that the steps were sent to. It may have closed itself since.
    popup: Option<Frame>,
    followed: HashSet<String>,
    seeding: Option<Seeding>,
    /// Frames whose loading has outlasted the wait for it.
    endless_frames: HashSet<String>,
    heard: errors::Heard,
    has_typed_secret: bool,
    /// The address of a page that looks like a sign-in, and that a person has said is none.
    no_sign_in_at: Option<String>,
    /// Counts the steps that have begun. Each handle belongs to one.
    step: u32,
    /// The field whose list this step has opened.
    open_list: Option<Handle>,
    /// No secret is among them.
    typed: Vec<Typed>,
    unconfirmed: Option<Unconfirmed>,
    secrets: Secrets,
    /// What this step has read under a column whose name marks a secret.
    secret_cells: Vec<String>,
    /// The row that was last chosen by its position, with its document.
    counted: Option<(String, Counted)>,
    /// The latest menu path, in each document that it has gone through.
    paths: HashMap<String, MenuPath>,
    /// By their frames' ids.
    captures: HashMap<String, Arc<watching::Capture>>,
    /// The latest picture.
    shot: Option<Arc<picture::Shot>>,
    first_values: HashMap<String, screen::FirstValues>,
    choosing: lists::Choosing,
    /// Those that this step has brought up, each with its document and its icon.
    tooltips: Vec<(String, ElementId, String)>,
    /// What the next step will look for.
    upcoming: Sought,
    /// The capture in which a row has just been chosen, which serves the one look that follows.
    just_read: Option<(Frame, Screen)>,
}

impl Page {
    /// A blank page in a context of its own.
    pub async fn open(browser: &Browser, options: PageOptions) -> Result<Self, Fault> {
        let PageOptions { settings, oracle, base_url, session, title, showing } = options;
        let (script, main_world_script) = (scripts::engine(&oracle), scripts::HOOK.to_owned());
        let background_requests = oracle.background_requests();
        let options = ContextOptions { script, main_world_script, showing, background_requests };
        let context = Context::open(browser, options).await?;
        context.allow_local_network(&base_url);
        let page = Self { context, settings, oracle, base_url, memory: Arc::default() };
        if let Err(fault) = page.prepare(session.as_deref(), (showing != Showing::InView).then_some(&title)).await {
            page.close().await;
            return Err(fault);
        }
        Ok(page)
    }

    async fn prepare(&self, session: Option<&StorageState>, cover: Option<&String>) -> Result<(), Fault> {
        if let Some(session) = session {
            self.adopt(session).await?;
        }
        for selector in &self.oracle.added_selectors {
            if !bridge::are_selectors(selector).in_frame(&self.window()?).await? {
                return Err(Fault::Refused(format!("`{selector}` in oracle.yaml is not one CSS selector")));
            }
        }
        match cover {
            Some(title) => self.cover(title, None).await,
            None => Ok(()),
        }
    }

    /// The next address that is opened has this sign-in.
    pub async fn adopt(&self, session: &StorageState) -> Result<(), Fault> {
        let seeding = self.context.restore(session).await?;
        self.memory().seeding = seeding;
        Ok(())
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        locked(&self.memory)
    }

    /// The top frame of the window that the steps are in.
    pub fn window(&self) -> Result<Frame, Fault> {
        if let Some(why) = self.context.lost() {
            return Err(why);
        }
        let popup = self.memory().popup.clone();
        popup.filter(Frame::exists).or_else(|| self.context.windows().into_iter().next()).ok_or(Fault::Gone)
    }

    pub fn is_in_popup(&self) -> bool {
        self.memory().popup.clone().is_some_and(|popup| popup.exists())
    }

    pub fn url(&self) -> String {
        self.window().map(|window| window.url()).unwrap_or_default()
    }

    /// Without its query once a password has been typed, since a form may put it there.
    pub fn url_to_keep(&self) -> String {
        let url = self.url();
        if self.memory().has_typed_secret { travel::without_query(&url).to_owned() } else { url }
    }

    /// Takes in what has been taught, in any window, since this page was opened.
    pub fn learn(&self) {
        for (number, (lesson, selector)) in self.oracle.taught().iter().enumerate() {
            self.context.install(&scripts::lesson(number, *lesson, selector));
        }
    }

    pub fn begin_step(&self) {
        self.learn();
        self.guard_requests();
        let mut memory = self.memory();
        memory.secret_cells.clear();
        memory.tooltips.clear();
        memory.choosing = lists::Choosing::default();
        (memory.step, memory.open_list, memory.just_read) = (memory.step + 1, None, None);
    }

    pub fn note_list_opened(&self, field: &Control) {
        self.memory().open_list = Some(field.handle.clone());
    }

    pub fn open_list(&self) -> Option<Handle> {
        self.memory().open_list.clone()
    }

    pub fn note_secret_typed(&self) {
        self.memory().has_typed_secret = true;
    }

    pub fn lost(&self) -> Option<Stop> {
        self.context.lost().map(Stop::from)
    }

    pub async fn session(&self) -> Result<StorageState, Fault> {
        self.context.storage_state().await
    }

    pub fn take_diagnostics(&self) -> Diagnostics {
        self.context.take_diagnostics()
    }

    pub async fn raise(&self) -> Result<(), Fault> {
        self.window()?.raise().await
    }

    pub async fn close(&self) {
        self.context.close().await;
    }
}
