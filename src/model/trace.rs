//! The record of a game. It can be replayed and drawn by code that knows no rules.

use super::{Cell, Direction, Message};

#[derive(Debug)]
pub(crate) struct Trace {
    /// The board has this many rows and columns.
    pub size: usize,
    /// Every shark and fish as it starts. Changes name a piece by its place here.
    pub pieces: Vec<Piece>,
    /// If set, each piece scents its cell after each step, for this many numbered steps.
    pub scent_lasts: Option<u16>,
    /// The reasons for moves. A long game repeats a few of them very often, so they are shared.
    pub reasons: Vec<Message>,
    /// The start, the game, and the end.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub kind: PieceKind,
    /// What the input calls it: a size or a number.
    pub number: Option<u16>,
    pub cell: Cell,
    pub facing: Option<Direction>,
    /// False before a piece enters, and after it leaves.
    pub on_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceKind {
    Shark,
    Fish,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// The meal or second that this step completes; 0 for the start.
    pub number: Option<usize>,
    /// What happened, in a line.
    pub text: Message,
    /// What decided it.
    pub notes: Vec<Message>,
    /// Whether something was eaten or expelled.
    pub is_event: bool,
    pub changes: Vec<Change>,
    /// The cells that the shark passed, with both ends.
    pub path: Vec<Cell>,
    pub marks: Vec<(Cell, Mark)>,
    pub choices: Vec<Choice>,
    /// The figures of the text, for programs.
    pub facts: Vec<(&'static str, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Start,
    Meal,
    FishMoves,
    Second,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// `reason` is a place in [`Trace::reasons`].
    Move {
        piece: u16,
        to: Cell,
        facing: Option<Direction>,
        reason: Option<u16>,
    },
    Leave {
        piece: u16,
    },
}

/// Why a cell matters in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Meal,
    Collision,
    /// It holds a fish that was considered and not taken.
    PassedOver,
}

/// A cell that the shark could go to, with the best answer that follows from going there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub cell: Cell,
    pub total: i64,
    pub taken: bool,
}

impl Trace {
    pub fn new(size: usize, pieces: Vec<Piece>) -> Trace {
        Trace { size, pieces, scent_lasts: None, reasons: Vec::new(), steps: Vec::new() }
    }

    /// Stores a reason, and returns what a move should call it.
    pub fn add_reason(&mut self, reason: Message) -> u16 {
        self.reasons.push(reason);
        u16::try_from(self.reasons.len() - 1).expect("a game has a few thousand reasons at most")
    }

    /// The place in `steps` of a meal or second.
    pub fn step_numbered(&self, number: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.number == Some(number))
    }

    /// The place in `steps` where a piece is eaten or expelled.
    pub fn step_removing(&self, piece: usize) -> Option<usize> {
        let leaves = Change::Leave { piece: piece as u16 };
        self.steps.iter().position(|step| step.changes.contains(&leaves))
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }
}

impl Step {
    pub fn new(kind: StepKind, number: Option<usize>, text: Message) -> Step {
        Step {
            kind,
            number,
            text,
            notes: Vec::new(),
            is_event: kind == StepKind::Meal,
            changes: Vec::new(),
            path: Vec::new(),
            marks: Vec::new(),
            choices: Vec::new(),
            facts: Vec::new(),
        }
    }
}

impl Piece {
    pub fn new(
        kind: PieceKind,
        number: Option<u16>,
        cell: Cell,
        facing: Option<Direction>,
    ) -> Self {
        Piece { kind, number, cell, facing, on_board: true }
    }

    /// Applies a change that names this piece.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Move { to, facing, .. } => {
                *self = Piece::new(self.kind, self.number, to, facing);
            }
            Change::Leave { .. } => self.on_board = false,
        }
    }
}

impl Change {
    pub fn piece(self) -> usize {
        let (Change::Move { piece, .. } | Change::Leave { piece }) = self;
        piece.into()
    }
}

impl PieceKind {
    pub fn name(self) -> &'static str {
        match self {
            PieceKind::Shark => "shark",
            PieceKind::Fish => "fish",
        }
    }
}

impl StepKind {
    pub fn name(self) -> &'static str {
        match self {
            StepKind::Start => "start",
            StepKind::Meal => "meal",
            StepKind::FishMoves => "fish-moves",
            StepKind::Second => "second",
            StepKind::End => "end",
        }
    }
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Mark::Meal => "meal",
            Mark::Collision => "collision",
            Mark::PassedOver => "passed-over",
        }
    }
}
