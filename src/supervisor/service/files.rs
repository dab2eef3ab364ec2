//! What an open view knows of its workspace.

use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::blueprint::Suite;
use crate::browser::locked;
use crate::supervisor::protocol::live::Live;
use crate::workspace::{Settings, Workspace};

/// Where settings are looked up before the workspace's `.env`.
pub(crate) type Environment = fn(&str) -> Option<String>;

/// A workspace's files, read again whenever they change.
#[derive(Clone)]
pub(crate) struct Files {
    pub workspace: Workspace,
    environment: Environment,
    latest: watch::Sender<Arc<Contents>>,
    /// The environment that the person has switched to. Held while reading, so that an older reading never replaces a newer.
    switched_to: Arc<Mutex<Option<String>>>,
}

pub(crate) struct Contents {
    pub suite: Suite,
    /// The last that loaded.
    pub settings: Settings,
    /// Those that can be switched to.
    pub environments: Vec<String>,
    /// Why nothing can run.
    pub problem: Option<String>,
}

impl Files {
    pub(crate) fn new(workspace: Workspace, settings: Settings, environment: Environment) -> Self {
        let latest = watch::Sender::new(Arc::new(Contents::load(&workspace, environment, settings)));
        Self { workspace, environment, latest, switched_to: Arc::default() }
    }

    pub(crate) fn now(&self) -> Arc<Contents> {
        Arc::clone(&self.latest.borrow())
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Arc<Contents>> {
        self.latest.subscribe()
    }

    /// Reads every file, so it blocks.
    pub(crate) fn reload(&self) -> Arc<Contents> {
        let switched_to = locked(&self.switched_to);
        let workspace = self.workspace.clone().in_environment(switched_to.clone());
        let contents = Arc::new(Contents::load(&workspace, self.environment, self.now().settings.clone()));
        self.latest.send_replace(Arc::clone(&contents));
        contents
    }

    /// Takes effect at the next reading.
    pub(super) fn switch_to(&self, environment: Option<String>) {
        *locked(&self.switched_to) = Some(environment.unwrap_or_default());
    }

    /// Whether this setting comes from the program's environment, so that `.env` has no say in it.
    pub(crate) fn is_overridden(&self, key: &str) -> bool {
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
        Self {
            suite: Suite::load(workspace, &settings),
            environments: workspace.environments(),
            settings,
            problem: problem.map(|problem| problem.to_string()),
        }
    }
}

impl Live {
    /// The host that is being tested, or else the one that the next run would test.
    pub(crate) fn environment(&self, next: Option<&url::Url>) -> String {
        let started = self.run.started.as_ref().filter(|_| self.is_busy());
        let in_use = started.and_then(|run| run.environment.parse::<url::Url>().ok());
        let Some(address) = in_use.as_ref().or(next) else { return "no address yet".to_owned() };
        address[url::Position::BeforeHost..url::Position::AfterPort].to_owned()
    }
}
