//! The game told briefly, for hints and hover.

use super::input::{Input, SIZE};
use super::solver::Sea;
use super::{messages, trace};
use crate::model::{Arg, Board, Cell, Message, Style, Trace};
use crate::puzzles::{Overview, Story};

const TERMS_A_ROW: usize = 6;

pub(super) fn overview(input: &Input) -> Overview {
    let mut sea = Sea::after_first_meal(input);
    let mut line = vec![sea.total];
    loop {
        sea.move_fish(|_| {});
        let Some(taken) = trace::choices(&sea).into_iter().find(|it| it.taken) else { break };
        line.push(sea.fish_at(taken.cell));
        sea = sea.after_eating(taken.cell.index(SIZE));
    }
    let rows = line.chunks(TERMS_A_ROW).enumerate().map(|(row, terms)| {
        let sum = Arg::list(terms.iter().copied(), " + ");
        match row {
            0 => messages::best_line(sum),
            _ => Message::verbatim(Arg::List(vec!["  +".into(), sum], " ")),
        }
    });
    let details = vec![messages::best_line(Arg::list(line.iter().copied(), " + "))];
    Overview { details, caption: Vec::new(), rows: rows.collect() }
}

pub(super) fn decoded_row(input: &Input, row: usize, style: Style) -> String {
    let arrow_width = if style.ascii { 2 } else { 1 };
    let cells = input.cells[row * SIZE..][..SIZE].iter();
    let cells = cells.map(|&(fish, way)| format!("{fish:>2}{:<arrow_width$}", style.arrow(way)));
    cells.collect::<Vec<_>>().join(" ")
}

pub(super) fn of_fish(input: &Input, start: Cell, trace: &Trace) -> Story {
    let fish = usize::from(input.cells[start.index(SIZE)].0);
    let eaten = trace.step_removing(fish);
    let step = eaten.unwrap_or(trace.last_step());
    let focus = Board::after(trace, step).piece(fish).cell;
    let text = match eaten.and_then(|step| trace.steps[step].number) {
        Some(meal) => messages::eaten(meal, focus),
        None => messages::survives(focus),
    };
    Story { text, step, focus }
}
