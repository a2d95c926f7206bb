//! What to ask of a solution that prints no boards.

use crate::base::model::messages;
use crate::tester::puzzles::PrintAdvice;

pub(super) const ADVICE: PrintAdvice = PrintAdvice {
    what,
    when,
    // The sharks, their directions, and the owners and times of the scents.
    most_arrays: 4,
    other_arrays: &["prior"],
    if_one_array: Some(print_both),
    is_a_search: false,
};

messages! {
    what() => "the sharks and the scents", "상어와 냄새";
    when() => "before the first move and at the end of each second", "첫 이동 전과 매초가 끝날 때마다";
    print_both() =>
        "If another array holds the sharks or the scents, print it in the same way.",
        "상어나 냄새를 담은 배열이 더 있으면 같은 방식으로 출력하세요.";
}
