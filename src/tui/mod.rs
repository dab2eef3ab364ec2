//! The terminal dashboard.
//!
//! `update` folds each key and event into the `App` and says what should happen; `effects` does it; `view` draws.
//! Only `session`, `effects`, `disk` and `terminal` touch the world, so the rest is tested without one.

mod app;
mod changes;
mod dialogs;
mod disk;
mod editor;
mod effects;
mod keyboard;
mod keys;
mod layout;
mod list;
mod log;
mod panes;
mod session;
mod share;
mod terminal;
mod text;
mod theme;
mod update;
mod view;
mod welcome;
pub mod workbench;

pub use session::run;
pub use terminal::Screen;
pub use welcome::{Choice, welcome};

#[cfg(test)]
mod tests;
