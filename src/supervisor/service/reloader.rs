//! A supervisor for a view that stays open while its workspace is edited.
//!
//! A supervisor's settings are fixed. So when `.env` has changed, the next run that starts from idle gets a new
//! supervisor. The view sees one stream of events throughout.

use std::sync::Arc;

use tokio::sync::{mpsc, watch};

use super::files::{Contents, Files};
use super::readiness::ready_to_run;
use crate::journal::{self, Line};
use crate::reason::Reason;
use crate::supervisor::protocol::{Command, Ending, Event, Events, Handle, Switches};
use crate::supervisor::queue::dispatcher::{Options, start};
use crate::workspace::Settings;

pub(crate) type Commands = mpsc::UnboundedReceiver<Command>;

pub(crate) struct Reloader {
    pub handle: Handle,
    pub events: Events,
    pub files: Files,
}

impl Handle {
    /// Made before there is a workspace, so that a signal is heard from the start.
    pub(crate) fn channel() -> (Self, Commands) {
        let (sender, commands) = mpsc::unbounded_channel();
        (Self(sender), commands)
    }
}

impl Reloader {
    pub(crate) fn start(files: Files, handle: Handle, commands: Commands) -> Self {
        let (view, events) = mpsc::unbounded_channel();
        let (seen, contents) = (files.now().settings.clone(), files.subscribe());
        let (supervisor, heard) = start(files.workspace.clone(), seen.clone(), Options::default());
        let (wanted, in_force) = (seen.clone(), seen.clone());
        let relay = Relay {
            files: files.clone(),
            view,
            supervisor,
            heard,
            seen,
            wanted,
            in_force,
            busy: false,
            closing: false,
        };
        tokio::spawn(relay.run(commands, contents));
        files.keep_watch();
        Self { handle, events, files }
    }
}

struct Relay {
    files: Files,
    view: mpsc::UnboundedSender<Event>,
    supervisor: Handle,
    heard: Events,
    /// The file's settings, as last read.
    seen: Settings,
    /// The same, with the workers and switches that the person has set since.
    wanted: Settings,
    /// The file's settings when this supervisor started.
    in_force: Settings,
    busy: bool,
    closing: bool,
}

impl Relay {
    async fn run(mut self, mut commands: Commands, mut contents: watch::Receiver<Arc<Contents>>) {
        let mut has_view = true;
        loop {
            tokio::select! {
                biased;
                command = commands.recv(), if has_view => {
                    has_view = command.is_some();
                    self.obey(command.unwrap_or(Command::ShutDown)).await;
                }
                Ok(()) = contents.changed() => {
                    self.take_settings();
                    if self.busy {
                        self.supervisor.send(Command::TakeData(self.files.now().suite.entries.clone()));
                    }
                }
                event = self.heard.recv() => {
                    let fault = || Event::Ended(Ending::Broken("the run ended by a fault of this program".to_owned()));
                    if !self.pass_on(event.unwrap_or_else(fault)) {
                        return;
                    }
                }
            }
        }
    }

    /// Whether more will follow.
    fn pass_on(&mut self, event: Event) -> bool {
        match &event {
            Event::Journalled(line) => self.busy |= matches!(**line, Line::Event(journal::Event::ScenarioStarted(_))),
            Event::Queued { .. } => self.busy = true,
            Event::Drained => self.busy = false,
            Event::ShutdownBegan => self.closing = true,
            _ => {}
        }
        let goes_on = !matches!(event, Event::Ended(_));
        self.tell(event);
        goes_on
    }

    fn tell(&self, event: Event) {
        if self.view.send(event).is_err() {
            tracing::debug!("no view is listening");
        }
    }

    async fn obey(&mut self, command: Command) {
        match &command {
            Command::SetWorkers(workers) => self.wanted.workers = *workers,
            Command::SetSwitches(switches) => {
                Switches { assist: self.wanted.assist, slow: self.wanted.slow, hidden: self.wanted.headless } =
                    *switches;
            }
            Command::SetEnvironment(name) => return self.switch_environment(name.clone()).await,
            Command::ShutDown => self.closing = true,
            Command::Enqueue(_) if !self.busy && !self.closing => {
                if let Err(why) = self.get_ready().await {
                    return self.tell(Event::Refused(why.to_string()));
                }
                self.busy = true;
            }
            _ => {}
        }
        self.supervisor.send(command);
    }

    async fn switch_environment(&mut self, name: Option<String>) {
        if self.busy {
            return self
                .tell(Event::Noticed("The environment can be changed once nothing is running or queued.".to_owned()));
        }
        let files = self.files.clone();
        files.switch_to(name);
        if tokio::task::spawn_blocking(move || files.reload()).await.is_ok() {
            self.tell(Event::EnvironmentChanged);
        }
    }

    async fn get_ready(&mut self) -> Result<(), Reason> {
        // Read afresh: `.env` may have been saved a moment ago, and it says which environment is acted on.
        let files = self.files.clone();
        let contents = tokio::task::spawn_blocking(move || files.reload()).await.map_err(Reason::new)?;
        contents.problem.clone().map_or(Ok(()), Err)?;
        self.take_settings();
        let browser = ready_to_run(&self.files.workspace, &self.wanted).map_err(Reason::new)?;
        if self.needs_new_supervisor() {
            self.supervisor.send(Command::ShutDown);
            while self.heard.recv().await.is_some_and(|event| !matches!(event, Event::Ended(_))) {}
            (self.supervisor, self.heard) =
                start(self.files.workspace.clone(), self.wanted.clone(), Options::default());
            self.in_force = self.seen.clone();
        }
        self.tell(Event::BrowserChosen(browser));
        Ok(())
    }

    /// A value that changed in the file beats the person's earlier choice of it. Their other choices stay.
    fn take_settings(&mut self) {
        fn latest<T: PartialEq>(before: T, now: T, chosen: T) -> T {
            if before == now { chosen } else { now }
        }
        let now = self.files.now().settings.clone();
        let before = std::mem::replace(&mut self.seen, now.clone());
        if before == now {
            return;
        }
        self.wanted = Settings {
            workers: latest(before.workers, now.workers, self.wanted.workers),
            assist: latest(before.assist, now.assist, self.wanted.assist),
            headless: latest(before.headless, now.headless, self.wanted.headless),
            slow: self.wanted.slow,
            ..now
        };
        let Settings { workers, assist, slow, headless: hidden, .. } = self.wanted;
        self.supervisor.send(Command::SetWorkers(workers));
        self.supervisor.send(Command::SetSwitches(Switches { assist, slow, hidden }));
        if self.busy && self.needs_new_supervisor() {
            self.tell(Event::Noticed("The changes to .env apply once nothing is running or queued.".to_owned()));
        }
    }

    fn needs_new_supervisor(&self) -> bool {
        let Settings { workers, assist, headless, .. } = self.in_force;
        self.in_force != Settings { workers, assist, headless, ..self.seen.clone() }
    }
}
