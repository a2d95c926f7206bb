//! How the time of `trace --compare` grows with the output.

use std::process::{Command, Stdio};

use crate::{BINARY, Bench, in_repository, median, timed};

const SMALL: usize = 1 << 20;
const LARGE: usize = 8 << 20;
const ROUNDS: usize = 5;
/// How much faster than the output the time may grow.
const MOST_EXCESS: f64 = 1.5;

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(Command::new(BINARY).args(arguments).output().unwrap().stdout).unwrap()
}

/// Whole lines of the text, over and over.
fn repeated(text: &str, bytes: usize) -> String {
    let mut long = text.repeat(bytes / text.len() + 1);
    long.truncate(long[..bytes].rfind('\n').map_or(bytes, |end| end + 1));
    long
}

pub fn compare(bench: &mut Bench) {
    let sample =
        |puzzle: &str| in_repository(&format!("benches/samples/{puzzle}.in")).display().to_string();
    let grids = |case: &str, flag: &str| printed(&["trace", case, "--format", "grids", flag]);
    let (baby, teen, adult) = (sample("baby"), sample("teen"), sample("adult"));
    let outputs = [
        ("adult, the grids of a game", &adult, grids(&adult, "--boards")),
        ("teen, the grids of every branch", &teen, grids(&teen, "--tree")),
        ("baby, one board in an endless loop", &baby, grids(&baby, "--step=0")),
        ("teen, brackets that never close", &teen, "[(1, 2), [3, ".into()),
    ];
    for (name, case, text) in outputs {
        let files = [SMALL, LARGE]
            .map(|bytes| bench.file(&format!("{bytes}.log"), &repeated(&text, bytes)));
        let run = |log| {
            let mut command = Command::new(BINARY);
            command.args(["trace", case, "--compare"]).arg(log).stdout(Stdio::null());
            assert!(matches!(command.status().unwrap().code(), Some(0 | 1)));
        };
        let round = |_| (timed(|| run(&files[0])), timed(|| run(&files[1])));
        let (small, large) = (0..ROUNDS).map(round).unzip();
        let (small, large) = (median(small), median(large));
        let most = MOST_EXCESS * (LARGE / SMALL) as f64;
        let figure =
            format!("{name}: 1 MiB {small:.2} s, 8 MiB {large:.2} s, {:.1}x", large / small);
        bench.report(figure, &format!("{most}x"), large / small <= most);
    }
}
