//! Tests somebody's solution. [`test`] and `examine` call the stages in this order:
//!
//! | Stage | Question |
//! |---|---|
//! | `copy` | What does it import, and which of its paths must be redirected? |
//! | `build` | Which toolchain works, and how is the program compiled and started with it? |
//! | `input_file` | Does it read standard input, or must we supply a file? |
//! | `missing_part` | Does it lack a module, or its `main`? |
//! | `case_count` | Does it read a count of cases first? |
//! | `recognize` | Which puzzle does it solve? |
//! | `hang` | Does it finish no input at all? |
//! | `search`, or `own_cases` | Is there an input that it fails on, again and again? |
//! | `failure` | Which known mistake is it (`diagnose`), what is its smallest input (`shrink`), or else when does it show (`suspects`)? |
//! | `own_prints` | If it prints its boards, which is the first wrong one? |
//! | `debug_lines` | If it prints none, which lines would print them? |
//!
//! All of them run the program through a `session`. Only `process` starts a process.

mod build;
mod case_count;
mod copy;
mod debug_lines;
mod diagnose;
mod examine;
mod failure;
mod hang;
mod input_file;
mod language;
mod missing_part;
mod observation;
mod own_cases;
mod own_prints;
mod partial_match;
mod pattern;
mod plan;
mod printing_lines;
mod process;
mod recognize;
mod search;
mod separation;
mod session;
mod shrink;
mod solution;
mod suspects;

pub(crate) use build::{BuildNotes, Standard};
pub(crate) use debug_lines::DebugLines;
pub(crate) use failure::Failure;
pub(crate) use hang::UnfinishedInputs;
pub(crate) use input_file::{FilePurpose, InputFile, Mention};
pub(crate) use language::SolutionLanguage;
pub(crate) use missing_part::{MissingPart, PartKind};
pub(crate) use observation::{CaseResult, FailureKind, Observation};
pub(crate) use own_prints::{Prints, Stream};
pub(crate) use plan::Plan;
pub(crate) use process::{Ending, Launcher, Progress, Stop};
pub(crate) use recognize::RecognizedBy;
pub(crate) use search::Coverage;
pub(crate) use session::RunStats;
pub(crate) use solution::Solution;
pub(crate) use suspects::Suspect;

use crate::puzzles::{Judge, Puzzle};
use crate::tester::puzzles::TestKit;
use copy::ProgramCopy;
use examine::examine;
use printing_lines::printing_lines;
use process::Program;
use session::Session;

/// What the logic of the program came to.
pub(crate) enum Verdict {
    Right,
    Wrong(Box<Failure>),
    /// One for each of the user's cases of the puzzle.
    Cases(Vec<CaseResult>),
    /// What the compiler said.
    CompileError(String),
    CannotStart(MissingPart),
    /// What the program did with an input of each puzzle.
    UnknownPuzzle(Vec<Observation>),
    /// It reads a file that we cannot give it.
    OutOfReach,
}

impl Verdict {
    /// Of the user's cases, it is the first that has the most informative failure.
    pub fn counterexample(&self) -> Option<&Observation> {
        match self {
            Verdict::Wrong(failure) => Some(&failure.counterexample),
            Verdict::Cases(results) => {
                let runs = results.iter().map(|result| &result.observation);
                runs.filter(|run| !run.is_right()).min_by_key(|run| run.failure_kind())
            }
            _ => None,
        }
    }
}

/// All else that was found out on the way.
#[derive(Default)]
pub(crate) struct Findings {
    pub puzzle: Option<(&'static Puzzle, RecognizedBy)>,
    pub coverage: Coverage,
    pub build_notes: BuildNotes,
    pub input_file: Option<InputFile>,
    /// It fails, and was seen to read neither standard input nor a file.
    pub ignores_its_input: bool,
    /// If it reads a count of cases first, how it fails without one.
    pub failure_without_count: Option<FailureKind>,
    /// If it was seen to finish no input of its puzzle, and so was not searched.
    pub unfinished_inputs: Option<UnfinishedInputs>,
    pub stats: RunStats,
    /// The lines of the source that print.
    pub printing_lines: Vec<usize>,
    /// The judge's limit for this puzzle and language. CodeTree's is not known.
    pub seconds_allowed: Option<u32>,
    /// The code that would print its boards, if its declarations show any.
    pub debug_lines: Option<DebugLines>,
    /// What the boards that it printed on the counterexample came to.
    pub prints: Option<Prints>,
}

pub(crate) fn test(
    solution: &Solution,
    plan: &Plan,
    launcher: &Launcher,
) -> Result<(Verdict, Findings), Stop> {
    let mut findings = Findings { puzzle: plan.known_puzzle(), ..Findings::default() };
    let source = solution.source()?;
    let copy = source.as_ref().map(ProgramCopy::of);
    let program = match solution {
        Solution::Command(words) => Ok(Program::from_command(words)),
        Solution::File(_) => {
            let (source, copy) = source.as_ref().zip(copy.as_ref()).expect("it was read");
            let build = build::build(source, copy, launcher)?;
            findings.build_notes = build.notes;
            build.program
        }
    };
    let verdict = match program {
        Ok(program) => {
            let mut session = Session::new(launcher, program, plan.judge, plan.timeout);
            examine(&mut session, solution, copy.as_ref(), plan, &mut findings)?
        }
        Err(compiler_output) => Verdict::CompileError(compiler_output),
    };
    if !matches!(verdict, Verdict::Right) {
        launcher.check_room()?;
    }
    if let Some(source) = &source {
        findings.printing_lines = printing_lines(&source.text, &source.tokens());
        findings.debug_lines =
            findings.puzzle.and_then(|(puzzle, _)| DebugLines::of(source, puzzle));
    }
    let language = source.as_ref().and_then(SolutionLanguage::of);
    let limit = findings.puzzle.map(|(puzzle, _)| TestKit::of(puzzle).time_limit);
    let limit = limit.filter(|_| plan.judge == Judge::Baekjoon);
    findings.seconds_allowed =
        limit.map(|it| language.map_or(it.seconds, |language| language.seconds_allowed(it)));
    Ok((verdict, findings))
}
