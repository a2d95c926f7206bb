//! What can be said for and against a draft. Nothing here is weighed: `score` does that.

use std::ops::Range;

use super::block::Block;
use super::draft::Draft;
use super::faults::is_near;
use super::layout::Fault;
use super::one_run::WIDEST_BOARD;
use crate::puzzles::{Sample, Value, WORD};

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read) struct Facts {
    /// Mistakes of shape. A case that stops in the middle of a row has one, not two.
    pub faults: usize,
    /// Values that cannot stand where they do, in the head too.
    pub wrong_values: usize,
    /// Whether the puzzle's survey finds its own signs, such as the shark.
    pub is_typical: bool,
    /// The tokens of its first line, if that is a head.
    pub head_numbers: usize,
    pub head: Head,
    pub line_breaks: LineBreaks,
    /// The rows of the body, those of them that have the right width, and those that it needs.
    pub rows: usize,
    pub fitting_rows: usize,
    pub wanted_rows: usize,
    /// The numbers in rows that fit.
    pub numbers: usize,
    /// The tokens of rows that are more than one off their width.
    pub unexplained_numbers: usize,
    /// Whether it is read without regard to lines, and has only one.
    pub is_one_line: bool,
    /// Whether it is such a line, and also looks like one more row of a table.
    pub is_row_of_a_table: bool,
    /// Whether its one fault is that every row of a section has the same wrong width.
    pub has_another_width: bool,
    pub stops_in_a_row: bool,
    /// The sections of its puzzle, and how many of them it has a row of.
    pub sections: usize,
    pub sections_begun: usize,
    /// Whether its one row too many is a copy of the row above.
    pub has_doubled_row: bool,
    /// Whether two of its rows stand further apart than the others.
    pub has_gap: bool,
    /// Whether every row of the body could be a note or a lone number.
    pub may_be_notes: bool,
    pub touches_row_above: bool,
    pub ends_in_a_lone_number: bool,
    pub fills_its_block: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::read) enum Head {
    /// It agrees with the body, or the puzzle has none.
    #[default]
    Sound,
    WrongSize,
    /// It is missing, or has another number of tokens.
    Broken,
}

/// Whether all the numbers are there, but not on the right lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::read) enum LineBreaks {
    #[default]
    Right,
    OneWrong,
    SeveralWrong,
}

impl Facts {
    pub(super) fn of(block: &Block, draft: &Draft) -> Facts {
        let rows = draft.opening.row..draft.end;
        let mut facts = Facts {
            faults: draft.faults.len(),
            head_numbers: draft.opening.head.len(),
            touches_row_above: rows.start > 0 && block.rows[rows.start].gap == 0,
            ends_in_a_lone_number: block.is_lone_number(rows.end - 1),
            rows: draft.layout.body_rows(),
            wanted_rows: draft.puzzle.shape.body_rows(draft.layout.sizes),
            sections: draft.puzzle.shape.sections.len(),
            sections_begun: draft.layout.row_counts.iter().filter(|&&rows| rows > 0).count(),
            fills_its_block: rows == (0..block.len()),
            has_another_width: matches!(draft.faults[..], [Fault::AllWidths { .. }]),
            may_be_notes: (draft.opening.body..draft.end).all(|row| block.can_stand_alone(row)),
            has_gap: block.first_gap(rows).is_some(),
            ..Facts::default()
        };
        for fault in &draft.faults {
            match fault {
                Fault::NoHead | Fault::HeadWidth => facts.head = Head::Broken,
                Fault::Size(_) => facts.head = Head::WrongSize,
                Fault::OneBreak { .. } => facts.line_breaks = LineBreaks::OneWrong,
                Fault::LineBreaks { .. } => facts.line_breaks = LineBreaks::SeveralWrong,
                _ => {}
            }
        }
        match draft.layout.as_one_run {
            true => facts.measure_one_run(block, draft),
            false => facts.measure_rows(block, draft),
        }
        facts
    }

    /// Faults of shape and wrong values.
    pub fn slips(&self) -> usize {
        self.faults + self.wrong_values
    }

    /// Whether the reader sees nothing wrong. The puzzle's own checks may still find something.
    pub fn is_whole(&self) -> bool {
        self.slips() == 0 && self.is_typical
    }

