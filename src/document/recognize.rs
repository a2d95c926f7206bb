//! Finds the case that starts at a line, if one does.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::case::Solved;
use super::layout::Layout;
use super::line::Line;
use super::reading::Reading;
use crate::puzzles::{PUZZLES, Puzzle};

/// The valid cases of an earlier version of the file, by their text.
pub(super) type Memory<'a> = FxHashMap<&'a str, (&'static Puzzle, &'a Arc<Solved>)>;

pub(super) struct Recognizer<'a> {
    pub text: &'a str,
    pub lines: &'a [Line],
    memory: Memory<'a>,
    /// The rows that recovery may still look at. Once they are spent, only exact shapes are read,
    /// so even a file of nothing but junk takes linear time.
    pub patience: Cell<usize>,
}

/// What the file or the user has said about the next case.
#[derive(Clone, Copy)]
pub(super) struct Expectation {
    pub puzzle: Option<&'static Puzzle>,
    /// Whether the next numbers are surely a case, however little they look like one.
    pub certain: bool,
    pub is_first: bool,
}

/// A fault of shape is stronger evidence against a reading than a wrong value.
pub(super) const FAULT_COST: usize = 3;

pub(super) const WIDEST_GRID: usize = 20;

const PATIENCE: usize = 20_000_000;
/// What each broken case earns back, which is more than a usual one costs.
const PATIENCE_A_CASE: usize = 5_000;

impl<'a> Recognizer<'a> {
    pub fn new(text: &'a str, lines: &'a [Line], memory: Memory<'a>) -> Self {
        Self { text, lines, memory, patience: Cell::new(PATIENCE) }
    }

    /// The case that starts at `start`, or `None` if that line is better read by itself.
    pub fn case_at(&self, start: usize, expectation: Expectation) -> Option<Reading> {
        if let Some(valid) = self.undisputed_case(start) {
            return Some(valid);
        }
        let (line, next) = (&self.lines[start], self.next_row(start));
        let lone = |index| self.lines.get(index).is_some_and(Line::is_lone_number);
        if (start..start + 3).all(lone) {
            return None;
        }
        // A line of quite another width above a valid case is no part of it.
        let is_above_a_case = next.is_some_and(|next| {
            let difference = line.width.abs_diff(self.lines[next].width);
            let is_apart = line.width == 1 || difference > if line.width <= 4 { 0 } else { 2 };
            is_apart && self.undisputed_case(next).is_some()
        });
        if is_above_a_case && line.width <= 4 {
            return None;
        }
        let (cost, reading) = self.recover(start, expectation, usize::MAX)?;
        self.patience
            .update(|left| left.saturating_add(if left > 0 { PATIENCE_A_CASE } else { 0 }));
        let Some(next) = next.filter(|next| reading.lines.contains(next)) else {
            return Some(reading);
        };
        // A count, an answer or a note looks like the start of a case: the cheaper reading wins.
        let cheaper = cost.checked_sub(1).filter(|_| line.can_stand_alone());
        let rival = cheaper.and_then(|most| self.recover(next, expectation, most));
        (!is_above_a_case && rival.is_none()).then_some(reading)
    }

    /// A valid case that leaves no rows behind it, and so has no better reading.
    fn undisputed_case(&self, start: usize) -> Option<Reading> {
        self.exact_readings(start).find(|reading| {
            let (inside, end) = (&self.lines[start + 1..reading.lines.end], reading.lines.end);
            // Rows that cross a gap and then end where there is none may be parts of two cases.
            let runs_on = self.lines.get(end).is_some_and(|next| {
                !next.can_stand_alone() && inside.iter().any(|line| line.gap > next.gap)
            });
            reading.game.is_some() && !runs_on && !self.leaves_rows(end, |at| self.has_shape(at))
        })
    }

    /// The readings of the lines from `start` that have no fault of shape.
    pub fn exact_readings(&self, start: usize) -> impl Iterator<Item = Reading> {
        PUZZLES.iter().filter_map(move |&puzzle| self.exact_reading(puzzle, start))
    }

    pub fn exact_reading(&self, puzzle: &'static Puzzle, start: usize) -> Option<Reading> {
        let (layout, length) = Layout::exact(&puzzle.shape, self.text, &self.lines[start..])?;
        let lines = start..start + length;
        let span = self.lines[start].content.join(self.lines[lines.end - 1].content);
        Some(match self.memory.get(span.of(self.text)) {
            Some(&(known, game)) if known == puzzle => {
                Reading::unchecked(puzzle, lines, layout, Some(game.clone()))
            }
            _ => Reading::new(self.text, self.lines, puzzle, lines, layout, Vec::new()),
        })
    }

    pub fn has_shape(&self, start: usize) -> bool {
        let mut layouts = PUZZLES
            .iter()
            .filter_map(|it| Layout::exact(&it.shape, self.text, &self.lines[start..]));
        layouts.any(|(layout, _)| !(layout.as_one_run && self.is_in_a_grid(start)))
    }

    /// A row such as `2 9 1 0 0` is a whole case too, but beside its like it is no sign of one.
    pub fn is_in_a_grid(&self, index: usize) -> bool {
        let width = self.lines[index].width();
        let beside = [index.wrapping_sub(1), index + 1].map(|it| self.lines.get(it));
        width <= WIDEST_GRID && beside.iter().flatten().any(|line| line.width() == width)
    }

    /// Whether the next rows after `end` would be left over, as they start no case.
    pub fn leaves_rows(&self, end: usize, starts_case: impl Fn(usize) -> bool) -> bool {
        for (index, line) in self.nearby(end) {
            if line.may_start_case() && starts_case(index) {
                return false;
            }
            if !line.can_stand_alone() {
                return true;
            }
        }
        false
    }

    fn next_row(&self, after: usize) -> Option<usize> {
        self.nearby(after + 1).find(|(_, line)| line.may_start_case()).map(|(index, _)| index)
    }

    fn nearby(&self, from: usize) -> impl Iterator<Item = (usize, &Line)> {
        (from..).zip(&self.lines[from..]).take(16).take_while(|(_, line)| !line.ends_any_case())
    }
}
