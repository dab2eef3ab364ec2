//! Tests an enterprise web application by the words on its screen.
//!
//! The public API is [`main`]. The modules are visible for the project's own tests, and are no promise.
//! Imports point down the list in `docs/architecture.md`.

#[doc(hidden)]
pub mod assist;
#[doc(hidden)]
pub mod blueprint;
#[doc(hidden)]
pub mod browser;
mod changes;
mod cli;
#[doc(hidden)]
pub mod demo;
#[doc(hidden)]
pub mod journal;
#[doc(hidden)]
pub mod keywords;
#[doc(hidden)]
pub mod legacy;
#[doc(hidden)]
pub mod oracle;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod plain;
#[doc(hidden)]
pub mod report;
mod scaffold;
#[doc(hidden)]
pub mod supervisor;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod tui;
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod workspace;

pub use cli::main;
