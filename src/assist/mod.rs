//! A person at work in a scenario's window: the banner, repairs, and the recorder.

mod bridge;
mod deed;
mod desk;
mod plan;
mod proof;
pub mod record;
pub mod repair;
mod view;

pub use desk::dismiss;
