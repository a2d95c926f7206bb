//! The game told briefly, for hints and hover.

use super::input::Input;
use super::messages;
use super::solver::{Hunt, Meal};
use super::trace::growth;
use crate::model::{Arg, Cell, Message, Trace};
use crate::puzzles::{Overview, Story};

const STOPS_A_ROW: usize = 3;

/// A second board with the number of each meal and, where there is room, the route beside it.
pub(super) fn overview(input: &Input) -> Overview {
    let meals: Vec<Meal> = Hunt::new(input).collect();
    let mut cells = vec![".".to_owned(); input.fish.len()];
    cells[input.start.index(input.size)] = "S".into();
    for (number, meal) in (1..).zip(&meals) {
        cells[meal.cell.index(input.size)] = format!("{number}");
    }
    let width = meals.len().to_string().len();
    let route_fits = input.size <= 8 && meals.len() <= STOPS_A_ROW * input.size;
    let mut route = meals.chunks(STOPS_A_ROW).filter(|_| route_fits);
    let rows = cells.chunks(input.size).map(|row| {
        let row: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        let stops = route.next().into_iter().flatten();
        let stops = stops.map(|meal| messages::stop(meal.cell, meal.clock).into());
        let mut parts: Vec<Arg> = std::iter::once(row.join(" ").into()).chain(stops).collect();
        if parts.len() > 1 {
            parts.insert(1, " ".into());
        }
        Message::verbatim(Arg::List(parts, " "))
    });
    let size = meals.last().map_or(Hunt::STARTING_SIZE, |meal| meal.size);
    let details = vec![messages::meal_count(meals.len()), messages::final_size(size)];
    Overview { caption: details.clone(), details, rows: rows.collect() }
}

pub(super) fn of_cell(input: &Input, cell: Cell, trace: &Trace) -> Story {
    let story = |text, step| Story { text, step, focus: cell };
    let meals: Vec<Meal> = Hunt::new(input).collect();
    let final_size = meals.last().map_or(Hunt::STARTING_SIZE, |meal| meal.size);
    if cell == input.start {
        return story(messages::shark_story(meals.len(), final_size), 0);
    }
    if input.fish_at(cell) == 0 {
        return match trace.steps.iter().position(|step| step.path.contains(&cell)) {
            Some(step) => story(messages::crossed(step), step),
            None => story(messages::never_crossed(), trace.last_step()),
        };
    }
    match (1..).zip(meals).find(|(_, meal)| meal.cell == cell) {
        Some((number, meal)) => story(messages::eaten(number, meal.clock, growth(meal)), number),
        None if input.fish_at(cell) < final_size => {
            story(messages::walled_off(), trace.last_step())
        }
        None => story(messages::too_big(final_size), trace.last_step()),
    }
}
