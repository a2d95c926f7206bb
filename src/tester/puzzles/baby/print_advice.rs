//! What to ask of a solution that prints no boards.

use crate::base::model::messages;
use crate::tester::puzzles::PrintAdvice;

pub(super) const ADVICE: PrintAdvice = PrintAdvice {
    what,
    when,
    most_arrays: 1,
    other_arrays: &["visit", "dist"],
    if_one_array: None,
    is_a_search: false,
};

messages! {
    what() => "the board", "격자";
    when() => "before the first move and after each meal", "첫 이동 전과 물고기를 먹은 직후마다";
}
