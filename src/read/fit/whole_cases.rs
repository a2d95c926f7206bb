//! Keeps a broken case from taking the rows of a whole one, whatever that would save.

use std::ops::Range;

use super::block::Block;
use super::exact::{self, Fit};
use super::faults::is_near;

/// The whole cases from the row at which a broken one would start.
pub(super) struct WholeCases {
    /// Of one that starts at the first row: its end, and the two places where it may be cut.
    own: Option<(usize, [Option<usize>; 2])>,
    /// The start of the first one below, if there is one before `looked_to`.
    next: Option<usize>,
    looked_to: usize,
}

impl WholeCases {
    pub fn new(block: &Block, row: usize, own: Option<&Fit>) -> WholeCases {
        // It can only have borrowed rows across a gap, or the head of the next case.
        let cuts = |fit: &Fit| {
            [block.first_gap(row..fit.end), (fit.facts.head_numbers > 0).then_some(fit.end - 1)]
        };
        WholeCases { own: own.map(|fit| (fit.end, cuts(fit))), next: None, looked_to: row + 1 }
    }

    /// Whether no broken case may run from `row` to `end`.
    pub fn forbid(&mut self, block: &Block, row: usize, end: usize) -> bool {
        if self.own.is_some_and(|(own_end, cuts)| end < own_end && !cuts.contains(&Some(end))) {
            return true;
        }
        if self.next.is_none() && self.looked_to < end {
            let in_runs = first_in_runs(block, self.looked_to..end);
            self.next = in_runs.into_iter().chain(first_below_notes(block, row..end)).min();
            self.looked_to = end;
        }
        self.next.is_some_and(|next| next < end)
    }
}

/// A case starts where a run does, or with the last of some lone numbers as its head.
fn first_in_runs(block: &Block, rows: Range<usize>) -> Option<usize> {
    let mut starts = block.runs(rows).filter_map(|run| match block.width(run.start) {
        1 => Some(run.end - 1),
        _ => (!block.continues_run(run.start)).then_some(run.start),
    });
    starts.find(|&row| starts_whole_case(block, row, false))
}

fn first_below_notes(block: &Block, rows: Range<usize>) -> Option<usize> {
    let first_row = rows.clone().find(|&row| !block.can_stand_alone(row))?;
    (first_row > rows.start && starts_whole_case(block, first_row, true)).then_some(first_row)
}

fn starts_whole_case(block: &Block, row: usize, is_below_notes: bool) -> bool {
    exact::whole(block, row).is_some_and(|Fit { facts, .. }| {
        // In copies of a case with no head, the rows below a broken one are whole too.
        let is_like_above =
            facts.touches_row_above && is_near(block.width(row - 1), block.width(row));
        let may_go_on = facts.head_numbers == 0 && is_like_above && !is_below_notes;
        let may_borrow = facts.has_gap && exact::undisputed(block, row).is_none();
        !facts.is_one_line && !may_go_on && !may_borrow
    })
}
