//! Looks for a first input that the program fails on.

use std::time::Instant;

use super::run::{Fault, Observation};
use super::session::{Keep, Session};
use super::trial::Trial;
use super::{Plan, Stop};
use crate::model::messages;
use crate::puzzles::Puzzle;

/// The numbers of inputs that the program got right.
#[derive(Clone, Copy, Default)]
pub(crate) struct Coverage {
    pub own: usize,
    pub edge: usize,
    pub random: usize,
}

/// The user's cases and the edge suite are always run whole; the budget ends only the rest.
pub(super) fn search(
    session: &mut Session,
    puzzle: &'static Puzzle,
    plan: &Plan,
) -> Result<(Coverage, Option<Fault>), Stop> {
    let deadline = Instant::now() + plan.budget;
    let fails = |observation: &Observation| observation.fault().is_some();
    let probe_count = session.seen.len();
    let mut coverage = Coverage::default();
    let own: Vec<Trial> =
        plan.cases.iter().filter(|trial| trial.puzzle == puzzle).cloned().collect();
    let series = session.run_list(&own_cases(), &own, fails)?;
    coverage.own = series.length;
    if series.hit.is_none() {
        coverage.edge = session.run_list(&edge_cases(), &Trial::edge_suite(puzzle), fails)?.length;
    }
    // A run that only served to recognise the puzzle counts too, after these.
    let (probes, listed) = session.seen.split_at(probe_count);
    if let Some(fault) = listed.iter().chain(probes).find_map(Observation::fault) {
        return Ok((coverage, Some(fault)));
    }
    let trial_at =
        |index| (Instant::now() < deadline).then(|| Trial::random(puzzle, plan.seed, index));
    let series = session.run_series(&random_cases(), Keep::Faults, trial_at, fails)?;
    coverage.random = series.length;
    Ok((coverage, series.hit.and_then(|hit| hit.fault())))
}

messages! {
    own_cases() => "running your cases", "주어진 케이스를 실행하는 중";
    edge_cases() => "running the edge cases", "경계 케이스를 실행하는 중";
    random_cases() => "running random cases", "무작위 케이스를 실행하는 중";
}
