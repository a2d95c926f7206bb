//! Records a step a second. Piece n is shark n + 1.

use rustc_hash::FxHashMap;

use super::input::{DIRECTIONS, Input};
use super::solver::{AdultState, LAST_SECOND, Move, Observer, ScentMap};
use super::{messages, stalemate};
use crate::base::model::{
    Arg, Cell, Change, Mark, Message, Piece, PieceKind, Step, StepKind, StepName, Trace,
};

struct Recorder<'a> {
    input: &'a Input,
    trace: Trace,
    known_reasons: FxHashMap<Reason, u16>,
    changes: Vec<Change>,
    collisions: Vec<Message>,
    marks: Vec<(Cell, Mark)>,
}

/// All that the wording of a move depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reason {
    faced: u8,
    order: [u8; 4],
    /// The index in that order of the direction taken.
    rank: u8,
    /// What ruled out each direction, where that mattered.
    obstacles: [Option<Obstacle>; 4],
    onto_own_scent: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Obstacle {
    Edge,
    Scent { is_own: bool, runs_out: bool },
}

pub(super) fn record(input: &Input) -> Trace {
    let pieces = (1..).zip(&input.sharks).map(|(number, shark)| {
        let facing = DIRECTIONS[usize::from(shark.facing)];
        Piece::new(PieceKind::Shark, Some(number), shark.start, Some(facing))
    });
    let mut trace = Trace::new(input.size, pieces.collect());
    trace.scent_lasts = Some(input.scent_lasts);
    trace.steps.push(Step::start(messages::start(input.sharks.len(), input.scent_lasts)));
    let mut recorder = Recorder {
        input,
        trace,
        known_reasons: FxHashMap::default(),
        changes: Vec::new(),
        collisions: Vec::new(),
        marks: Vec::new(),
    };
    let mut state = AdultState::new(input);
    while !state.is_over() {
        state.next_second(&mut recorder);
        recorder.end_second(state.second(), state.sharks_left().len());
    }
    let mut trace = recorder.trace;
    trace.stalemate = stalemate::find(input, &state);
    trace.summary = stalemate::summary(input, &state, trace.stalemate);
    let left = state.sharks_left().len();
    let mut end = Step::end(messages::end_alone(state.second()));
    if let Some(stalemate) = trace.stalemate {
        let numbers = Arg::list(state.sharks_left().map(|shark| shark + 1), ", ");
        end.text = messages::end_undecided(left, LAST_SECOND);
        end.notes = vec![stalemate::explanation(input, stalemate), messages::still_there(numbers)];
    }
    end.facts = vec![("sharks", left as i64)];
    trace.steps.push(end);
    trace
}

impl Observer for Recorder<'_> {
    fn moved(&mut self, step: Move, scent_map: &ScentMap) {
        let Move { shark, from, faced, rank, onto_own_scent, .. } = step;
        let order = self.input.sharks[usize::from(shark)].preferences[usize::from(faced)];
        let neighbour =
            |direction: u8| from.step(DIRECTIONS[usize::from(direction)], self.input.size);
        let mut obstacles = [None; 4];
        for (index, direction) in order.into_iter().enumerate().filter(|&(index, _)| index != rank)
        {
            let scent = neighbour(direction).and_then(|cell| scent_map.scent_in(cell));
            let runs_out = scent.is_some_and(|scent| scent.until == scent_map.second);
            // A direction further down the order would have been taken too, had it been the only
            // free one.
            if index < rank || (onto_own_scent && runs_out) {
                let of_scent =
                    scent.map(|it| Obstacle::Scent { is_own: it.owner == shark, runs_out });
                obstacles[index] = of_scent.or(Some(Obstacle::Edge));
                if runs_out && let Some(cell) = neighbour(direction) {
                    self.marks.push((cell, Mark::ScentRanOut));
                }
            }
        }
        let reason = Reason { faced, order, rank: rank as u8, obstacles, onto_own_scent };
        let known = self.known_reasons.entry(reason);
        let reason = *known.or_insert_with(|| self.trace.add_reason(reason.message()));
        self.changes.push(Change::Move {
            piece: shark,
            to: neighbour(step.direction).expect("a shark stays on the board"),
            facing: Some(DIRECTIONS[usize::from(step.direction)]),
            reason: Some(reason),
        });
    }

    fn expelled(&mut self, shark: u16, by: u16, cell: Cell, second: u16) {
        let reason = self.trace.add_reason(messages::expelled(second, by + 1, cell));
        self.changes.push(Change::Leave { piece: shark, reason });
        self.collisions.push(messages::expels(by + 1, shark + 1, cell));
        self.marks.push((cell, Mark::Collision));
    }
}

impl Recorder<'_> {
    fn end_second(&mut self, second: u16, left: usize) {
        let collisions = std::mem::take(&mut self.collisions);
        let text = match collisions.as_slice() {
            [] => messages::quiet_second(second, left),
            [only] => messages::second_with(second, only.clone(), left),
            many => messages::second_with(second, messages::many_expelled(many.len()), left),
        };
        let mut step = Step::new(StepKind::Second, StepName::Number(second.into()), text);
        step.is_event = !collisions.is_empty();
        if collisions.len() > 1 {
            step.notes = collisions;
        }
        step.changes = self.changes.drain(..).collect();
        step.marks = std::mem::take(&mut self.marks);
        // A scent has not run out where its shark has just come back.
        let is_entered = |cell| {
            step.changes.iter().any(|it| matches!(*it, Change::Move { to, .. } if to == cell))
        };
        step.marks.retain(|&(cell, mark)| mark == Mark::Collision || !is_entered(cell));
        step.marks.sort_by_key(|&(cell, _)| cell);
        step.marks.dedup();
        step.facts = vec![("sharks", left as i64)];
        self.trace.steps.push(step);
    }
}

impl Reason {
    fn message(self) -> Message {
        let directions = self.order.map(|direction| DIRECTIONS[usize::from(direction)]);
        let ruled_out = |index: usize| {
            let direction = Arg::DirectionWord(directions[index]);
            let Obstacle::Scent { is_own, runs_out } = self.obstacles[index]? else {
                return Some(messages::edge(direction));
            };
            let scent = if is_own {
                messages::own_scent(direction)
            } else {
                messages::other_scent(direction)
            };
            Some(if runs_out { messages::in_its_last_second(scent) } else { scent })
        };
        let rank = usize::from(self.rank);
        let later: Vec<Message> = (rank..directions.len()).filter_map(ruled_out).collect();
        let direction = Arg::DirectionWord(directions[rank]);
        let taken = if !self.onto_own_scent {
            messages::takes_fresh(direction)
        } else if later.is_empty() {
            messages::takes_own_scent(direction)
        } else {
            messages::takes_own_scent_for(Arg::list(later, ", "), direction)
        };
        let verdicts = (0..rank).filter_map(ruled_out).chain([taken]);
        let faced = Arg::DirectionWord(DIRECTIONS[usize::from(self.faced)]);
        messages::reason(faced, Arg::list(directions, " "), Arg::list(verdicts, ", "))
    }
}
