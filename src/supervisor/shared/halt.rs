//! Ends a scenario from outside its steps.

use std::sync::{Arc, OnceLock};

use tokio_util::sync::CancellationToken;

use crate::browser;
use crate::journal::FailureKind;
use crate::page::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FailureKind,
    pub message: String,
}

impl Fault {
    pub fn new(kind: FailureKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string() }
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        Self { kind: stop.kind, message: stop.message }
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::new(fault.kind, fault.message)
    }
}

impl From<browser::Fault> for Fault {
    fn from(fault: browser::Fault) -> Self {
        Stop::from(fault).into()
    }
}

/// Shared by all who may end a scenario: the person, its health check, its route watch. The first cause stands.
#[derive(Clone, Debug, Default)]
pub(crate) struct Halt {
    cause: Arc<OnceLock<Fault>>,
    called: CancellationToken,
}

impl Halt {
    pub(crate) fn call(&self, fault: Fault) {
        self.cause.get_or_init(|| fault);
        self.called.cancel();
    }

    pub(crate) async fn called(&self) -> Fault {
        self.called.cancelled().await;
        self.cause.wait().clone()
    }

    /// Abandons `work` as soon as a halt is called, and never begins it after one.
    pub(crate) async fn unless_called<T>(&self, work: impl Future<Output = T>) -> Result<T, Fault> {
        tokio::select! {
            biased;
            cause = self.called() => Err(cause),
            done = work => Ok(done),
        }
    }
}
