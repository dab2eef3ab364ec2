//! What blueprints are made of: YAML with its places, targets, keys, and the values behind `{{name}}`.

pub(crate) mod amount;
pub(crate) mod chord;
mod derived;
pub(crate) mod fields;
mod formula;
mod generator_error;
mod generators;
pub(crate) mod hints;
pub(crate) mod key;
pub(crate) mod problem;
mod profile;
pub(crate) mod scope;
pub mod spelling;
pub(crate) mod splice;
pub(crate) mod table;
pub(crate) mod target;
pub(crate) mod template;
pub(crate) mod text;
mod variables;
pub(crate) mod yaml;

pub use hints::Hints;
pub(crate) use problem::{Position, Problem};
pub use profile::Profile;
pub(crate) use profile::ProfileValue;
pub use target::Target;
pub use template::escape;
pub use variables::Variables;
pub(crate) use variables::{LocalValue, ValueError, names_written_in};
