//! Does what `update` asks for.

use std::path::PathBuf;

use tokio::sync::mpsc;

use super::terminal::Screen;
use super::update::{Effect, Msg};
use super::{changes, disk, keys};
use crate::journal::journals_in;
use crate::oracle::Oracle;
use crate::report;
use crate::supervisor::workbench::Workbench;
use crate::supervisor::{Files, Handle, ready_to_run};
use crate::workspace::{Settings, desktop};

type Task = Box<dyn FnOnce() -> Option<Msg> + Send>;

pub(crate) struct Effects {
    supervisor: Handle,
    pub files: Files,
    /// Slow work. It is done in order, so that one report is never written twice at once.
    tasks: mpsc::UnboundedSender<Task>,
    /// What came of the tasks.
    pub news: mpsc::UnboundedReceiver<Msg>,
}

impl Effects {
    pub(crate) fn new(supervisor: Handle, files: Files) -> Self {
        let (tasks, mut waiting) = mpsc::unbounded_channel::<Task>();
        let (done, news) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            while let Some(task) = waiting.blocking_recv() {
                if let Some(msg) = task() {
                    drop(done.send(msg));
                }
            }
        });
        Self { supervisor, files, tasks, news }
    }

    /// A file is opened or saved before the next key is read, or that key would go to the wrong place.
    pub(crate) async fn perform(&self, effect: Effect, screen: &mut Screen) -> Option<Msg> {
        let files = &self.files;
        match effect {
            Effect::Send(command) => self.supervisor.send(command),
            Effect::OpenWorkbench(name) => {
                return self.workbench(&name, screen).await.err().map(|why| Msg::Failed(why.to_string()));
            }
            Effect::Ring => screen.ring(),
            Effect::OpenFile { kind, path, line } => return Some(disk::open(&files.workspace, kind, path, line)),
            Effect::OpenProfileOf(scenario) => return Some(disk::open_profile(files, &scenario)),
            Effect::SaveFile { file, text, overruled } => return Some(disk::save(files, &file, &text, overruled)),
            Effect::ShareRepair(changes) => return Some(disk::share_repair(files, changes)),
            Effect::WriteReports(journal) => {
                self.later(move || report::write_after_run(&journal).err().map(not_written))
            }
            Effect::Compare => {
                let files = files.clone();
                self.later(move || Some(changes::compare(&files, 0)));
            }
            Effect::MarkKnown { change, at } => {
                let files = files.clone();
                self.later(move || Some(changes::mark_known(&files, &change, at)));
            }
            Effect::OpenPage(page) => self.later(move || Some(changes::open_page(&page))),
            Effect::OpenReport(journal) => {
                let reports = files.now().settings.reports_dir.clone();
                self.later(move || Some(open_report(journal.or_else(|| journals_in(&reports).pop()))));
            }
        }
        None
    }

    async fn workbench(&self, name: &str, screen: &mut Screen) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let (workspace, settings) = (self.files.workspace.clone(), self.files.now().settings.clone());
        ready_to_run(&workspace, &settings)?;
        let oracle = Oracle::load(workspace.root())?;
        let mut bench = Workbench::open(workspace, Settings { headless: false, ..settings }, oracle, name, None)?;
        let shown = super::workbench::show(screen, &mut bench).await;
        bench.close().await.map_or_else(|| Ok(shown?), |problem| Err(problem.into()))
    }

    /// Waits for the tasks, so that no report is left half written.
    pub(crate) async fn finish(self) {
        let Self { tasks, mut news, .. } = self;
        drop(tasks);
        while news.recv().await.is_some() {}
    }

    fn later(&self, task: impl FnOnce() -> Option<Msg> + Send + 'static) {
        if self.tasks.send(Box::new(task)).is_err() {
            tracing::error!("the thread that writes reports has ended");
        }
    }
}

fn open_report(journal: Option<PathBuf>) -> Msg {
    let Some(journal) = journal else {
        return Msg::Succeeded(format!(
            "There is no report yet. Press {} to run all.",
            keys::name(keys::Action::RunAll)
        ));
    };
    let written = match report::write_after_run(&journal) {
        Ok(written) => written,
        Err(why) => return not_written(why),
    };
    let summary = written.iter().find(|path| path.extension().is_some_and(|end| end == "html")).unwrap_or(&journal);
    match desktop::open(&summary.to_string_lossy()) {
        Ok(()) => Msg::Succeeded(format!("Opened {}", summary.display())),
        Err(why) => Msg::Failed(format!("The report did not open by itself ({why}). It is {}", summary.display())),
    }
}

fn not_written(why: impl std::fmt::Display) -> Msg {
    Msg::Failed(format!("The reports were not written: {why}"))
}
