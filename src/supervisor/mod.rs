//! The queue, its workers, fixtures and the route watch.

mod live;
mod protocol;

pub use live::{Counts, Live, Running, State, Waiting};
pub use protocol::{Command, Ending, Event, Events, Handle, Phase, QueueReason, RepairMade, Switches};
