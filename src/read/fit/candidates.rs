//! The cases that may start at a row, each with its cost.

use std::ops::Range;

use super::block::Block;
use super::draft::Draft;
use super::facts::Facts;
use super::faults::is_near;
use super::layout::{Fault, Layout};
use super::one_run::WIDEST_BOARD;
use super::score::{self, Cost};
use super::{in_rows, one_run};
use crate::puzzles::{PUZZLES, Puzzle};

/// A case, as the rows show it.
pub(in crate::read) struct Fit {
    pub puzzle: &'static Puzzle,
    /// Places in the list of lines.
    pub lines: Range<usize>,
    pub layout: Layout,
    pub faults: Vec<Fault>,
    pub facts: Facts,
    /// The row after its last.
    pub(super) end: usize,
    pub(super) cost: Cost,
}

/// What the file or the user has said about the next case.
#[derive(Clone, Copy, Default)]
pub(in crate::read) struct Expectation {
    pub puzzle: Option<&'static Puzzle>,
    /// Whether the next numbers are surely a case, however little they look like one.
    pub is_announced: bool,
}

impl Fit {
    fn new(block: &Block, draft: Draft) -> Fit {
        let facts = Facts::of(block, &draft);
        let Draft { puzzle, opening, end, layout, faults } = draft;
        let lines = opening.line..block.rows[end - 1].line as usize + 1;
        Fit { puzzle, lines, layout, faults, facts, end, cost: score::case(&facts) }
    }
}

/// The cases from this row that have no fault of shape. This takes no search.
pub(super) fn exact(block: &Block, row: usize) -> impl Iterator<Item = Fit> {
    let drafts = PUZZLES.iter().filter_map(move |puzzle| Draft::exact(block, puzzle, row));
    drafts.map(|draft| Fit::new(block, draft))
}

pub(super) fn whole(block: &Block, row: usize) -> Option<Fit> {
    exact(block, row).find(|fit| fit.facts.is_whole())
}

/// A whole case that no other reading could beat, as nothing after it may be one of its rows.
pub(super) fn undisputed(block: &Block, row: usize) -> Option<Fit> {
    whole(block, row).filter(|fit| {
        let next = fit.end;
        next == block.len()
 || (fit.facts.is_one_line && block.width(row) > WIDEST_BOARD)
            || block.can_stand_alone(next)
            || block.rows[next].gap > block.usual_gap(row)
            // Rows that cross a gap and then end where there is none may be parts of two cases.
            || (!fit.facts.has_gap && whole(block, next).is_some())
    })
}

/// The cheapest case from this row to each likely end.
pub(super) fn search(block: &Block, row: usize, expectation: Expectation) -> Vec<Fit> {
    let is_expected = |puzzle| expectation.puzzle == Some(puzzle);
    let is_announced =
        |puzzle| is_expected(puzzle) && expectation.is_announced && !block.rows[row].has_words;
    let mut drafts = Vec::new();
    for &puzzle in PUZZLES {
        drafts.extend(Draft::exact(block, puzzle, row));
        in_rows::add_drafts(block, puzzle, row, is_announced(puzzle), &mut drafts);
        one_run::add_drafts(block, puzzle, row, &mut drafts);
    }
    spare_whole_cases(block, row, &mut drafts);
    // The first of equals wins, and a good one found early spares the survey of the rest.
    drafts.sort_by_key(|draft| (draft.faults.len(), !is_expected(draft.puzzle)));

    let mut best: Vec<Fit> = whole(block, row).into_iter().collect();
    for draft in drafts {
        if is_beaten(draft.end, score::least_for(draft.faults.len()), &best) {
            continue;
        }
        let fit = Fit::new(block, draft);
        let is_allowed = expectation.puzzle.is_none()
            || is_expected(fit.puzzle)
            || score::may_contradict_header(&fit.facts);
        let is_a_case = is_announced(fit.puzzle) || (is_allowed && score::is_credible(&fit.facts));
        if is_a_case && !is_beaten(fit.end, fit.cost, &best) {
            best.retain(|known| known.end != fit.end);
            best.push(fit);
        }
    }
    best
}

/// Drops the drafts that would break up a whole case for no good reason.
fn spare_whole_cases(block: &Block, row: usize, drafts: &mut Vec<Draft>) {
    let furthest = drafts.iter().map(|draft| draft.end).max().unwrap_or(row);
    let first_numbers = (row..furthest).find(|&it| !block.can_stand_alone(it));
    let mut later = row + 1..furthest;
    if let Some(limit) = later.find(|&it| starts_whole_case(block, it, first_numbers == Some(it))) {
        drafts.retain(|draft| draft.end <= limit);
    }
    // One that starts here can only have borrowed rows across a gap, or the next case's head.
    if let Some(whole) = whole(block, row) {
        let gap = block.first_gap(row..whole.end);
        let before_head = (whole.facts.head_numbers > 0).then_some(whole.end - 1);
        drafts.retain(|draft| {
            draft.end >= whole.end || [gap, before_head].contains(&Some(draft.end))
        });
    }
}

fn starts_whole_case(block: &Block, row: usize, is_below_notes: bool) -> bool {
    let width = block.width(row);
    if block.continues_run(row) && width > 1 && !is_below_notes {
        return false;
    }
    whole(block, row).is_some_and(|Fit { facts, .. }| {
        // In copies of a case with no head, the rows below a broken one are whole too.
        let may_go_on = facts.head_numbers == 0
            && facts.touches_row_above
            && is_near(block.width(row - 1), width);
        let may_borrow = facts.has_gap && undisputed(block, row).is_none();
        !facts.is_one_line && !may_borrow && (is_below_notes || !may_go_on)
    })
}

fn is_beaten(end: usize, cost: Cost, rivals: &[Fit]) -> bool {
    rivals.iter().any(|rival| {
        (rival.end == end && rival.cost <= cost)
            || (rival.end > end && rival.cost + score::HOPELESS_LEAD < cost)
    })
}
