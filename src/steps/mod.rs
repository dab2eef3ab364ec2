//! One file per keyword.
