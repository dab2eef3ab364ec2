//! Blueprint files: reading them with the files that they name, writing them, and editing them in place.

pub mod edit;
pub mod extract;
mod fixture;
pub mod load;
mod model;
pub mod render;
pub mod schema;
mod suite;

pub use fixture::Fixture;
pub use model::Blueprint;
pub use suite::{Entry, Scenario, Suite};
