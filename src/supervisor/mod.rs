//! The queue, its workers, fixtures and the route watch.
//!
//! One task, the dispatcher, owns the queue and the journal. Workers run scenarios and report to it:
//! a `worker` makes an `attempt` at each, which between its cleanups pays a `visit`, in which `stepping` runs the steps.

mod attempt;
mod browsers;
mod dispatcher;
mod files;
mod fixture;
mod halt;
mod ledger;
mod live;
mod masking;
mod needs;
mod outbox;
mod pause;
mod pictures;
mod protocol;
mod readiness;
mod records;
mod route;
mod scene;
mod scheduler;
mod session;
mod shard;
mod standby;
mod standing;
mod stepping;
mod visit;
mod windows;
mod wording;
mod worker;

pub use dispatcher::{Options, start};
pub use files::{Contents, Files};
pub use live::{Counts, Live, Running, State, Waiting};
pub use protocol::{Command, Ending, Event, Events, Handle, Phase, QueueReason, RepairMade, Switches};
pub use readiness::{browser_in_words, ready_to_run};
pub use route::cut_message as cut_route;
pub use scheduler::Job;
pub use session::file as saved_session;
pub use shard::Shard;
pub use standby::{Commands, Standby};
pub use standing::Standing;
