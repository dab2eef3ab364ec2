//! Which scenario runs next, and the one task that owns the journal.

pub mod dispatcher;
mod journal_keeper;
pub mod scheduler;
pub mod shard;
