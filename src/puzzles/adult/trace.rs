//! Records a step a second. Piece n is shark n + 1.

use rustc_hash::FxHashMap;

use super::input::{Input, WAYS};
use super::messages;
use super::solver::{self, LAST_SECOND, Move, Observer, Ocean};
use crate::model::{Arg, Cell, Change, Mark, Message, Piece, PieceKind, Step, StepKind, Trace};

struct Recorder<'a> {
    input: &'a Input,
    trace: Trace,
    known_reasons: FxHashMap<Reason, u16>,
    changes: Vec<Change>,
    collisions: Vec<(Cell, Message)>,
    alive: Vec<bool>,
}

/// All that the wording of a move depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reason {
    faced: u8,
    order: [u8; 4],
    /// What ruled out each way before the one taken.
    passed_over: [Option<Obstacle>; 3],
    onto_own_scent: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Obstacle {
    Edge,
    OwnScent,
    OtherScent,
}

pub(super) fn record(input: &Input) -> Trace {
    let pieces = (1..).zip(&input.sharks).map(|(number, shark)| {
        let facing = WAYS[usize::from(shark.facing)];
        Piece::new(PieceKind::Shark, Some(number), shark.start, Some(facing))
    });
    let mut trace = Trace::new(input.size, pieces.collect());
    trace.scent_lasts = Some(input.scent_lasts);
    let start = messages::start(input.sharks.len(), input.scent_lasts);
    trace.steps.push(Step::new(StepKind::Start, Some(0), start));
    let mut recorder = Recorder {
        input,
        trace,
        known_reasons: FxHashMap::default(),
        changes: Vec::new(),
        collisions: Vec::new(),
        alive: vec![true; input.sharks.len()],
    };
    let answer = solver::play(input, &mut recorder);
    let left: Vec<usize> = (1..=input.sharks.len()).filter(|it| recorder.alive[it - 1]).collect();
    let text = match left.len() {
        1 => messages::end_alone(answer),
        count => messages::end_undecided(count, LAST_SECOND),
    };
    let mut end = Step::new(StepKind::End, None, text);
    end.facts = vec![("sharks", left.len() as i64)];
    end.notes.extend((left.len() > 1).then(|| messages::still_there(Arg::list(left, ", "))));
    recorder.trace.steps.push(end);
    recorder.trace
}

impl Observer for Recorder<'_> {
    fn moved(&mut self, step: Move, ocean: &Ocean) {
        let order = self.input.sharks[usize::from(step.shark)].preferences[usize::from(step.faced)];
        let way = |rank: usize| WAYS[usize::from(order[rank])];
        let neighbour = |rank| step.from.step(way(rank), self.input.size);
        let obstacle = |rank| match neighbour(rank) {
            None => Obstacle::Edge,
            Some(cell) if ocean.scent_owner(cell) == Some(step.shark) => Obstacle::OwnScent,
            Some(_) => Obstacle::OtherScent,
        };
        let reason = Reason {
            faced: step.faced,
            order,
            passed_over: std::array::from_fn(|rank| (rank < step.rank).then(|| obstacle(rank))),
            onto_own_scent: step.onto_own_scent,
        };
        let known = self.known_reasons.entry(reason);
        let reason = *known.or_insert_with(|| self.trace.add_reason(reason.message()));
        self.changes.push(Change::Move {
            piece: step.shark,
            to: neighbour(step.rank).expect("a shark stays on the board"),
            facing: Some(way(step.rank)),
            reason: Some(reason),
        });
    }

    fn expelled(&mut self, shark: u16, by: u16, cell: Cell, _second: u16) {
        self.alive[usize::from(shark)] = false;
        self.changes.push(Change::Leave { piece: shark });
        self.collisions.push((cell, messages::expels(by + 1, shark + 1, cell)));
    }

    fn second_ended(&mut self, second: u16) {
        let left = self.alive.iter().filter(|&&alive| alive).count();
        let text = match self.collisions.as_slice() {
            [] => messages::quiet_second(second, left),
            [(_, only)] => messages::second_with(second, only.clone(), left),
            many => messages::second_with(second, messages::many_expelled(many.len()), left),
        };
        let mut step = Step::new(StepKind::Second, Some(second.into()), text);
        step.is_event = !self.collisions.is_empty();
        step.marks = self.collisions.iter().map(|&(cell, _)| (cell, Mark::Collision)).collect();
        step.marks.sort_by_key(|&(cell, _)| cell);
        step.marks.dedup();
        if self.collisions.len() > 1 {
            step.notes = self.collisions.iter().map(|(_, note)| note.clone()).collect();
        }
        step.changes = self.changes.clone();
        step.facts = vec![("sharks", left as i64)];
        self.trace.steps.push(step);
        self.changes.clear();
        self.collisions.clear();
    }
}

impl Reason {
    fn message(self) -> Message {
        let ways = self.order.map(|way| WAYS[usize::from(way)]);
        let passed_over = ways.iter().zip(self.passed_over).filter_map(|(&way, obstacle)| {
            Some(match obstacle? {
                Obstacle::Edge => messages::edge(way),
                Obstacle::OwnScent => messages::own_scent(way),
                Obstacle::OtherScent => messages::other_scent(way),
            })
        });
        let mut verdicts: Vec<Message> = passed_over.collect();
        let taken = ways[verdicts.len()];
        verdicts.push(match self.onto_own_scent {
            true => messages::takes_own_scent(taken),
            false => messages::takes_fresh(taken),
        });
        let faced = WAYS[usize::from(self.faced)];
        messages::reason(faced, Arg::list(ways, " "), Arg::list(verdicts, ", "))
    }
}
