//! What to ask of a solution that prints no boards.

use crate::base::model::Message;

#[derive(Debug)]
pub(crate) struct PrintAdvice {
    /// What it should print.
    pub what: fn() -> Message,
    /// At which points of the game.
    pub when: fn() -> Message,
    /// The most arrays that solutions spread that over.
    pub most_arrays: usize,
    /// Parts of the names, in lower case, of arrays that look like a board and are none.
    pub other_arrays: &'static [&'static str],
    /// What to say if only one array was found, where that is seldom all.
    pub if_one_array: Option<fn() -> Message>,
    /// Whether solutions try each choice in a recursive function, which may have its own board.
    pub is_a_search: bool,
}
