//! Which scenario runs next, and the one task that owns the journal.

pub mod dispatcher;
mod ledger;
pub mod scheduler;
pub mod shard;
