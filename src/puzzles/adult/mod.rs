//! Problem 19237: sharks avoid each other's scent until only the first is left.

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
    name: "adult",
    number: "19237",
    title: messages::title,
    explanation: messages::explanation,
    example: "3 2 2\n1 0 0\n0 0 0\n0 0 2\n4 1\n\
              1 2 3 4\n2 1 3 4\n3 4 1 2\n4 3 2 1\n\
              1 3 2 4\n2 1 3 4\n3 4 1 2\n4 3 2 1\n",
    shape: input::SHAPE,
    rules: &[
        &input::INVALID_SHARK,
        &input::REPEATED_SHARK,
        &input::ABSENT_SHARK,
        &input::BOXED_IN_SHARK,
        &input::INVALID_DIRECTION,
        &input::REPEATED_PREFERENCE,
    ],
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
        solver::play(self, &mut ())
    }

    fn overview(&self) -> Overview {
        story::overview(self)
    }

    fn label(&self, section: usize, row: usize, style: Style) -> Option<String> {
        Some(story::label(self, section, row)?.text(style))
    }

    fn trace(&self) -> Trace {
        trace::record(self)
    }

    fn story(&self, place: Place, trace: &Trace) -> Option<Story> {
        story::of_place(self, place, trace)
    }
}
