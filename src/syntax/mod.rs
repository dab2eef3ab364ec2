//! What blueprints are made of: YAML with its places, targets, keys, and the values behind `{{name}}`.

pub mod amount;
pub mod chord;
mod derived;
pub mod fields;
mod formula;
mod generators;
pub mod hints;
pub mod key;
pub mod problem;
mod profile;
pub mod scope;
pub mod spelling;
pub mod splice;
pub mod table;
pub mod target;
pub mod template;
mod variables;
pub mod yaml;

pub use hints::Hints;
pub use problem::{Position, Problem};
pub use profile::{Profile, ProfileValue};
pub use target::Target;
pub use template::escape;
pub use variables::{LocalValue, ValueError, Variables, names_written_in};
