//! The blueprint format: reading it, filling in its values and editing it in place.

pub mod edit;
mod fixture;
mod generators;
pub mod keys;
pub mod load;
mod model;
mod problem;
mod profile;
pub mod render;
mod sentence;
mod step;
mod suite;
pub mod template;
mod variables;
mod yaml;

pub use fixture::Fixture;
pub use model::*;
pub use problem::{Position, Problem};
pub use profile::{Profile, ProfileValue};
pub use suite::{Entry, Scenario, Suite};
pub use template::escape;
pub use variables::{ValueError, Variables};
pub use yaml::check_yaml;
