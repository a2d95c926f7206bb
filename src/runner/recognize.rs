//! Tells which puzzle a program solves from what it answers. File names are too often wrong.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use super::Stop;
use super::run::{Ending, Observation};
use super::session::Session;
use super::trial::Trial;
use crate::model::messages;
use crate::puzzles::{Dice, PUZZLES, Puzzle};

/// A program with a bug may miss the first input of its own puzzle, so there are a few more:
/// this many with a telling answer, then as many whose games are too short for most bugs.
const PROBES_OF_A_KIND: usize = 3;
/// No program prints an answer this high by chance, or by echoing its input.
const TELLING_ANSWER: i64 = 17;

const CERTAIN: usize = 4;
const LIKELY: usize = 2;
const POSSIBLE: usize = 1;
const ENOUGH_IN_ALL: usize = 3;

pub(super) enum Recognition {
    Solves(&'static Puzzle),
    /// The first run on each puzzle.
    Unknown(Vec<Observation>),
}

pub(super) fn puzzle(session: &mut Session) -> Result<Recognition, Stop> {
    let probes: Vec<Vec<Trial>> = PUZZLES.iter().map(|&puzzle| probes(puzzle)).collect();
    for round in 0..2 * PROBES_OF_A_KIND {
        let hangs = |puzzle| {
            session
                .seen
                .iter()
                .any(|it| it.trial.puzzle == puzzle && it.run.ending == Ending::TimedOut)
        };
        let trials = probes.iter().map(|probes| probes[round].clone());
        let trials: Vec<Trial> = trials.filter(|trial| !hangs(trial.puzzle)).collect();
        if let Some(hit) = session.run_list(&recognizing(), &trials, |it| score(it) == CERTAIN)?.hit
        {
            return Ok(Recognition::Solves(hit.trial.puzzle));
        }
    }
    let total =
        |puzzle| session.seen.iter().filter(|it| it.trial.puzzle == puzzle).map(score).sum();
    let mut totals: Vec<(usize, &Puzzle)> = PUZZLES.iter().map(|&it| (total(it), it)).collect();
    totals.sort_by_key(|&(total, _)| Reverse(total));
    Ok(match totals[..] {
        [(best, puzzle), (second, _), ..] if best >= ENOUGH_IN_ALL && best > second => {
            Recognition::Solves(puzzle)
        }
        _ => Recognition::Unknown(session.seen.iter().take(PUZZLES.len()).cloned().collect()),
    })
}

/// Small inputs with different answers, those that fewest mistakes get wrong first.
fn probes(puzzle: &'static Puzzle) -> Vec<Trial> {
    let size = 4.clamp(*puzzle.practice.sizes.start(), *puzzle.practice.sizes.end());
    let best = |answers: Range<i64>| {
        let trials = (0..).map(|index| Trial::generate(puzzle, &mut Dice::new(0, index), size));
        let mut trials: Vec<Trial> =
            trials.filter(|it| answers.contains(&it.expected)).take(16).collect();
        trials.sort_by_cached_key(|trial| {
            mistaken_answers(trial).filter(|&it| it != Some(trial.expected)).count()
        });
        let mut used = HashSet::new();
        trials.into_iter().filter(move |trial| used.insert(trial.expected)).take(PROBES_OF_A_KIND)
    };
    best(TELLING_ANSWER..100).chain(best(5..TELLING_ANSWER)).collect()
}

fn mistaken_answers(trial: &Trial) -> impl Iterator<Item = Option<i64>> {
    let practice = &trial.puzzle.practice;
    practice.mistakes.iter().map(|mistake| practice.answer_with(mistake, &trial.numbers))
}

fn score(Observation { trial, run }: &Observation) -> usize {
    let margin = trial.expected / 3;
    if trial.expected < TELLING_ANSWER {
        LIKELY * usize::from(run.answers(trial.expected))
    } else if run.seems_to_answer(trial.expected) {
        CERTAIN
    } else if mistaken_answers(trial).flatten().any(|answer| run.seems_to_answer(answer)) {
        LIKELY
    } else {
        POSSIBLE * usize::from((-margin..=margin).any(|off| run.answers(trial.expected + off)))
    }
}

messages! {
    recognizing() => "finding out which puzzle it solves", "어느 문제의 풀이인지 알아보는 중";
}
