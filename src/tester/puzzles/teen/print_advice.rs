//! What to ask of a solution that prints no boards.

use crate::base::model::messages;
use crate::tester::puzzles::PrintAdvice;

pub(super) const ADVICE: PrintAdvice = PrintAdvice {
    what,
    when,
    // The numbers and the directions.
    most_arrays: 2,
    other_arrays: &["visit"],
    if_one_array: None,
    is_a_search: true,
};

messages! {
    what() => "the board", "격자";
    when() => "before and after each round of fish moves", "물고기들이 움직이기 직전과 모두 움직인 직후마다";
}
