//! Tests an enterprise web application by the words on its screen.
//!
//! The public API is [`main`]. Imports point down the list in `docs/architecture.md`.
#![warn(unreachable_pub)]

mod assist;
mod blueprint;
mod browser;
mod changes;
mod cli;
mod demo;
mod journal;
mod keywords;
mod legacy;
mod oracle;
mod page;
mod plain;
mod reason;
mod report;
mod scaffold;
mod screen;
mod supervisor;
mod syntax;
#[doc(hidden)]
pub mod testing;
mod tui;
mod web;
mod workspace;

pub use cli::main;
