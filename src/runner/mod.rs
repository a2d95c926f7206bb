//! Tests somebody's solution: builds it, finds an input that it gets wrong, shrinks that input,
//! and names the mistake.

mod build;
mod diagnose;
mod java;
mod launcher;
mod process_tree;
mod recognize;
mod run;
mod search;
mod session;
mod shrink;
pub(crate) mod trial;

pub(crate) use build::Solution;
pub(crate) use launcher::{Launcher, MOST_OUTPUT, Progress};
pub(crate) use run::{Ending, Fault, Observation};
pub(crate) use search::Coverage;

use std::time::Duration;

use crate::model::Message;
use crate::puzzles::{Mistake, Puzzle};
use build::Built;
use recognize::Recognition;
use session::Session;
use trial::Trial;

pub(crate) struct Plan {
    /// `None` to recognise it from the program's behaviour.
    pub puzzle: Option<&'static Puzzle>,
    /// The user's own cases, of any of the puzzles.
    pub cases: Vec<Trial>,
    pub seed: u64,
    pub budget: Duration,
    pub timeout: Duration,
}

pub(crate) enum Verdict {
    Pass(&'static Puzzle, Coverage),
    Fail(Failure),
    /// What the compiler said.
    CompileError(String),
    /// What the program did with an input of each puzzle.
    UnknownPuzzle(Vec<Observation>),
}

pub(crate) struct Failure {
    pub counterexample: Observation,
    pub fault: Fault,
    /// The mistakes that explain every output, and the number of outputs that bear on them.
    pub mistakes: Vec<&'static Mistake>,
    pub evidence: usize,
}

/// Why testing could not go on. The solution is not at fault.
pub(crate) enum Stop {
    Interrupted,
    Trouble(Message),
}

pub(crate) fn test(solution: &Solution, plan: &Plan, launcher: &Launcher) -> Result<Verdict, Stop> {
    let program = match build::build(solution, launcher)? {
        Built::Ready(program) => program,
        Built::Refused(compiler_output) => return Ok(Verdict::CompileError(compiler_output)),
    };
    let mut session = Session::new(launcher, program, plan.timeout);
    let puzzle = match plan.puzzle {
        Some(named) => named,
        None => match recognize::puzzle(&mut session)? {
            Recognition::Solves(puzzle) => puzzle,
            Recognition::Unknown(probes) => return Ok(Verdict::UnknownPuzzle(probes)),
        },
    };
    session.seen.retain(|observation| observation.trial.puzzle == puzzle);
    let (coverage, fault) = search::search(&mut session, puzzle, plan)?;
    let Some(fault) = fault else { return Ok(Verdict::Pass(puzzle, coverage)) };

    let suspects = diagnose::suspects(&mut session, puzzle, fault)?;
    let counterexample = shrink::shrink(&mut session, puzzle, fault, &suspects)?;
    // Shrinking ran the program some more, and those outputs must be explained too.
    let (mistakes, evidence) = diagnose::confirm(&session, suspects);
    Ok(Verdict::Fail(Failure { counterexample, fault, mistakes, evidence }))
}
