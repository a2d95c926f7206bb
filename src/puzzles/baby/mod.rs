//! Problem 16236: a shark eats the nearest smaller fish, and grows.

mod generate;
mod input;
mod messages;
mod mistakes;
mod solver;
mod story;
mod survey;
mod trace;

use super::{Game, Overview, Place, Practice, Puzzle, Story};
use crate::model::{Style, Trace};
use input::Input;

pub(super) static PUZZLE: Puzzle = Puzzle {
    name: "baby",
    number: "16236",
    title: messages::title,
    explanation: messages::explanation,
    example: "3\n0 0 1\n0 9 0\n1 0 2\n",
    shape: input::SHAPE,
    rules: &[&input::INVALID_CELL, &input::MISSING_SHARK, &input::EXTRA_SHARK],
    survey: survey::survey,
    validate: |form, checker| Some(Box::new(input::validate(form, checker)?)),
    field: input::field,
    meaning: input::meaning,
    practice: Practice {
        sizes: 2..=input::LARGEST_BOARD,
        generate: generate::random,
        edge_cases: generate::edge_cases,
        simplify: generate::simplify,
        mistakes: mistakes::ALL,
        imitate: mistakes::imitate,
    },
};

impl Game for Input {
    fn answer(&self) -> i64 {
        solver::Hunt::new(self).last().map_or(0, |meal| meal.clock.into())
    }

    fn overview(&self) -> Overview {
        story::overview(self)
    }

    fn label(&self, _section: usize, _row: usize, _style: Style) -> Option<String> {
        None
    }

    fn trace(&self) -> Trace {
        trace::record(self)
    }

    fn story(&self, place: Place, trace: &Trace) -> Option<Story> {
        Some(story::of_cell(self, place.cell(), trace))
    }
}
