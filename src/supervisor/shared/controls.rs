//! What the person may change while scenarios run.

use crate::supervisor::protocol::Switches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub workers: usize,
    pub switches: Switches,
}
