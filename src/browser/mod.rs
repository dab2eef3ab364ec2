//! Chromium: discovery, launch, transport, sessions, frames and windows.
