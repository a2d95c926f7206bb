//! Why a game gives -1.

use super::input::Input;
use super::messages;
use super::solver::{self, AdultState, LAST_SECOND, NO_END};
use crate::base::model::{Message, Stalemate};

/// `end` is the game played to its end. `None` if it has a winner.
pub(super) fn find(input: &Input, end: &AdultState) -> Option<Stalemate> {
    if end.answer() != NO_END {
        return None;
    }
    colours(input).or_else(|| {
        Some(match period(input, end) {
            Some(period) => Stalemate::Repeats { from: start_of_repeat(input, period), period },
            None => Stalemate::Time,
        })
    })
}

/// The same, for a game that has not been played yet.
pub(super) fn of(input: &Input) -> Option<Stalemate> {
    colours(input).or_else(|| find(input, &played(input)))
}

/// Sharks on different colours may well go round in a circle too.
pub(super) fn first_repeat(input: &Input) -> Option<[usize; 2]> {
    let period = period(input, &played(input))?;
    let from = start_of_repeat(input, period);
    Some([from, from + period].map(usize::from))
}

fn played(input: &Input) -> AdultState {
    let mut state = AdultState::new(input);
    state.finish(&mut ());
    state
}

fn colours(input: &Input) -> Option<Stalemate> {
    let other = solver::first_on_other_colour(input)?;
    Some(Stalemate::Colours { sharks: [1, other as u16 + 1] })
}

/// Once a game repeats it does so for good, so its last board has been there before.
fn period(input: &Input, end: &AdultState) -> Option<u16> {
    let mut state = AdultState::new(input);
    let mut period = None;
    while !state.is_over() {
        if state.looks_like(end) {
            period = Some(end.second() - state.second());
        }
        state.next_second(&mut ());
    }
    period
}

fn start_of_repeat(input: &Input, period: u16) -> u16 {
    let mut state = AdultState::new(input);
    let mut ahead = AdultState::new(input);
    for _ in 0..period {
        ahead.next_second(&mut ());
    }
    while !state.looks_like(&ahead) {
        state.next_second(&mut ());
        ahead.next_second(&mut ());
    }
    state.second()
}

/// What follows the answer: the cause, if there is one, and the sharks that are left.
pub(super) fn summary(
    input: &Input,
    end: &AdultState,
    stalemate: Option<Stalemate>,
) -> Vec<Message> {
    let left = messages::sharks_left(end.sharks_left().len(), input.sharks.len());
    stalemate.map(cause).into_iter().chain([left]).collect()
}

pub(super) fn cause(stalemate: Stalemate) -> Message {
    match stalemate {
        Stalemate::Colours { sharks: [first, other] } => messages::colours(first, other),
        Stalemate::Repeats { from, period } => messages::repeats(from, period),
        Stalemate::Time => messages::time_ran_out(),
    }
}

pub(super) fn explanation(input: &Input, stalemate: Stalemate) -> Message {
    let start = |shark: u16| input.sharks[usize::from(shark) - 1].start;
    match stalemate {
        Stalemate::Colours { sharks: [first, other] } => {
            messages::explain_colours(first, start(first), other, start(other))
        }
        Stalemate::Repeats { from, period } => {
            messages::explain_repeats(from, from + period, period)
        }
        Stalemate::Time => messages::explain_time(LAST_SECOND),
    }
}
