//! What one run of a program gave, and whether that was right.

use std::process::ExitStatus;

use super::trial::Trial;

#[derive(Clone)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub(crate) struct Observation {
    pub trial: Trial,
    pub run: Run,
}

/// A way to fail. Shrinking keeps it the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongAnswer,
    /// The right answer, with more output around it.
    ExtraOutput,
    Crash,
    Timeout,
    OutputLimit,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether the program ended well, and printed this number and nothing else.
    pub fn answers(&self, answer: i64) -> bool {
        self.succeeded() && self.stdout.split_ascii_whitespace().eq([answer.to_string()])
    }

    /// Whether the number stands where an answer would: last, or on a line of its own.
    pub fn seems_to_answer(&self, answer: i64) -> bool {
        let answer = answer.to_string();
        let last = self
            .stdout
            .rsplit(|c: char| c.is_whitespace() || ":=".contains(c))
            .find(|it| !it.is_empty());
        last == Some(&answer) || self.stdout.lines().any(|line| line.trim() == answer)
    }
}

impl Observation {
    pub fn fault(&self) -> Option<Fault> {
        Some(match self.run.ending {
            Ending::TimedOut => Fault::Timeout,
            Ending::Flooded => Fault::OutputLimit,
            _ if !self.run.succeeded() => Fault::Crash,
            _ if self.run.answers(self.trial.expected) => return None,
            _ if self.run.seems_to_answer(self.trial.expected) => Fault::ExtraOutput,
            _ => Fault::WrongAnswer,
        })
    }
}
