//! The practice application.
