//! What stands beside the input: fates beside the grid, and routes beside the preferences.

use super::input::{DIRECTIONS, FACINGS, Input, PREFERENCES, ROWS_A_SHARK, direction_of};
use super::route::Route;
use super::solver::{AdultState, Move, Observer, ScentMap};
use super::{messages, stalemate};
use crate::base::model::{Arg, Cell, Message, Style};
use crate::base::text::Token;
use crate::puzzles::Overview;

/// With more sharks than this in a row, their fates are drawn as a board and not spelled out.
const FATES_A_ROW: usize = 2;
const FACINGS_SHOWN: usize = 24;
/// As many arrows as end within 80 columns, beside a shark's fate and in the rows below that.
const FIRST_ARROWS: usize = 10;
const ARROWS_A_ROW: usize = 16;

/// What one shark does.
struct SharkHistory {
    route: Route,
    /// The number of the shark that expels it, at the end of its route.
    expelled_by: Option<u16>,
}

impl Observer for Vec<SharkHistory> {
    fn moved(&mut self, step: Move, _scent_map: &ScentMap) {
        self[usize::from(step.shark)].route.moves.push(DIRECTIONS[usize::from(step.direction)]);
    }

    fn expelled(&mut self, shark: u16, by: u16, _cell: Cell, _second: u16) {
        self[usize::from(shark)].expelled_by = Some(by + 1);
    }
}

pub(super) fn overview(input: &Input) -> Overview {
    let routes = input.sharks.iter().map(|it| Route { start: it.start, moves: Vec::new() });
    let mut histories: Vec<SharkHistory> =
        routes.map(|route| SharkHistory { route, expelled_by: None }).collect();
    let mut state = AdultState::new(input);
    state.finish(&mut histories);
    let mut caption = stalemate::summary(input, &state, stalemate::find(input, &state));

    let mut grid = vec![None; input.size * input.size];
    for (number, history) in (1..).zip(&histories) {
        grid[history.route.start.index(input.size)] = Some((number, history));
    }
    let rows: Vec<&[_]> = grid.chunks(input.size).collect();
    let fates = if rows.iter().all(|row| row.iter().flatten().count() <= FATES_A_ROW) {
        rows.into_iter().map(spelled_fates).collect()
    } else {
        caption.push(messages::fate_legend());
        let latest = histories.iter().filter_map(SharkHistory::last_second).max().unwrap_or(0);
        rows.into_iter().map(|row| drawn_fates(row, latest.to_string().len())).collect()
    };
    let routes = (1..).zip(&histories).flat_map(|(number, history)| history.route_rows(number));
    Overview { caption, rows: [fates, Vec::new(), routes.collect()] }
}

fn spelled_fates(row: &[Option<(u16, &SharkHistory)>]) -> Message {
    let fates =
        row.iter().flatten().map(|(number, history)| messages::short_fate(*number, history.fate()));
    Message::verbatim(Arg::list(fates, " · "))
}

fn drawn_fates(row: &[Option<(u16, &SharkHistory)>], width: usize) -> Message {
    let cells = row.iter().map(|shark| match shark.map(|(_, history)| history.last_second()) {
        None => format!("{:>width$}", "."),
        Some(None) => format!("{:>width$}", "S"),
        Some(Some(second)) => format!("{second:>width$}"),
    });
    Message::verbatim(Arg::list(cells, " "))
}

impl SharkHistory {
    /// The second in which it is expelled.
    fn last_second(&self) -> Option<usize> {
        self.expelled_by.map(|_| self.route.moves.len())
    }

    fn fate(&self) -> Message {
        match self.last_second().zip(self.expelled_by) {
            Some((second, by)) => messages::out_at(second, by),
            None => messages::stays(),
        }
    }

    /// A message for each of the shark's preference rows.
    fn route_rows(&self, number: u16) -> Vec<Message> {
        let moves = &self.route.moves;
        let start = Arg::arrows(moves.iter().copied().take(FIRST_ARROWS));
        let start = if moves.len() > FIRST_ARROWS { Arg::cut_short(start) } else { start };
        let mut rows = vec![messages::route_and_fate(number, start, self.fate())];
        let later = self.route.lines(FIRST_ARROWS, ARROWS_A_ROW, DIRECTIONS.len() - 1);
        rows.extend(later.into_iter().map(messages::route_goes_on));
        rows.resize(DIRECTIONS.len(), Message::verbatim(""));
        rows
    }
}

pub(super) fn label(section: usize, row: usize, tokens: &[Token], style: Style) -> Option<String> {
    let arrow = |token: Option<&Token>| match token.and_then(|it| direction_of(it.value)) {
        Some(direction) => Arg::from(direction),
        None => "?".into(),
    };
    let label = match section {
        FACINGS => {
            let facing = |(shark, it)| Arg::List(vec![Arg::from(shark), arrow(Some(it))], "");
            let facings = (1_usize..).zip(tokens).map(facing);
            messages::facings_label(Arg::short_list(facings, FACINGS_SHOWN))
        }
        PREFERENCES => {
            let order = (0..DIRECTIONS.len()).map(|rank| arrow(tokens.get(rank)));
            messages::preference_label(
                row / ROWS_A_SHARK + 1,
                DIRECTIONS[row % ROWS_A_SHARK],
                Arg::list(order, " "),
            )
        }
        _ => return None,
    };
    Some(label.text(style))
}
