//! The puzzles. Each is a folder, and a line in [`PUZZLES`]; no other code knows which it has.

mod adult;
mod baby;
mod checker;
mod form;
mod practice;
mod shape;
mod survey;
mod teen;

pub(crate) use checker::{Checker, NOT_A_NUMBER, change_to};
pub(crate) use form::{Form, Numbers, Place, Table};
pub(crate) use practice::{Dice, Mistake, Practice};
pub(crate) use shape::{Extent, FEWEST_NUMBERS, MOST_SECTIONS, Parameter, Section, Shape, Sizes};
pub(crate) use survey::{OUT_OF_ALL_RANGES, Sample, Survey, Value, WORD};

use crate::model::{Cell, Message, Rule, Style, Trace};

pub(crate) static PUZZLES: &[&Puzzle] = &[&baby::PUZZLE, &teen::PUZZLE, &adult::PUZZLE];

/// Everything that the rest of the program needs to know about a puzzle.
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub name: &'static str,
    /// The judge's number for the problem.
    pub number: &'static str,
    pub title: fn() -> Message,
    /// The input and the rules, in our own words.
    pub explanation: fn() -> Message,
    /// A small valid input.
    pub example: &'static str,
    pub shape: Shape,
    /// The diagnostics that only this puzzle has.
    pub rules: &'static [&'static Rule],
    /// How well some values would suit it, for the reader to choose between readings.
    pub survey: fn(&Sample) -> Survey,
    /// Checks the values of a form. It returns a game only if the checker has nothing to report.
    pub validate: fn(&Form, &mut Checker) -> Option<Box<dyn Game>>,
    /// What a place in the body holds, even in a broken case.
    pub field: fn(Place, Option<i64>) -> Field,
    pub meaning: fn(Place, Option<i64>) -> Message,
    pub practice: Practice,
}

/// A valid input, ready to be played.
pub(crate) trait Game: Send + Sync {
    fn answer(&self) -> i64;

    /// What fits beside the input. This costs little more than the answer.
    fn overview(&self) -> Overview;

    /// A row of the body, decoded.
    fn label(&self, section: usize, row: usize, style: Style) -> Option<String>;

    fn trace(&self) -> Trace;

    /// What becomes of the thing at a place in the body. `trace` is this game's.
    fn story(&self, place: Place, trace: &Trace) -> Option<Story>;
}

pub(crate) struct Overview {
    /// Short figures to follow the answer.
    pub details: Vec<Message>,
    /// What follows the answer instead, where `rows` are shown with it.
    pub caption: Vec<Message>,
    /// The course of the game, to stand beside the rows of the first section.
    pub rows: Vec<Message>,
}

pub(crate) struct Story {
    pub text: Message,
    /// The moment to show, as a place in the trace's steps.
    pub step: usize,
    pub focus: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub role: Role,
    /// Fields with the same subject describe the same shark.
    pub subject: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Parameter,
    Water,
    Fish,
    Shark,
    Direction,
}

impl Puzzle {
    /// The puzzle with this name or problem number, in any letter case.
    pub fn named(name: &str) -> Option<&'static Puzzle> {
        let matches = |it: &&Puzzle| it.name.eq_ignore_ascii_case(name) || it.number == name;
        PUZZLES.iter().copied().find(matches)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl From<Role> for Field {
    fn from(role: Role) -> Self {
        Field { role, subject: None }
    }
}
