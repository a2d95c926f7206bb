mod report;
mod save;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::failure::{Failure, Outcome, Status, tell};
use super::input::{Batch, puzzle_parser};
use crate::document::Options;
use crate::model::{Style, messages};
use crate::puzzles::Puzzle;
use crate::runner::trial::Trial;
use crate::runner::{self, Launcher, Plan, Progress, Solution, Stop, Verdict};
use crate::system;
use crate::text::printable_json;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharkls test Main.java
  sharkls test 16236.cpp --cases mine.shark --save mine.shark
  sharkls test --puzzle teen -- node solution.js

The program runs with your rights, and in no sandbox.")]
#[command(
    override_usage = "sharkls test [OPTIONS] <SOLUTION>\n       sharkls test [OPTIONS] -- <COMMAND>..."
)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub(super) struct Test {
    /// A .c, .cpp, .java or .py file
    #[arg(group = "program")]
    solution: Option<PathBuf>,
    /// Any command that reads an input and prints its answer
    #[arg(group = "program", last = true)]
    command: Vec<OsString>,
    /// The puzzle that it solves [default: found by running it]
    #[arg(long, value_name = "NAME", value_parser = puzzle_parser(), ignore_case = true)]
    puzzle: Option<&'static Puzzle>,
    /// A file or folder of cases to run first; the solution's own file will do
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Chooses the random cases
    #[arg(long, default_value = "1")]
    seed: u64,
    /// How long to search for a failing input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = |it: &str| seconds(it, 0.0))]
    budget: Duration,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = |it: &str| seconds(it, 0.001))]
    timeout: Duration,
    /// Append the counterexample and its right answer to this .shark file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Test {
    pub fn run(self, out: &mut dyn Write, style: Style) -> Outcome {
        let cases = match self.own_cases(style) {
            Ok(cases) => cases,
            Err(status) => return Ok(status),
        };
        let Test { puzzle, seed, budget, timeout, .. } = self;
        let plan = Plan { puzzle, cases, seed, budget, timeout };
        let solution = self.solution.map_or(Solution::Command(self.command), Solution::Source);
        let bar = ProgressBar::no_length();
        let tested = Launcher::new(system::interruption_flag(), report_to(bar.clone(), style))
            .and_then(|launcher| Ok((runner::test(&solution, &plan, &launcher)?, launcher.runs())));
        bar.finish_and_clear();
        let (verdict, runs) = match tested {
            Ok(tested) => tested,
            Err(Stop::Interrupted) => return Ok(Status::Interrupted),
            Err(Stop::Trouble(message)) => return Err(Failure(message)),
        };
        match self.format {
            Format::Text => write!(out, "{}", report::text(&verdict, &plan, style))?,
            Format::Json => {
                let json = format!("{:#}", report::json(&verdict, &plan, runs));
                writeln!(out, "{}", printable_json(&json))?
            }
        }
        out.flush()?;
        if let (Verdict::Fail(failure), Some(path)) = (&verdict, &self.save) {
            tell(&save::append(path, failure)?.text(style));
        }
        Ok(Status::faulty_if(!matches!(verdict, Verdict::Pass(..))))
    }

    /// A broken case would blame the program for the input, so it stops the command.
    fn own_cases(&self, style: Style) -> Result<Vec<Trial>, Status> {
        let (mut batch, mut cases) = (Batch::new(style), Vec::new());
        if self.cases.is_empty() {
            return Ok(cases);
        }
        for input in batch.find(&self.cases, &Options::default()) {
            let Some((_, document)) = batch.load(&input, Options::default()) else { continue };
            batch.record(Ok(Status::faulty_if(input.report_errors(&document, |_| true, style))));
            cases.extend(document.cases.iter().filter_map(|case| Trial::of_case(&document, case)));
        }
        batch.require_some(cases.len());
        if batch.status == Status::Fine { Ok(cases) } else { Err(batch.status) }
    }
}

fn seconds(text: &str, least: f64) -> Result<Duration, String> {
    const MOST: f64 = 1e6;
    let seconds = text.parse().ok().filter(|seconds| (least..=MOST).contains(seconds));
    seconds
        .map(|it: f64| Duration::from_secs_f64(it.abs()))
        .ok_or(format!("give a number of seconds from {least} to {MOST}"))
}

/// The bar draws nothing unless standard error is a terminal.
fn report_to(bar: ProgressBar, style: Style) -> Progress {
    bar.set_style(ProgressStyle::with_template("{wide_msg}").expect("the template is valid"));
    Box::new(move |activity, runs| bar.set_message(progress(activity.clone(), runs).text(style)))
}

messages! {
    progress(activity, runs) => "{activity}: {runs:run/runs}", "{activity}: {runs}회 실행";
}
