//! The queue, its workers, fixtures and the route watch.
//!
//! One task, the dispatcher, owns the queue and the journal. Workers run scenarios and report to it.

mod live;
mod protocol;
mod scheduler;
mod shard;

pub use live::{Counts, Live, Running, State, Waiting};
pub use protocol::{Command, Ending, Event, Events, Handle, Phase, QueueReason, RepairMade, Switches};
pub use scheduler::Job;
pub use shard::Shard;
