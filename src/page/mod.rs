//! Labels and controls: find, wait, act, read.
