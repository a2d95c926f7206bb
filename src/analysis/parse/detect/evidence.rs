//! How surely the cases of a text are cases, and not the numbers of another problem.

use crate::analysis::parse::fit::{Facts, NUMBERS_PER_FORGIVEN_ERROR, ParameterLine};
use crate::analysis::parse::{FoundCase, Line, LineKind, MOST_CASES, ParsedText, Remark};

/// What a text says for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Evidence {
    #[default]
    NoCase,
    /// It has a case, but one that the input of another problem could be.
    Doubtful,
    Convincing,
}

/// A case with more is not nearly valid, however large it is.
const MOST_ERRORS: usize = 4;
/// A case with this many numbers is no accident, whatever stands around it.
const LARGE_CASE: usize = 32;

impl ParsedText {
    pub fn evidence(&self) -> Evidence {
        if self.cases.is_empty() {
            return Evidence::NoCase;
        }
        // Above nothing but prose, `[16236]` is the title of somebody's notes.
        let has_prose = || self.lines.iter().any(|line| line.kind == LineKind::Note);
        let has_header = |case: &FoundCase| case.header.is_some() && !case.lines.is_empty();
        if self.cases.iter().all(|case| case.lines.is_empty()) {
            return if has_prose() { Evidence::NoCase } else { Evidence::Convincing };
        }
        if self.cases.len() > MOST_CASES || self.cases.iter().any(has_header) {
            return Evidence::Convincing;
        }
        let likely = self.cases.iter().filter(|case| is_nearly_valid(&case.facts));
        // A few small numbers look like a case by chance, so nothing may be left over around
        // them, unless the case is valid and set apart.
        let fill_the_text = !self.has_leftovers() && likely.clone().count() * 2 >= self.cases.len();
        let is_no_accident =
            |case: &FoundCase| is_large(case) || (case.is_valid() && self.stands_apart(case));
        if fill_the_text || likely.clone().any(is_no_accident) {
            Evidence::Convincing
        } else {
            Evidence::Doubtful
        }
    }

    /// For each case, whether it is one though other text and numbers stand around it.
    pub fn convincing_cases(&self) -> Vec<bool> {
        let has_valid_company =
            self.cases.iter().any(|case| case.is_valid() && is_nearly_valid(&case.facts));
        let are_all_valid = !self.has_leftovers() && self.cases.iter().all(FoundCase::is_valid);
        let is_convincing = |case: &FoundCase| {
            let is_no_accident = has_valid_company || is_large(case) || self.stands_apart(case);
            // Its words are likelier code or a label than a typo.
            let is_line_with_words = case.facts.is_one_line
                && self.lines[case.lines.start].kind == LineKind::Mixed
                && !case.is_valid();
            is_announced(case)
                || are_all_valid
                || (is_nearly_valid(&case.facts) && is_no_accident && !is_line_with_words)
        };
        self.cases.iter().map(is_convincing).collect()
    }

    fn has_leftovers(&self) -> bool {
        self.remarks
            .iter()
            .any(|remark| matches!(remark, Remark::Strays(_) | Remark::WrongCount(_)))
    }

    /// Whether it has lines of its own, and no other row touches it but for an answer.
    fn stands_apart(&self, case: &FoundCase) -> bool {
        let is_its_answer = |line: &Line| line.width == 1 && case.expected.is_some();
        let touches = |line: &Line| line.is_row() && line.gap == 0 && !is_its_answer(line);
        !case.facts.is_one_line
            && !case.facts.touches_row_above
            && !self.lines.get(case.lines.end).is_some_and(touches)
    }
}

pub(super) fn is_announced(case: &FoundCase) -> bool {
    case.header.is_some()
        && !case.lines.is_empty()
        && case.facts.parameter_line != ParameterLine::Broken
}

pub(super) fn is_large(case: &FoundCase) -> bool {
    case.facts.numbers >= LARGE_CASE
}

fn is_nearly_valid(facts: &Facts) -> bool {
    // A short line has no shape to speak for it.
    let least_forgiven = usize::from(!facts.is_one_line);
    let forgiven = (facts.numbers / NUMBERS_PER_FORGIVEN_ERROR).clamp(least_forgiven, MOST_ERRORS);
    facts.is_typical && facts.errors() <= forgiven && has_the_puzzles_shape(facts)
}

fn has_the_puzzles_shape(facts: &Facts) -> bool {
    // A board of four may lack a row, and one of three may have a row of the wrong width.
    let has_most_rows =
        facts.rows * 4 >= facts.wanted_rows * 3 && facts.fitting_rows * 3 >= facts.wanted_rows * 2;
    let is_mostly_there =
        facts.sections_begun == facts.sections && (has_most_rows || facts.numbers >= LARGE_CASE);
    // With another parameter line or another width, a single table is likelier another problem's.
    let is_another_table = facts.sections == 1
        && (facts.parameter_line == ParameterLine::Broken || facts.has_another_width);
    is_mostly_there && facts.rows > 1 && !is_another_table && !facts.is_row_of_a_table
}
