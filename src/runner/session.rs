//! Runs one built solution on series of inputs, and remembers what it gave.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::Stop;
use super::launcher::{Launcher, Program};
use super::run::Observation;
use super::trial::Trial;
use crate::model::Message;

pub(super) struct Session<'a> {
    launcher: &'a Launcher,
    program: Program,
    pub timeout: Duration,
    pub seen: Vec<Observation>,
}

/// How far a series got. All of its inputs before `length` were run, and none was a hit.
pub(super) struct Series {
    pub length: usize,
    pub hit: Option<Observation>,
}

/// Whether a series keeps the runs that were right. An endless one would fill the memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    All,
    Faults,
}

impl<'a> Session<'a> {
    pub fn new(launcher: &'a Launcher, program: Program, timeout: Duration) -> Self {
        Self { launcher, program, timeout, seen: Vec::new() }
    }

    /// Runs a list of inputs until a run is a hit.
    pub fn run_list(
        &mut self,
        activity: &Message,
        trials: &[Trial],
        is_hit: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Series, Stop> {
        self.run_series(activity, Keep::All, |index| trials.get(index).cloned(), is_hit)
    }

    /// Runs inputs in order, on all cores, until there are no more or a run is a hit. Runs that
    /// have begun are finished, so the hit is the earliest, however the cores were scheduled.
    pub fn run_series(
        &mut self,
        activity: &Message,
        keep: Keep,
        trial_at: impl Fn(usize) -> Option<Trial> + Sync,
        is_hit: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Series, Stop> {
        let (next, first_missing, done) =
            (AtomicUsize::new(0), AtomicUsize::new(usize::MAX), AtomicBool::new(false));
        let by_core = self.launcher.on_all_cores(activity, |slot| {
            let mut kept = Vec::new();
            while !done.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                let Some(trial) = trial_at(index) else {
                    first_missing.fetch_min(index, Relaxed);
                    break;
                };
                let run = self.launcher.run(slot, &self.program, &trial.input, self.timeout);
                let observation =
                    Observation { trial, run: run.inspect_err(|_| done.store(true, Relaxed))? };
                self.launcher.count_run();
                done.fetch_or(is_hit(&observation), Relaxed);
                if keep == Keep::All || observation.fault().is_some() {
                    kept.push((index, observation));
                }
            }
            Ok(kept)
        })?;
        let mut kept: Vec<(usize, Observation)> = by_core.into_iter().flatten().collect();
        kept.sort_by_key(|(index, _)| *index);
        let series = match kept.iter().find(|(_, observation)| is_hit(observation)) {
            Some((index, hit)) => Series { length: *index, hit: Some(hit.clone()) },
            None => Series { length: first_missing.into_inner(), hit: None },
        };
        self.seen.extend(kept.into_iter().map(|(_, observation)| observation));
        Ok(series)
    }

    pub fn has_seen(&self, trial: &Trial) -> bool {
        self.seen.iter().any(|observation| observation.trial.input == trial.input)
    }
}
