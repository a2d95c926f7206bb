//! Names the mistake behind a wrong answer. A wrong name is worse than none, so a mistake must
//! predict every output, including those on inputs that were chosen to prove it wrong.

use super::Stop;
use super::run::{Fault, Observation};
use super::session::Session;
use super::trial::Trial;
use crate::model::messages;
use crate::puzzles::{Mistake, Puzzle};

/// A series of random inputs that the search does not use.
const SEED: u64 = u64::MAX;
const INPUTS_CONSIDERED: usize = 1500;
/// How many inputs of each sort a suspect is tried on: those that it gets wrong, and any.
const CHALLENGES: usize = 30;

/// The mistakes that still explain everything after the program has been challenged.
pub(super) fn suspects(
    session: &mut Session,
    puzzle: &'static Puzzle,
    fault: Fault,
) -> Result<Vec<&'static Mistake>, Stop> {
    if fault != Fault::WrongAnswer {
        return Ok(Vec::new());
    }
    let mut suspects: Vec<&Mistake> = puzzle.practice.mistakes.iter().collect();
    narrow(&mut suspects, session);
    let mut cleared = 0;
    challenge(session, &mut suspects, Trial::edge_suite(puzzle))?;
    while let Some(&suspect) = suspects.get(cleared) {
        let inputs = (0..INPUTS_CONSIDERED).map(|index| Trial::random(puzzle, SEED, index));
        let telling =
            inputs.clone().filter(|trial| trial.size() <= 8 && is_wrong_on(suspect, trial));
        challenge(
            session,
            &mut suspects,
            telling.take(CHALLENGES).chain(inputs.take(CHALLENGES)).collect(),
        )?;
        cleared += usize::from(suspects.get(cleared).is_some_and(|it| it.id == suspect.id));
    }
    let has_shown =
        |suspect: &&Mistake| session.seen.iter().any(|it| is_wrong_on(suspect, &it.trial));
    Ok(suspects.into_iter().filter(has_shown).collect())
}

/// The suspects that explain all that was seen, and the number of outputs that bear on them.
///
/// The random inputs that passed were not kept, and are not needed: the search reaches them only
/// after the edge suite, where passing a mistake's example has ruled that mistake out.
pub(super) fn confirm(
    session: &Session,
    mut suspects: Vec<&'static Mistake>,
) -> (Vec<&'static Mistake>, usize) {
    narrow(&mut suspects, session);
    let bears =
        |it: &&Observation| suspects.iter().all(|suspect| prediction(suspect, &it.trial).is_some());
    let evidence = session.seen.iter().filter(bears).count();
    (suspects, evidence)
}

pub(super) fn is_wrong_on(mistake: &Mistake, trial: &Trial) -> bool {
    prediction(mistake, trial).is_some_and(|answer| answer != trial.expected)
}

/// Runs the inputs that some suspect has an opinion on, for as long as any suspect is left.
fn challenge(
    session: &mut Session,
    suspects: &mut Vec<&'static Mistake>,
    mut trials: Vec<Trial>,
) -> Result<(), Stop> {
    loop {
        trials.retain(|trial| {
            !session.has_seen(trial) && suspects.iter().any(|it| prediction(it, trial).is_some())
        });
        if trials.is_empty() {
            return Ok(());
        }
        session.run_list(&diagnosing(), &trials, |it| {
            !suspects.iter().all(|suspect| explains(suspect, it))
        })?;
        narrow(suspects, session);
    }
}

fn narrow(suspects: &mut Vec<&Mistake>, session: &Session) {
    suspects
        .retain(|suspect| session.seen.iter().all(|observation| explains(suspect, observation)));
}

fn explains(mistake: &Mistake, observation: &Observation) -> bool {
    prediction(mistake, &observation.trial).is_none_or(|answer| observation.run.answers(answer))
}

fn prediction(mistake: &Mistake, trial: &Trial) -> Option<i64> {
    trial.puzzle.practice.answer_with(mistake, &trial.numbers)
}

messages! {
    diagnosing() => "comparing with known mistakes", "알려진 실수와 비교하는 중";
}
