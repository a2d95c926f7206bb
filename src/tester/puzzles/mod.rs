//! What the tester knows about each puzzle: how to make its inputs, the mistakes that solutions
//! make, the situations that expose other bugs, and how solutions print its board.
//!
//! Each puzzle has a folder, and a line in [`REGISTRY`]. Its rules are in `src/puzzles`.

mod adult;
mod baby;
mod constraints;
mod kit;
mod mistake;
mod print_advice;
mod quantity;
mod rng;
mod simplify;
mod situation;
mod teen;
mod test_case;
mod view;

pub(crate) use constraints::Constraints;
pub(crate) use kit::{Bound, InputMix, LARGEST_SMALL_BOARD, TestKit, TimeLimit};
pub(crate) use mistake::{Limit, Mistake, MistakeSet};
pub(crate) use print_advice::PrintAdvice;
pub(crate) use quantity::Quantity;
pub(crate) use rng::Rng;
pub(crate) use situation::{Moment, Situation, SituationKind, SituationLog};
pub(crate) use test_case::TestCase;
pub(crate) use view::{CellState, CellView, ExpectedCell, GridSubject};

use crate::puzzles::Puzzle;

/// One for each puzzle.
static REGISTRY: &[&TestKit] = &[&baby::KIT, &teen::KIT, &adult::KIT];

impl TestKit {
    pub fn of(puzzle: &Puzzle) -> &'static TestKit {
        let kit = REGISTRY.iter().find(|kit| kit.puzzle == puzzle);
        kit.expect("every puzzle is in the tester's registry")
    }
}
