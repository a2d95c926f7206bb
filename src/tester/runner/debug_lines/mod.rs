//! The lines that would make a solution print its boards.

use super::language::SolutionLanguage;
use super::solution::SolutionSource;
use crate::puzzles::Puzzle;

pub(crate) struct DebugLines {
    pub code: String,
}

impl DebugLines {
    pub(super) fn of(source: &SolutionSource, _puzzle: &Puzzle) -> Option<DebugLines> {
        Some(DebugLines { code: lines_that_print(SolutionLanguage::of(source)?).into() })
    }
}

/// They write to standard error, so the judge accepts the program with them.
fn lines_that_print(language: SolutionLanguage) -> &'static str {
    match language {
        SolutionLanguage::C => {
            "for (int r = 0; r < n; r++)\n    for (int c = 0; c < n; c++)\n        \
             fprintf(stderr, \"%d%c\", board[r][c], c < n - 1 ? ' ' : '\\n');"
        }
        SolutionLanguage::Cpp => {
            "for (int r = 0; r < n; r++)\n    for (int c = 0; c < n; c++)\n        \
             std::cerr << board[r][c] << (c < n - 1 ? ' ' : '\\n');"
        }
        SolutionLanguage::Java => {
            "for (int[] row : board)\n    System.err.println(java.util.Arrays.toString(row));"
        }
        SolutionLanguage::Kotlin => {
            "for (row in board)\n    System.err.println(row.joinToString(\" \"))"
        }
        SolutionLanguage::Python => "import sys\nprint(*board, sep=\"\\n\", file=sys.stderr)",
        SolutionLanguage::JavaScript => {
            "for (const row of board)\n    console.error(row.join(\" \"));"
        }
    }
}
