//! What the person does in a window of the application, at the page's request: signing in, and recording a test.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use super::{Site, address};
use crate::reason::Reason;
use crate::supervisor::Files;
use crate::workspace::SessionMode;

/// As much as a main thread has, which is where this work runs when a command asks for it.
const STACK: usize = 8 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "task", rename_all = "snake_case")]
pub(crate) enum Task {
    SignIn { role: Option<String> },
    Record { name: String },
}

/// How a task has ended, in words for the page.
pub(crate) enum Outcome {
    Done(String),
    /// The application asked for no sign-in.
    NotNeeded,
    Failed(String),
}

/// Blocks until the window has closed. The token closes it early.
pub(crate) type OpenWindow = fn(&Task, &Files, CancellationToken) -> Outcome;

/// The latest task, and what has come of it.
#[derive(Serialize)]
pub(crate) struct InPerson {
    #[serde(flatten)]
    task: Task,
    /// Counts the tasks, so that the page can tell a new one.
    number: usize,
    pub is_open: bool,
    is_done: bool,
    message: Option<String>,
    #[serde(skip)]
    pub close: CancellationToken,
}

pub(crate) fn begin(site: &Arc<Site>, task: Task) -> Result<(), Reason> {
    let files = site.files()?;
    if files.now().problem.is_some() {
        return Err("Give the address of your test environment first, or correct the problem above.".into());
    }
    let (close, mut begun) = (CancellationToken::new(), Ok(()));
    site.board.send_modify(|board| match &board.in_person {
        Some(InPerson { is_open: true, .. }) => begun = Err("Finish in the window that is open already."),
        _ if board.live.is_busy() => begun = Err("Wait for the run to end, or stop it."),
        earlier => {
            let (task, number) = (task.clone(), earlier.as_ref().map_or(1, |earlier| earlier.number + 1));
            let close = close.clone();
            board.in_person = Some(InPerson { task, number, is_open: true, is_done: false, message: None, close });
        }
    });
    begun?;
    let (own_site, runtime) = (Arc::clone(site), tokio::runtime::Handle::current());
    let work = move || {
        let _inside = runtime.enter();
        let outcome = (own_site.open_window)(&task, &files, close);
        let outcome =
            if matches!(task, Task::SignIn { .. }) { put_to_use(outcome, &own_site, &files) } else { outcome };
        files.reload();
        end(&own_site, outcome);
    };
    if let Err(why) = std::thread::Builder::new().stack_size(STACK).spawn(work) {
        end(site, Outcome::Failed(format!("No window could be opened: {why}")));
    }
    Ok(())
}

/// Runs use a saved sign-in only under `SESSION=saved`, and the person should not have to know that.
fn put_to_use(outcome: Outcome, site: &Site, files: &Files) -> Outcome {
    if !matches!(outcome, Outcome::Done(_)) || files.now().settings.session == SessionMode::Saved {
        return outcome;
    }
    let _turn = site.writing_data.blocking_lock();
    match address::set("SESSION", "saved", files) {
        Ok(()) => outcome,
        Err(why) => Outcome::Failed(format!("Your sign-in is saved, but runs will not use it: {why}")),
    }
}

fn end(site: &Site, outcome: Outcome) {
    let (is_done, message) = match outcome {
        Outcome::Done(message) => (true, message),
        Outcome::NotNeeded => (true, "The application asked for no sign-in, so there is none to save.".to_owned()),
        Outcome::Failed(why) => (false, why.replace("\nhelp: ", "\n")),
    };
    site.board.send_modify(|board| {
        if let Some(latest) = &mut board.in_person {
            (latest.is_open, latest.is_done, latest.message) = (false, is_done, Some(message));
        }
    });
}

/// Returns once the window has closed, if one is open.
pub(crate) async fn close(site: &Site) {
    site.board.borrow().in_person.iter().for_each(|latest| latest.close.cancel());
    drop(site.board.subscribe().wait_for(|board| !board.has_window_open()).await);
}
