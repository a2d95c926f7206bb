//! A board that is typed with no spaces, as `090` for `0 9 0`.
//!
//! The parser reads each such row as one number, so its own errors would not name the cause.

use std::collections::BTreeSet;

use super::rules::{MIXED_ENCODING, NO_PUZZLE, ROW_LENGTH};
use crate::analysis::parse::{Line, LineKind};
use crate::base::model::{Diagnostic, Edit, Fix, messages};
use crate::base::text::Span;

/// A line with the number N, and then N lines of N digits each.
struct UnspacedBoard {
    span: Span,
    rows: Vec<Span>,
}

/// For a file with no case, given its lines from the first numbers on. The inputs of other
/// problems look like this too, so the message does not say that it is a board.
pub(super) fn explain_no_puzzle(text: &str, lines: &[Line]) -> Option<Diagnostic> {
    let board = UnspacedBoard::at_start_of(text, lines)?;
    Some(NO_PUZZLE.at(board.rows[0], if_it_is_a_board()).with_fixes([board.fix(text)]))
}

/// Gives each such board below a header one error, in place of those that the parser found in it.
pub(crate) fn replace_errors(text: &str, lines: &[Line], diagnostics: &mut Vec<Diagnostic>) {
    if !diagnostics.iter().any(is_about_numbers) {
        return;
    }
    let boards = boards_below_headers(text, lines);
    let mut reported = BTreeSet::new();
    diagnostics.retain(|diagnostic| {
        let board = board_at(&boards, diagnostic.span.start());
        let replacement = board.filter(|_| is_about_numbers(diagnostic));
        reported.extend(replacement);
        replacement.is_none()
    });
    diagnostics.extend(reported.into_iter().map(|index| boards[index].error(text)));
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
}

/// An error of encoding has a cause of its own, and keeps `fmt` from losing bytes.
fn is_about_numbers(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && !diagnostic.is(&MIXED_ENCODING)
}

fn boards_below_headers(text: &str, lines: &[Line]) -> Vec<UnspacedBoard> {
    let headers = (0..lines.len()).filter(|&index| lines[index].kind == LineKind::Header);
    headers.filter_map(|index| UnspacedBoard::at_start_of(text, &lines[index + 1..])).collect()
}

/// The index of the board that holds this offset. The boards are in the order of the text.
fn board_at(boards: &[UnspacedBoard], offset: usize) -> Option<usize> {
    let index = boards.partition_point(|board| board.span.end() < offset);
    boards.get(index)?.span.touches(offset).then_some(index)
}

impl UnspacedBoard {
    fn at_start_of(text: &str, lines: &[Line]) -> Option<UnspacedBoard> {
        let (first_line, below) = lines.split_first()?;
        let size: usize = first_line.trimmed(text).of(text).parse().ok()?;
        // A row of one digit lacks no space.
        if size < 2 {
            return None;
        }
        let as_row = |line: &Line| {
            let row = line.trimmed(text);
            let digits = row.of(text);
            (digits.len() == size && digits.bytes().all(|it| it.is_ascii_digit())).then_some(row)
        };
        let rows: Vec<Span> = below.get(..size)?.iter().map(as_row).collect::<Option<_>>()?;
        Some(UnspacedBoard { span: first_line.span.join(*rows.last()?), rows })
    }

    fn error(&self, text: &str) -> Diagnostic {
        ROW_LENGTH.at(self.rows[0], needs_spaces(self.rows.len())).with_fixes([self.fix(text)])
    }

    fn fix(&self, text: &str) -> Fix {
        let spaced = |row: &Span| {
            let digits: Vec<String> = row.of(text).chars().map(String::from).collect();
            Edit::new(*row, digits.join(" "))
        };
        Fix { title: add_spaces(), edits: self.rows.iter().map(spaced).collect(), safe: false }
    }
}

messages! {
    if_it_is_a_board() =>
        "no puzzle found: if these rows are a board, put a space between the numbers",
        "문제 입력을 찾지 못했습니다. 이 줄들이 격자라면 수 사이를 띄어 쓰세요";
    needs_spaces(size) =>
        "needs {size} numbers a row, but the rows of this board have no spaces: put one between the numbers",
        "한 줄에 수가 {size}개여야 하는데 격자의 숫자가 모두 붙어 있습니다. 수 사이를 띄어 쓰세요";
    add_spaces() => "Put a space between the digits", "숫자 사이 띄어 쓰기";
}
