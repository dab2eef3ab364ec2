//! The queue, its workers, fixtures and the route watch.
//!
//! One task, the dispatcher, owns the queue and the journal. Workers run scenarios and report to it. Each folder
//! imports only those after it here: `service`, `workbench`, `queue`, `worker`, `shared`, `protocol`.

mod protocol;
mod queue;
mod service;
mod shared;
pub(crate) mod workbench;
mod worker;

pub(crate) use protocol::display_status::DisplayStatus;
pub(crate) use protocol::live::{Live, Running, State, Waiting};
pub(crate) use protocol::{Command, Ending, Event, Events, Handle, Phase, QueueReason, RepairMade, Switches};
pub(crate) use queue::dispatcher::{Options, start};
pub(crate) use queue::scheduler::Job;
pub(crate) use queue::shard::Shard;
pub(crate) use service::files::{Contents, Files};
pub(crate) use service::readiness::{browser_in_words, ready_to_run};
pub(crate) use service::reloader::{Commands, Reloader};
pub(crate) use shared::route::cut_message as cut_route;
pub use worker::session::file as saved_session;
