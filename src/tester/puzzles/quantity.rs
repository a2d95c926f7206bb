//! Numbers of a game that a program may print in place of the answer.

use crate::base::model::Message;
use crate::puzzles::Numbers;

/// Many bugs end in the same quantity, so it is no mistake with a name.
#[derive(Debug)]
pub(crate) struct Quantity {
    /// Takes a valid input.
    pub of: fn(&Numbers) -> i64,
    /// Says that it was every answer of the program, and where to look.
    pub explanation: fn() -> Message,
}
