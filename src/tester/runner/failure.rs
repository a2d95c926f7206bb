//! Learns all that it can about a failure: its smallest input, its name, or else where to look.

use super::diagnose::{self, Candidates, Diagnosis};
use super::observation::{CaseResult, FailureKind, Observation};
use super::process::Stop;
use super::search::Failures;
use super::session::{History, Repeats, Session};
use super::shrink;
use super::suspects::{self, Suspect};

/// Fewer equal outputs than this may be chance.
const LEAST_RUNS_OF_A_CONSTANT: usize = 10;

pub(crate) struct Failure {
    pub counterexample: Observation,
    pub failure_kind: FailureKind,
    /// Whether the counterexample gives other results too. Nothing more is then sought.
    pub varies: bool,
    /// One of each other kind that was found first.
    pub other_failures: Vec<Observation>,
    /// The number that it printed for every input. That fits many bugs, so it gets no name.
    pub constant: Option<i64>,
    pub diagnosis: Diagnosis,
    pub suspects: Vec<Suspect>,
}

/// `None` if there are no failures.
pub(super) fn study(
    session: &mut Session,
    mut failures: Failures,
) -> Result<Option<Failure>, Stop> {
    let Some((failure_kind, result)) = failures.pop_first() else {
        return Ok(None);
    };
    let mut failure = Failure::unstudied(failure_kind, result);
    failure.other_failures = failures.into_values().map(|it| it.observation).collect();
    if !failure.varies {
        failure.investigate(session)?;
    }
    Ok(Some(failure))
}

impl Failure {
    pub(super) fn unstudied(failure_kind: FailureKind, result: CaseResult) -> Failure {
        Failure {
            counterexample: result.observation,
            failure_kind,
            varies: result.varies,
            other_failures: Vec::new(),
            constant: None,
            diagnosis: Diagnosis::default(),
            suspects: Vec::new(),
        }
    }

    fn investigate(&mut self, session: &mut Session) -> Result<(), Stop> {
        let puzzle = self.counterexample.test_case.puzzle;
        session.set_short_limit(self.failure_kind != FailureKind::Timeout);
        let candidates = match self.failure_kind {
            FailureKind::WrongAnswer => diagnose::challenge(session, puzzle)?,
            _ => Candidates::none(),
        };
        let lightest =
            shrink::shrink(session, puzzle, self.failure_kind, &candidates.mistake_sets)?.lightest;
        if lightest.test_case.input != self.counterexample.test_case.input {
            let repeats = session.recheck(&lightest)?;
            self.varies = repeats == Repeats::Sometimes;
            if repeats != Repeats::Never {
                self.counterexample = lightest;
            }
        }
        if self.varies || !self.counterexample.run.is_finished() {
            return Ok(());
        }
        // Shrinking ran the program some more, and those outputs must be explained too.
        let diagnosis = candidates.conclude(session)?;
        if diagnosis.mistake_sets.is_empty() || constant(session.history()).is_some() {
            self.suspects = suspects::find(session, &self.counterexample.test_case)?;
            self.constant = constant(session.history());
        } else {
            self.diagnosis = diagnosis;
        }
        Ok(())
    }
}

/// The one number that the program gave as every answer, if it did.
fn constant(history: &History) -> Option<i64> {
    let answers: Vec<i64> = history.iter().filter_map(|it| it.run.answer()).collect();
    let are_all_equal = answers.windows(2).all(|pair| pair[0] == pair[1]);
    if are_all_equal && answers.len() >= LEAST_RUNS_OF_A_CONSTANT { Some(answers[0]) } else { None }
}
