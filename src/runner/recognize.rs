//! Tells which puzzle a program solves: by what it answers, as file names are often wrong, and
//! failing that by weaker signs.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use super::observation::{Fault, Observation};
use super::process::Stop;
use super::session::Session;
use super::trial::Trial;
use crate::document::judge_input;
use crate::model::messages;
use crate::puzzles::{Dice, Model, PUZZLES, Puzzle};
use crate::read::ownership::puzzle_of_solution;
use crate::system;

/// A program with a bug may miss the first input of its own puzzle, so there are a few more:
/// this many with a telling answer, then as many whose games are too short for most bugs.
const PROBES_OF_A_KIND: usize = 3;
/// No program prints an answer this high by chance, or by echoing its input.
const TELLING_ANSWER: i64 = 17;

const CERTAIN: usize = 4;
const LIKELY: usize = 2;
const POSSIBLE: usize = 1;
/// A solution of another problem may hit one small answer by chance, and come near another.
const ENOUGH_IN_ALL: usize = 4;

/// How the puzzle came to be known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    Flag,
    Answers,
    /// The program crashes on the inputs of the others.
    Input,
    Path,
    /// The user's cases are all of this puzzle.
    Cases,
}

pub(super) fn first_probe(puzzle: &'static Puzzle) -> Trial {
    probes(puzzle).remove(0)
}

pub(super) fn puzzle(
    session: &mut Session,
    solution: &Path,
    cases: &[Trial],
) -> Result<Option<(&'static Puzzle, Basis)>, Stop> {
    run_probes(session)?;
    if let Some(puzzle) = best_answered(&session.seen) {
        return Ok(Some((puzzle, Basis::Answers)));
    }
    if let Some(puzzle) = only_one_read(&session.seen)
        && needs_the_whole_first_line(session, puzzle)?
    {
        return Ok(Some((puzzle, Basis::Input)));
    }
    let by_path = puzzle_of_solution(&system::full_path(solution)).map(|it| (it, Basis::Path));
    Ok(by_path.or(only_puzzle_of(cases).map(|it| (it, Basis::Cases))))
}

pub(super) fn only_puzzle_of(cases: &[Trial]) -> Option<&'static Puzzle> {
    let first = cases.first()?.puzzle;
    cases.iter().all(|case| case.puzzle == first).then_some(first)
}

fn run_probes(session: &mut Session) -> Result<(), Stop> {
    let is_certain = |observation: &Observation| score(observation) == CERTAIN;
    if session.seen.iter().any(is_certain) {
        return Ok(());
    }
    let probes: Vec<Vec<Trial>> = PUZZLES.iter().map(|&puzzle| probes(puzzle)).collect();
    for round in 0..2 * PROBES_OF_A_KIND {
        let hangs = |puzzle| runs_on(puzzle, &session.seen).any(|it| !it.run.is_finished());
        let mut trials: Vec<Trial> = probes.iter().map(|probes| probes[round].clone()).collect();
        trials.retain(|trial| !hangs(trial.puzzle) && !session.has_seen(trial));
        if session.run_list(&recognizing(), &trials, is_certain)?.hit.is_some() {
            break;
        }
    }
    Ok(())
}

fn best_answered(seen: &[Observation]) -> Option<&'static Puzzle> {
    if let Some(certain) = seen.iter().find(|it| score(it) == CERTAIN) {
        return Some(certain.trial.puzzle);
    }
    let total = |puzzle| runs_on(puzzle, seen).map(score).sum();
    let mut totals: Vec<(usize, &Puzzle)> = PUZZLES.iter().map(|&it| (total(it), it)).collect();
    totals.sort_by_key(|&(total, _)| Reverse(total));
    let [(best, puzzle), (second, _), ..] = totals[..] else { return None };
    (best >= ENOUGH_IN_ALL && best > second).then_some(puzzle)
}

fn only_one_read(seen: &[Observation]) -> Option<&'static Puzzle> {
    let is_read = |&puzzle: &&'static Puzzle| {
        let crashes = runs_on(puzzle, seen).filter(|it| it.fault() == Some(Fault::Crash)).count();
        2 * crashes <= runs_on(puzzle, seen).count()
    };
    let read: Vec<&Puzzle> = PUZZLES.iter().copied().filter(is_read).collect();
    (read.len() == 1).then(|| read[0])
}

/// A solution of another problem may read "N M" and a grid, and never notice that there is more.
fn needs_the_whole_first_line(session: &Session, puzzle: &'static Puzzle) -> Result<bool, Stop> {
    let mut runs = runs_on(puzzle, &session.seen);
    let Some(whole) = runs.find(|it| it.run.succeeded()) else { return Ok(true) };
    let mut numbers = whole.trial.numbers.clone();
    numbers[0].pop();
    Ok(!session.run_alone(&recognizing(), &judge_input(&numbers))?.is_like(&whole.run))
}

fn runs_on<'a>(
    puzzle: &'static Puzzle,
    seen: &'a [Observation],
) -> impl Iterator<Item = &'a Observation> {
    seen.iter().filter(move |observation| observation.trial.puzzle == puzzle)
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
    trial.puzzle.practice.mistakes.iter().map(|mistake| trial.answer_with(&Model::of(mistake)))
}

fn score(Observation { trial, run }: &Observation) -> usize {
    let Some(answer) = run.answer() else { return 0 };
    if trial.expected < TELLING_ANSWER {
        LIKELY * usize::from(answer == trial.expected)
    } else if answer == trial.expected {
        CERTAIN
    } else if answer > 0 && mistaken_answers(trial).any(|mistaken| mistaken == Some(answer)) {
        LIKELY
    } else {
        POSSIBLE * usize::from(answer.abs_diff(trial.expected) <= trial.expected as u64 / 3)
    }
}

messages! {
    recognizing() => "finding out which puzzle it solves", "어느 문제의 풀이인지 알아보는 중";
}
