//! A person at work in a scenario's window: the banner, repairs, and the recorder.

mod banner_session;
mod bridge;
mod plan;
mod proof;
pub mod record;
pub mod repair;
mod user_action;
mod view;

pub use banner_session::dismiss;
