//! Blueprint files: reading them with the files that they name, writing them, and editing them in place.

pub mod edit;
pub(crate) mod extract;
mod fixture;
pub mod load;
mod model;
pub(crate) mod render;
pub mod schema;
mod suite;

pub(crate) use fixture::Fixture;
pub use model::Blueprint;
pub use suite::Suite;
pub(crate) use suite::{Entry, Scenario};
