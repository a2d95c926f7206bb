//! The plain form of rows and cases, for fixes, the formatter and export.

use std::fmt::Write;

use super::line::Line;
use super::{Case, Document};
use crate::model::Edit;
use crate::puzzles::Numbers;
use crate::text::{Span, line_ending};

impl Document {
    /// The input of a valid case, exactly as a judge would give it.
    pub fn judge_input(&self, case: &Case) -> Option<String> {
        case.game().map(|_| judge_input(&self.form(case).numbers()))
    }

    /// Rewrites a row of numbers with plain digits and single spaces.
    pub fn tidy_row(&self, row: &Line) -> Edit {
        let numbers: Vec<i64> = row.tokens(&self.text).filter_map(|token| token.value).collect();
        self.replace_content(row, &spaced(&numbers))
    }

    pub(super) fn split_into_rows(&self, case: &Case) -> Edit {
        let rows: Vec<String> = self.form(case).numbers().iter().map(|row| spaced(row)).collect();
        self.replace_content(&self.lines_of(case)[0], &rows.join(line_ending(&self.text)))
    }

    /// Replaces a line's content. A space stays where one set it off from a comment or a mark.
    pub fn replace_content(&self, line: &Line, content: &str) -> Edit {
        let (old, ink) = (line.content, line.ink(&self.text));
        let space =
            |gap: Span, edge: usize| if gap.is_empty() || gap.touches(edge) { "" } else { " " };
        let before = space(Span::new(old.start(), ink.start()), line.span.start());
        let after = space(Span::new(ink.end(), old.end()), line.span.end());
        Edit::new(old, format!("{before}{content}{after}"))
    }
}

pub(crate) fn judge_input(numbers: &Numbers) -> String {
    numbers.iter().map(|line| spaced(line) + "\n").collect()
}

fn spaced(numbers: &[i64]) -> String {
    let mut line = String::with_capacity(3 * numbers.len());
    numbers.iter().for_each(|number| _ = write!(line, "{number} "));
    line.pop();
    line
}