    fn measure_one_run(&mut self, block: &Block, draft: &Draft) {
        let (shape, row) = (&draft.puzzle.shape, draft.opening.row);
        let mut values = block.values(row..draft.end);
        let without_words: Vec<Value>;
        if draft.faults == [Fault::Words] {
            without_words = values.iter().copied().filter(|&value| value != WORD).collect();
            values = &without_words;
        }
        let (head, mut rest) = values.split_at(shape.head.len());
        let mut runs = Vec::new();
        for (section, rows) in draft.sections() {
            let (own, after) = rest.split_at(rows.len() * draft.width_of(section));
            runs.push((section, own));
            rest = after;
        }
        self.survey(draft, head, &runs);
        (self.fitting_rows, self.numbers) = (self.rows, values.len() - head.len());
        self.is_one_line = draft.end == row + 1;
        let is_in_a_run =
            block.continues_run(row) || (row + 1 < block.len() && block.continues_run(row + 1));
        self.is_row_of_a_table =
            self.is_one_line && is_in_a_run && block.width(row) <= WIDEST_BOARD;
    }

    fn measure_rows(&mut self, block: &Block, draft: &Draft) {
        let mut runs = Vec::new();
        for (section, rows) in draft.sections() {
            let is_reflowed = |fault: &Fault| matches!(*fault, Fault::LineBreaks { section: it, .. } if it == section);
            if draft.faults.iter().any(is_reflowed) {
                runs.push((section, block.values(rows)));
                continue;
            }
            let has_one_too_many = rows.len() == draft.wanted_rows(section) + 1;
            let copy = has_one_too_many.then(|| doubled_row(block, rows.clone())).flatten();
            self.has_doubled_row |= copy.is_some();
            // The copy would only repeat values that must stand once.
            let (skipped, resumed) = copy.map_or((rows.end, rows.end), |row| (row, row + 1));
            for run in block.runs(rows.start..skipped).chain(block.runs(resumed..rows.end)) {
                let (found, width) = (block.width(run.start), draft.width_of(section));
                if found == width {
                    runs.push((section, block.values(run.clone())));
                } else if self.has_another_width && is_near(found, width) {
                    runs.extend(
                        run.clone()
                            .map(|row| (section, &block.row_values(row)[..found.min(width)])),
                    );
                } else {
                    self.unexplained_numbers +=
                        if found.abs_diff(width) > 1 { run.len() * found } else { 0 };
                    continue;
                }
                self.fitting_rows += run.len();
                self.numbers += run.len() * found;
            }
        }
        if stops_in_a_row(block, draft) {
            let half_row = block.width(draft.end - 1);
            self.stops_in_a_row = true;
            self.faults -= 1;
            self.unexplained_numbers = self.unexplained_numbers.saturating_sub(half_row);
        }
        if self.head_numbers > draft.puzzle.shape.head.len() + 1 {
            self.unexplained_numbers += self.head_numbers;
        }
        let head = if self.head == Head::Broken { &[] } else { draft.opening.head };
        self.survey(draft, head, &runs);
        // The shark may be in the very row that has lost a number.
        if let (false, &[Fault::Width { section, row }]) = (self.is_typical, &draft.faults[..]) {
            runs.push((
                section,
                block.row_values(draft.opening.body + row - usize::from(draft.layout.has_head)),
            ));
            let sample = Sample { sizes: draft.layout.sizes, runs: &runs };
            self.is_typical = (draft.puzzle.survey)(&sample).is_typical;
        }
    }

    fn survey(&mut self, draft: &Draft, head: &[Value], runs: &[(usize, &[Value])]) {
        let sizes = draft.layout.sizes;
        let survey = (draft.puzzle.survey)(&Sample { sizes, runs });
        (self.wrong_values, self.is_typical) = (survey.wrong, survey.is_typical);
        for (index, (&value, parameter)) in head.iter().zip(draft.puzzle.shape.head).enumerate() {
            let is_allowed = (parameter.least..=(parameter.most)(sizes)).contains(&value.into());
            let is_counted = draft.faults.contains(&Fault::Size(index));
            self.wrong_values += usize::from(!is_allowed && !is_counted);
        }
    }
}

/// Whether the last row is short, rows are missing after it, and no other row follows closely.
fn stops_in_a_row(block: &Block, draft: &Draft) -> bool {
    let [.., Fault::Width { section, row }, Fault::RowCount { .. }] = draft.faults[..] else {
        return false;
    };
    let (shape, layout) = (&draft.puzzle.shape, &draft.layout);
    row + 1 == layout.first_row(shape.sections.len())
        && block.width(draft.end - 1) < draft.width_of(section)
        && layout.body_rows() < shape.body_rows(layout.sizes)
        && block.rows.get(draft.end).is_none_or(|next| next.gap > 0)
}

fn doubled_row(block: &Block, rows: Range<usize>) -> Option<usize> {
    (rows.start + 1..rows.end).find(|&row| block.row_values(row) == block.row_values(row - 1))
}
