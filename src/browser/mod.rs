//! Chromium: discovery, launch, transport, sessions, frames and windows.

pub mod discovery;
