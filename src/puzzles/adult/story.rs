//! The game told briefly, for hints and hover.

use super::input::{self, FACINGS, GRID, Input, PREFERENCES, WAYS};
use super::messages;
use super::solver::{self, Observer};
use crate::model::{Arg, Board, Cell, Change, Message, Trace};
use crate::puzzles::{Overview, Place, Story};

/// With more sharks than this in a row, their fates are drawn as a board and not spelled out.
const FATES_A_ROW: usize = 2;
const FACINGS_SHOWN: usize = 24;

#[derive(Clone, Copy)]
struct Expulsion {
    by: u16,
    cell: Cell,
    second: u16,
}

struct Fates(Vec<Option<Expulsion>>);

impl Observer for Fates {
    fn expelled(&mut self, shark: u16, by: u16, cell: Cell, second: u16) {
        self.0[usize::from(shark)] = Some(Expulsion { by: by + 1, cell, second });
    }
}

fn fates(input: &Input) -> Vec<Option<Expulsion>> {
    let mut fates = Fates(vec![None; input.sharks.len()]);
    solver::play(input, &mut fates);
    fates.0
}

pub(super) fn overview(input: &Input) -> Overview {
    let fates = fates(input);
    let left = fates.iter().filter(|fate| fate.is_none()).count();
    let details = vec![messages::sharks_left(left, fates.len())];
    let mut grid = vec![None; input.size * input.size];
    for (index, shark) in input.sharks.iter().enumerate() {
        grid[shark.start.index(input.size)] = Some(index);
    }
    let rows = grid.chunks(input.size);
    if rows.clone().all(|row| row.iter().flatten().count() <= FATES_A_ROW) {
        let fate = |&shark: &usize| match fates[shark] {
            Some(Expulsion { by, second, .. }) => messages::short_fate(shark + 1, second, by),
            None => messages::stays(shark + 1),
        };
        let spelled =
            |row: &[_]| Message::verbatim(Arg::list(row.iter().flatten().map(fate), " · "));
        return Overview { caption: details.clone(), details, rows: rows.map(spelled).collect() };
    }
    let caption = details.iter().cloned().chain([messages::fate_legend()]).collect();
    let latest = fates.iter().flatten().map(|fate| fate.second).max().unwrap_or(0);
    let width = latest.to_string().len();
    let cell = |shark: &Option<usize>| match shark.map(|shark| fates[shark]) {
        None => format!("{:>width$}", "."),
        Some(None) => format!("{:>width$}", "S"),
        Some(Some(fate)) => format!("{:>width$}", fate.second),
    };
    let drawn = |row: &[_]| Message::verbatim(row.iter().map(cell).collect::<Vec<_>>().join(" "));
    Overview { details, caption, rows: rows.map(drawn).collect() }
}

pub(super) fn label(input: &Input, section: usize, row: usize) -> Option<Message> {
    let direction = |way: u8| WAYS[usize::from(way)];
    match section {
        FACINGS => {
            let sharks = (1_usize..).zip(&input.sharks);
            let facings = sharks.map(|(number, shark)| {
                Arg::List(vec![number.into(), direction(shark.facing).into()], "")
            });
            Some(messages::facings_label(Arg::short_list(facings, FACINGS_SHOWN)))
        }
        PREFERENCES => {
            let order = input.sharks[row / 4].preferences[row % 4].map(direction);
            Some(messages::preference_label(row / 4 + 1, WAYS[row % 4], Arg::list(order, " ")))
        }
        _ => None,
    }
}

pub(super) fn of_place(input: &Input, place: Place, trace: &Trace) -> Option<Story> {
    let shark = match place.section {
        GRID => input.sharks.iter().position(|shark| shark.start == place.cell()),
        _ => input::field(place, None).subject.map(|number| number as usize - 1),
    };
    Some(match (shark, place.section) {
        (None, _) => of_water(place.cell(), trace),
        (Some(shark), PREFERENCES) => of_preference(shark, place.row % 4, trace),
        (Some(shark), _) => of_shark(input, shark, trace),
    })
}

fn of_water(cell: Cell, trace: &Trace) -> Story {
    let arrives = |change: &&Change| matches!(change, Change::Move { to, .. } if *to == cell);
    let mut steps = trace.steps.iter().enumerate();
    let visit = steps.find_map(|(second, step)| Some((second, step.changes.iter().find(arrives)?)));
    let (text, step) = match visit {
        Some((second, change)) => (messages::first_visit(change.piece() + 1, second), second),
        None => (messages::never_visited(), trace.last_step()),
    };
    Story { text, step, focus: cell }
}

fn of_shark(input: &Input, shark: usize, trace: &Trace) -> Story {
    match fates(input)[shark] {
        Some(Expulsion { by, cell, second }) => Story {
            text: messages::expelled(shark + 1, second, by, cell),
            step: second.into(),
            focus: cell,
        },
        None => {
            let step = trace.last_step();
            let focus = Board::after(trace, step).piece(shark).cell;
            Story { text: messages::survives(shark + 1, focus), step, focus }
        }
    }
}

/// When a shark consults the row for one facing.
fn of_preference(shark: usize, faced: usize, trace: &Trace) -> Story {
    let mut piece = trace.pieces[shark];
    let mut uses = Vec::new();
    for (second, step) in trace.steps.iter().enumerate() {
        let Some(&change) = step.changes.iter().find(|it| it.piece() == shark) else { continue };
        let consulted = piece.facing == Some(WAYS[faced]);
        piece.apply(change);
        uses.extend(consulted.then_some((second, piece.cell)));
    }
    match uses.first() {
        Some(&(step, focus)) => {
            Story { text: messages::row_used(uses.len(), step, focus), step, focus }
        }
        None => Story { text: messages::row_unused(), step: 0, focus: trace.pieces[shark].cell },
    }
}
