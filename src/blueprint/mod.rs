//! The blueprint format: reading it, filling in its values and editing it in place.

mod fixture;
mod generators;
mod model;
mod problem;
mod profile;
mod sentence;
mod step;
mod suite;
mod template;
mod variables;

pub use fixture::Fixture;
pub use model::*;
pub use problem::{Position, Problem};
pub use profile::{Profile, ProfileValue};
pub use suite::{Entry, Scenario, Suite};
pub use template::escape;
pub use variables::{ValueError, Variables};
