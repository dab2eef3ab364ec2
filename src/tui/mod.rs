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
pub(crate) mod workbench;

pub(crate) use session::run;
pub(crate) use terminal::Screen;
pub(crate) use welcome::{Choice, welcome};

#[cfg(test)]
mod tests;
