//! Follows the best line. Piece 0 is the shark, and piece n is fish n.

use super::input::{Input, SIZE};
use super::messages;
use super::solver::{FishMove, Sea};
use crate::model::{
    Arg, Cell, Change, Choice, Direction, Mark, Message, Piece, PieceKind, Step, StepKind, Trace,
};

pub(super) fn record(input: &Input) -> Trace {
    let mut trace = Trace::new(SIZE, pieces(input));
    trace.steps.push(Step::new(StepKind::Start, Some(0), messages::start()));
    let mut sea = Sea::after_first_meal(input);
    trace.steps.push(meal(1, input.cells[0].0, &sea));
    for number in 2.. {
        let mut fish_step = Step::new(StepKind::FishMoves, None, messages::fish_move());
        let shark = sea.shark.cell();
        sea.move_fish(|step| record_fish_move(&step, shark, &mut trace, &mut fish_step.changes));
        trace.steps.push(fish_step);

        let choices = choices(&sea);
        let Some(taken) = choices.iter().find(|choice| choice.taken) else { break };
        let before = sea;
        sea = sea.after_eating(taken.cell.index(SIZE));
        let mut step = meal(number, before.fish_at(taken.cell), &sea);
        let onward = |at: &Cell| at.step(before.shark.facing(), SIZE).filter(|_| *at != taken.cell);
        step.path = std::iter::successors(Some(shark), onward).collect();
        for choice in &choices {
            let (fish, cell, total) = (before.fish_at(choice.cell), choice.cell, choice.total);
            step.notes.push(match choice.taken {
                true => messages::choice_taken(fish, cell, total),
                false if total == taken.total => messages::choice_tied(fish, cell, total),
                false => messages::choice(fish, cell, total),
            });
            step.marks.extend((!choice.taken).then_some((cell, Mark::PassedOver)));
        }
        step.choices = choices;
        trace.steps.push(step);
    }
    let text = messages::end(sea.shark.cell(), sea.shark.facing(), sea.total);
    let mut end = Step::new(StepKind::End, None, text);
    end.facts = vec![("total", sea.total.into())];
    trace.steps.push(end);
    trace
}

/// Each jump that is open to the shark. The nearest of the best is taken.
pub(super) fn choices(sea: &Sea) -> Vec<Choice> {
    let choice = |cell| Choice {
        cell: Cell::from_index(cell, SIZE),
        total: sea.after_eating(cell).best_total().into(),
        taken: false,
    };
    let mut choices: Vec<Choice> = sea.prey().map(choice).collect();
    if let Some(best) = choices.iter_mut().min_by_key(|choice| -choice.total) {
        best.taken = true;
    }
    choices
}

fn pieces(input: &Input) -> Vec<Piece> {
    let shark = Piece::new(PieceKind::Shark, None, Cell::new(0, 0), None);
    let mut pieces = vec![Piece { on_board: false, ..shark }; input.cells.len() + 1];
    for (cell, &(fish, facing)) in Cell::all(SIZE).zip(&input.cells) {
        pieces[usize::from(fish)] =
            Piece::new(PieceKind::Fish, Some(fish.into()), cell, Some(facing));
    }
    pieces
}

/// `sea` is the state just after the meal.
fn meal(number: usize, fish: u8, sea: &Sea) -> Step {
    let (cell, facing) = (sea.shark.cell(), sea.shark.facing());
    let text = messages::meal(number, fish, cell, facing, sea.total);
    let mut step = Step::new(StepKind::Meal, Some(number), text);
    step.changes = vec![
        Change::Leave { piece: fish.into() },
        Change::Move { piece: 0, to: cell, facing: Some(facing), reason: None },
    ];
    step.marks = vec![(cell, Mark::Meal)];
    step.facts = vec![("fish", fish.into()), ("total", sea.total.into())];
    step
}

fn record_fish_move(step: &FishMove, shark: Cell, trace: &mut Trace, changes: &mut Vec<Change>) {
    let (from, facing) = (step.from.cell(), step.to.facing());
    let tried = (0..8).map(|turns| step.from.facing().turned(turns));
    let blocked = tried.take_while(|&way| way != facing).map(|way| obstacle(from, way, shark));
    let blocked: Vec<Message> = blocked.collect();
    let turn = match blocked.is_empty() {
        true => messages::straight_on(facing),
        false => messages::turns(Arg::list(blocked, ", "), facing),
    };
    let reason = match step.displaced {
        None => messages::into_empty_cell(turn),
        Some((other, _)) => messages::swaps(turn, other),
    };
    let reason = Some(trace.add_reason(reason));
    let (piece, to) = (step.fish.into(), step.to.cell());
    changes.push(Change::Move { piece, to, facing: Some(facing), reason });
    if let Some((other, pose)) = step.displaced {
        let facing = Some(pose.facing());
        changes.push(Change::Move { piece: other.into(), to: from, facing, reason: None });
    }
}

fn obstacle(from: Cell, way: Direction, shark: Cell) -> Message {
    if from.step(way, SIZE) == Some(shark) { messages::shark(way) } else { messages::edge(way) }
}
