use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::header::Header;
use super::layout::Layout;
use crate::puzzles::{Game, Puzzle};
use crate::text::Span;

pub(crate) struct Case {
    pub puzzle: &'static Puzzle,
    pub header: Option<Header>,
    /// From the first line of numbers to the last; the header's span if there are none.
    pub body: Span,
    pub expected: Option<Expected>,
    /// Places in the document's list of lines.
    pub(super) lines: Range<usize>,
    pub(super) layout: Layout,
    /// `None` if the input has an error.
    pub(super) solved: Option<Arc<Solved>>,
    pub(super) problem_count: usize,
    /// Whether its mistakes are of a kind that the input of another problem would show too.
    pub(super) nondescript: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Expected {
    pub value: i64,
    /// `None` if it comes from a file beside the input.
    pub span: Option<Span>,
}

/// A game, and its answer once somebody has asked. Later versions of a file share it.
pub(super) struct Solved {
    game: Box<dyn Game>,
    answer: OnceLock<i64>,
}

impl Solved {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { game, answer: OnceLock::new() }
    }
}

impl Case {
    pub fn game(&self) -> Option<&dyn Game> {
        self.solved.as_ref().map(|solved| &*solved.game)
    }

    pub fn answer(&self) -> Option<i64> {
        self.solved.as_ref().map(|solved| *solved.answer.get_or_init(|| solved.game.answer()))
    }

    pub fn title<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.header?.title.map(|title| title.of(text))
    }

    /// The header and the body.
    pub fn span(&self) -> Span {
        self.header.map_or(self.body, |header| header.span().join(self.body))
    }

    /// Whether it is valid, or so few errors short of it that it can hardly be anything else.
    pub(super) fn is_convincing(&self) -> bool {
        let tolerated = (self.puzzle.shape.numbers(self.layout.sizes) / 8).clamp(1, 4);
        let has_body = !self.lines.is_empty();
        has_body
            && (self.header.is_some() || (!self.nondescript && self.problem_count <= tolerated))
    }

    /// For each line of numbers, its section and its place there; `None` for the first line of
    /// a case that has a head or is read as one run, whose other lines have no place.
    pub fn row_places(&self) -> impl Iterator<Item = Option<(usize, usize)>> + use<> {
        let Layout { has_head, as_one_run, row_counts, .. } = self.layout;
        let sections = row_counts.into_iter().enumerate().filter(move |_| !as_one_run);
        let body =
            sections.flat_map(|(section, rows)| (0..rows).map(move |row| Some((section, row))));
        (has_head || as_one_run).then_some(None).into_iter().chain(body)
    }

    pub(super) fn is_on_one_line(&self) -> bool {
        self.layout.as_one_run && self.lines.len() == 1
    }
}
