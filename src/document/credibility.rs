//! Whether a broken reading is worth reporting as a case at all.

use super::layout::Fault;
use super::line::rows_of;
use super::reading::Reading;
use super::recognize::{Expectation, Recognizer};

impl Recognizer<'_> {
    /// Tells a broken case from a table in source code or the input of another problem.
    pub fn looks_like_a_case(&self, reading: &Reading, expectation: Expectation) -> bool {
        let (shape, layout) = (&reading.puzzle.shape, &reading.layout);
        let wrong = reading.wrong_values();
        if layout.as_one_run {
            let width = self.lines[reading.lines.start].width();
            return reading.problem_count <= (width / 8).max(1);
        }
        let widths = shape.sections.iter().map(|section| section.width.of(layout.sizes));
        if widths.clone().any(|width| width < 2) {
            return expectation.is_first && reading.faults.is_empty() && wrong <= 1;
        }
        let wanted = widths
            .zip(layout.row_counts)
            .flat_map(|(width, rows)| std::iter::repeat_n(width, rows));
        let body = rows_of(&self.lines[reading.lines.clone()]).skip(layout.has_head.into());
        let uniform = matches!(reading.faults[..], [Fault::AllWidths { .. }]);
        let is_near = |found: usize, wanted: usize| {
            found > 2 && found.abs_diff(wanted) <= (wanted / 4).max(1)
        };
        let fitting = body.zip(wanted).filter(|&(row, width)| {
            row.width() == width || (uniform && is_near(row.width(), width))
        });
        let (rows, numbers) =
            fitting.fold((0, 0), |(rows, sum), (row, _)| (rows + 1, sum + row.width()));
        let body_rows: usize = layout.row_counts.iter().sum();
        let head_agrees = layout.has_head
            && !reading.faults.iter().any(|it| matches!(it, Fault::HeadWidth | Fault::Size(_)));
        if head_agrees && matches!(reading.faults[..], [Fault::LineBreaks { .. }]) {
            return true;
        }
        let enough_rows = match head_agrees {
            true => {
                rows >= 1 && (rows * 2 >= body_rows || body_rows == shape.body_rows(layout.sizes))
            }
            false => rows >= 2 && rows * 2 >= body_rows.max(shape.body_rows(layout.sizes)),
        };
        match reading.lacks_sound_head() {
            true => enough_rows && !reading.nondescript && wrong * 8 <= numbers,
            false => {
                enough_rows && (wrong * 2 <= numbers || (head_agrees && reading.faults.is_empty()))
            }
        }
    }
}
