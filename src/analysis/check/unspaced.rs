//! A board that is typed with no spaces, as `090` for `0 9 0`.
//!
//! The parser reads each such row as one number, so its own errors would not name the cause.

use super::rules::{MIXED_ENCODING, NO_PUZZLE, ROW_LENGTH};
use crate::analysis::parse::{Line, LineKind};
use crate::base::model::{Diagnostic, Edit, Fix, messages};
use crate::base::text::Span;

/// A line with the number N, and then N lines of N digits each.
struct UnspacedBoard {
    span: Span,
    rows: Vec<Span>,
}

/// For a file with no case. The inputs of other problems look like this too, hence the "if".
pub(super) fn explain_no_puzzle(text: &str, lines: &[Line]) -> Option<Diagnostic> {
    let start = lines.iter().position(|line| line.kind == LineKind::Numbers)?;
    let board = UnspacedBoard::at_start_of(text, &lines[start..])?;
    Some(NO_PUZZLE.at(board.rows[0], if_it_is_a_board()).with_fixes([board.add_spaces(text)]))
}

/// Gives each such board below a header one error, in place of those that the parser found in it.
pub(crate) fn replace_errors(
    text: &str,
    lines: &[Line],
    diagnostics: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let headers = (0..lines.len()).filter(|&index| lines[index].kind == LineKind::Header);
    let boards = headers.filter_map(|index| UnspacedBoard::at_start_of(text, &lines[index + 1..]));
    let mut boards = boards.peekable();
    let mut last_reported = None;
    let mut replaced = Vec::new();
    // Both are in the order of the text.
    for diagnostic in diagnostics {
        let place = diagnostic.span.start();
        while boards.next_if(|board| board.span.end() < place).is_some() {}
        let is_about_numbers = diagnostic.is_error() && !diagnostic.is(&MIXED_ENCODING);
        match boards.peek().filter(|board| is_about_numbers && board.span.touches(place)) {
            None => replaced.push(diagnostic),
            Some(board) if last_reported == Some(board.span) => {}
            Some(board) => {
                last_reported = Some(board.span);
                let error = ROW_LENGTH.at(board.rows[0], needs_spaces(board.rows.len()));
                replaced.push(error.with_fixes([board.add_spaces(text)]));
            }
        }
    }
    replaced.sort_by_key(|diagnostic| diagnostic.span);
    replaced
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

    fn add_spaces(&self, text: &str) -> Fix {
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
