//! What the dashboard and the local page need in order to stay open between runs.

pub(crate) mod files;
pub(crate) mod readiness;
pub(crate) mod reloader;
