//! The program's own boards against the right ones, or the lines that would print them.

use super::outcome::TestOutcome;
use super::page::Page;
use crate::base::model::messages;
use crate::tester::prints::Comparison;
use crate::tester::report::comparison;
use crate::tester::runner::{FailureKind, Prints, Stream};

pub(super) fn write(page: &mut Page, outcome: &TestOutcome) {
    let (Some(Prints { stream, comparison }), Some(failing)) =
        (&outcome.findings.prints, outcome.counterexample())
    else {
        return;
    };
    if matches!(comparison, Comparison::NoGrids) {
        return;
    }
    let stream = match stream {
        Stream::Output => your_output(),
        Stream::Error => your_stderr(),
    };
    let trace = failing.test_case.with_game(|game| game.trace());
    let sections =
        comparison::sections(comparison, failing.test_case.puzzle, &trace, &stream, page.style);
    for section in sections {
        page.add(section);
    }
}

/// For a wrong answer with no boards.
pub(super) fn write_offer(page: &mut Page, outcome: &TestOutcome) {
    let has_no_grids = outcome
        .findings
        .prints
        .as_ref()
        .is_some_and(|it| matches!(it.comparison, Comparison::NoGrids));
    if !has_no_grids
        || outcome.counterexample().and_then(|it| it.failure_kind())
            != Some(FailureKind::WrongAnswer)
    {
        return;
    }
    match &outcome.findings.debug_lines {
        Some(lines) => {
            page.say(add_these_lines());
            page.block(&lines.code);
        }
        None => page.say(print_the_board()),
    }
}

messages! {
    your_output() => "your output", "표준 출력";
    your_stderr() => "your standard error", "표준 오류";
    add_these_lines() =>
        "To be shown your first wrong board, add these lines before the first move and after each, with your own name for the board, and test again:",
        "처음 틀리는 격자를 찾으려면 첫 이동 전과 매 이동 뒤에 다음 코드를 넣고(board는 내 배열 이름으로) 다시 테스트하세요:";
    print_the_board() =>
        "To be shown your first wrong board, print the board before the first move and after each, in any form, and test again.",
        "처음 틀리는 격자를 찾으려면 첫 이동 전과 매 이동 뒤에 아무 형식으로나 격자를 출력하고 다시 테스트하세요.";
}
