//! What the dashboard and the local page need in order to stay open between runs.

pub mod files;
pub mod readiness;
pub mod reloader;
