//! What an open view knows of its workspace.

use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::blueprint::Suite;
use crate::supervisor::protocol::live::Live;
use crate::workspace::{Settings, Workspace};

/// Where settings are looked up before the workspace's `.env`.
pub type Environment = fn(&str) -> Option<String>;

/// A workspace's files, read again whenever they change.
#[derive(Clone)]
pub struct Files {
    pub workspace: Workspace,
    environment: Environment,
    latest: watch::Sender<Arc<Contents>>,
    /// Held while reading, so that an older reading never replaces a newer.
    reading: Arc<Mutex<()>>,
}

pub struct Contents {
    pub suite: Suite,
    /// The last that loaded.
    pub settings: Settings,
    /// Why nothing can run.
    pub problem: Option<String>,
}

impl Files {
    pub fn new(workspace: Workspace, settings: Settings, environment: Environment) -> Self {
        let latest = watch::Sender::new(Arc::new(Contents::load(&workspace, environment, settings)));
        Self { workspace, environment, latest, reading: Arc::default() }
    }

    pub fn now(&self) -> Arc<Contents> {
        Arc::clone(&self.latest.borrow())
    }

    pub fn subscribe(&self) -> watch::Receiver<Arc<Contents>> {
        self.latest.subscribe()
    }

    /// Reads every file, so it blocks.
    pub fn reload(&self) -> Arc<Contents> {
        let _turn = self.reading.lock();
        let contents = Arc::new(Contents::load(&self.workspace, self.environment, self.now().settings.clone()));
        self.latest.send_replace(Arc::clone(&contents));
        contents
    }

    /// Whether this setting comes from the program's environment, so that `.env` has no say in it.
    pub fn is_overridden(&self, key: &str) -> bool {
        (self.environment)(key).is_some()
    }

    pub(super) fn keep_watch(&self) {
        let (files, latest) = (self.clone(), self.latest.clone());
        self.workspace.watch(move || !latest.is_closed(), move || drop(files.reload()));
    }
}

impl Contents {
    fn load(workspace: &Workspace, environment: Environment, earlier: Settings) -> Self {
        let (settings, problem) = match Settings::load_with(workspace, &environment) {
            Ok(settings) => {
                let problem = settings.guarded_base_url().err();
                (settings, problem)
            }
            Err(problem) => (earlier, Some(problem)),
        };
        Self { suite: Suite::load(workspace), settings, problem: problem.map(|problem| problem.to_string()) }
    }
}

impl Live {
    /// The host that is being tested, or else the one that the next run would test.
    pub fn environment(&self, next: Option<&url::Url>) -> String {
        let started = self.run.started.as_ref().filter(|_| self.is_busy());
        let in_use = started.and_then(|run| run.environment.parse::<url::Url>().ok());
        let Some(address) = in_use.as_ref().or(next) else { return "no address yet".to_owned() };
        address[url::Position::BeforeHost..url::Position::AfterPort].to_owned()
    }
}
