//! What is done in a scenario's window, once it is open and signed in.

use futures::future::BoxFuture;

use super::progress::Progress;
use super::stepping;
use super::window::ScenarioWindow;
use crate::supervisor::shared::halt::Fault;

pub(crate) trait Player: Send {
    fn play<'a>(
        &'a mut self,
        window: &'a ScenarioWindow<'a>,
        progress: &'a mut Progress,
    ) -> BoxFuture<'a, Result<(), Fault>>;
}

/// Runs the steps from the first to the last, as a test.
pub(crate) struct InTurn;

impl Player for InTurn {
    fn play<'a>(
        &'a mut self,
        window: &'a ScenarioWindow<'a>,
        progress: &'a mut Progress,
    ) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(stepping::run(window, progress))
    }
}
