//! How often `sharkls test` runs a solution, against a loop that does nothing but launch it.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::{BINARY, Bench, PUZZLES, generated, in_repository};

const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_secs(3);

pub fn rate(bench: &mut Bench) {
    for puzzle in PUZZLES {
        let program = bench.compile(&in_repository(&format!("tests/solutions/{puzzle}.cpp")));
        let inputs = inputs_like_the_search(puzzle);
        // A machine's speed drifts, so each round is compared with the one beside it.
        let round =
            |seed| (runs_a_second(&program, puzzle, seed), launches_a_second(&program, &inputs));
        let mut rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect();
        rounds.sort_by(|a, b| f64::total_cmp(&(a.0 / a.1), &(b.0 / b.1)));
        let (ours, plain) = rounds[ROUNDS / 2];
        let share = 100.0 * ours / plain;
        let figure = format!("{puzzle}: {ours:.0} runs a second against {plain:.0}, {share:.0}%");
        bench.report(figure, "90%", share >= 90.0);
    }
}

/// Nine in ten are small. It takes many for the few slow ones to have their true share.
fn inputs_like_the_search(puzzle: &str) -> Vec<String> {
    let size = |seed: usize| match seed % 10 {
        _ if puzzle == "teen" => 4,
        0 => 2 + seed / 10 % 19,
        _ => 2 + seed / 10 % 6,
    };
    let input = |seed| generated(&format!("{puzzle} --seed {seed} --size {}", size(seed)));
    (0..2280).map(input).collect()
}

fn runs_a_second(program: &Path, puzzle: &str, seed: usize) -> f64 {
    let budget = ROUND.as_secs();
    let flags = format!("test --format json --puzzle {puzzle} --seed {seed} --budget {budget} --");
    let start = Instant::now();
    let output = Command::new(BINARY).args(flags.split(' ')).arg(program).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["verdict"], "pass");
    report["runs"].as_f64().unwrap() / start.elapsed().as_secs_f64()
}

/// Starts the program over and over on every core, on ready-made inputs, and checks nothing.
fn launches_a_second(program: &Path, inputs: &[String]) -> f64 {
    let start = Instant::now();
    let launch = |input: &String| {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap();
    };
    let launches: usize = std::thread::scope(|scope| {
        let work =
            || inputs.iter().cycle().take_while(|_| start.elapsed() < ROUND).map(launch).count();
        let cores = std::thread::available_parallelism().unwrap().get();
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).sum()
    });
    launches as f64 / start.elapsed().as_secs_f64()
}
