//! The integration tests, as one binary: a module for each part of the product.
#![allow(clippy::unwrap_used)]

mod assist;
mod changes;
mod dashboard;
mod engine;
mod files;
mod laptop;
mod legacy;
mod local_page;
mod released;
mod remote;
mod reports;
mod suites;
mod supervisor;
mod support;
mod workbench;
