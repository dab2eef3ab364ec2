//! The queue, its workers and their surroundings.
