//! The blueprint format: reading it, filling in its values and editing it in place.
