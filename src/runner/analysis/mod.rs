//! The parts of testing that start no process.

pub(super) mod listing;
pub(super) mod separation;
