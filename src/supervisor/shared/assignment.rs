//! A scenario, as the dispatcher hands it to a worker.

use std::collections::HashMap;
use std::sync::Arc;

use super::halt::Halt;
use super::needs::Handover;
use crate::blueprint::Entry;
use crate::oracle::Oracle;

pub(crate) struct Assignment {
    pub run_id: String,
    pub entry: Entry,
    pub oracle: Arc<Oracle>,
    /// From those of its `needs` that have passed since the supervisor started.
    pub handovers: HashMap<String, Arc<Handover>>,
    /// Whether it is worth making the next scenario's page ready.
    pub more_to_come: bool,
    pub halt: Halt,
}
