//! Reads some lines as one puzzle in one layout.

use std::ops::Range;
use std::sync::Arc;

use super::case::Solved;
use super::layout::{Fault, Layout};
use super::line::{Line, rows_of};
use super::shape_errors;
use crate::model::Diagnostic;
use crate::puzzles::{Checker, Form, Puzzle, Shape};

/// Far more than any valid case has. A bigger body is not read: its head is wrong in any event.
const MOST_NUMBERS: usize = 20_000;

/// One way to read a stretch of the file.
pub(super) struct Reading {
    pub puzzle: &'static Puzzle,
    /// Places in the file's list of lines.
    pub lines: Range<usize>,
    pub layout: Layout,
    pub faults: Vec<Fault>,
    /// The first problems, of shape and of value; `problem_count` counts them all.
    pub problems: Vec<Diagnostic>,
    pub problem_count: usize,
    pub nondescript: bool,
    pub game: Option<Arc<Solved>>,
}

impl Reading {
    pub fn new(
        text: &str,
        all_lines: &[Line],
        puzzle: &'static Puzzle,
        lines: Range<usize>,
        layout: Layout,
        faults: Vec<Fault>,
    ) -> Reading {
        let own_lines = &all_lines[lines.clone()];
        let form = fill(text, &puzzle.shape, &layout, own_lines);
        let mut checker = Checker::new(text);
        shape_errors::report(text, &form, &layout, own_lines, &faults, &mut checker);
        let game = (puzzle.validate)(&form, &mut checker).map(|game| Arc::new(Solved::new(game)));
        let Checker { problems, count: problem_count, nondescript, .. } = checker;
        Reading { puzzle, lines, layout, faults, problems, problem_count, nondescript, game }
    }

    /// A reading with nothing to report about its lines.
    pub fn unchecked(
        puzzle: &'static Puzzle,
        lines: Range<usize>,
        layout: Layout,
        game: Option<Arc<Solved>>,
    ) -> Reading {
        let (faults, problems) = (Vec::new(), Vec::new());
        Reading {
            puzzle,
            lines,
            layout,
            faults,
            problems,
            problem_count: 0,
            nondescript: false,
            game,
        }
    }

    /// The problems that are not faults of shape.
    pub fn wrong_values(&self) -> usize {
        self.problem_count.saturating_sub(self.faults.len())
    }

    pub fn lacks_sound_head(&self) -> bool {
        self.faults.iter().any(|fault| {
            matches!(fault, Fault::NoHead | Fault::HeadWidth | Fault::OneBreak { row: 0, .. })
        })
    }
}

/// Sorts the tokens of a case's lines into a form.
pub(super) fn fill(text: &str, shape: &'static Shape, layout: &Layout, lines: &[Line]) -> Form {
    let readable = shape.numbers(layout.sizes) <= MOST_NUMBERS;
    let counts = layout.row_counts.iter().enumerate().filter(|_| readable);
    let sections = counts.flat_map(|(section, &count)| std::iter::repeat_n(section, count));
    if layout.as_one_run {
        let has_extra_words = lines[0].width() > shape.numbers(layout.sizes);
        let tokens = rows_of(lines).flat_map(|row| row.tokens(text));
        let mut tokens = tokens.filter(|it| it.value.is_some() || !has_extra_words);
        let mut form = Form::new(shape, layout.sizes, &mut tokens);
        sections.for_each(|section| form.push_row(section, &mut tokens, true));
        return form;
    }
    let mut rows = rows_of(lines);
    let head = if layout.has_head { rows.next() } else { None };
    let mut form = Form::new(shape, layout.sizes, head.into_iter().flat_map(|it| it.tokens(text)));
    for (section, row) in sections.zip(rows) {
        let fits = row.width() == shape.sections[section].width.of(layout.sizes);
        form.push_row(section, row.tokens(text), fits);
    }
    form
}
