//! The queue, its workers, fixtures and the route watch.
//!
//! One task, the dispatcher, owns the queue and the journal. Workers run scenarios and report to it. Each folder
//! imports only those after it here: `service`, `workbench`, `queue`, `worker`, `shared`, `protocol`.

mod protocol;
mod queue;
mod service;
mod shared;
pub mod workbench;
mod worker;

pub use protocol::display_status::DisplayStatus;
pub use protocol::live::{Counts, Live, Running, State, Waiting};
pub use protocol::{Command, Ending, Event, Events, Handle, Phase, QueueReason, RepairMade, Switches};
pub use queue::dispatcher::{Options, start};
pub use queue::scheduler::Job;
pub use queue::shard::Shard;
pub use service::files::{Contents, Files};
pub use service::readiness::{browser_in_words, ready_to_run};
pub use service::reloader::{Commands, Reloader};
pub use shared::route::cut_message as cut_route;
pub use worker::session::file as saved_session;
