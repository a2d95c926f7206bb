//! How the time of `audit` grows with the set.

use std::process::{Command, Stdio};

use crate::{BINARY, Bench, PUZZLES, generated, median, timed};

const COUNTS: [usize; 2] = [100, 1000];
const ROUNDS: usize = 7;
/// Half as much again as the set grows.
const MOST_GROWTH: f64 = 15.0;

pub fn growth(bench: &mut Bench) {
    for puzzle in PUZZLES {
        let folders = COUNTS.map(|count| {
            let folder = bench.folder.path().join(format!("{puzzle}-{count}"));
            let cases =
                bench.file("set.shark", &generated(&format!("{puzzle} --seed 1 --count {count}")));
            let mut export = Command::new(BINARY);
            export.arg("export").arg(cases).arg("--out").arg(&folder).stderr(Stdio::null());
            assert!(export.status().unwrap().success());
            folder
        });
        let run = |folder| {
            let status =
                Command::new(BINARY).arg("audit").arg(folder).stdout(Stdio::null()).status();
            assert!(matches!(status.unwrap().code(), Some(0 | 1)));
        };
        let round = |_| (timed(|| run(&folders[0])), timed(|| run(&folders[1])));
        let (few, many) = (0..ROUNDS).map(round).unzip();
        let (few, many) = (median(few), median(many));
        let figure =
            format!("{puzzle}: 100 cases {few:.3} s, 1,000 cases {many:.3} s, {:.1}x", many / few);
        bench.report(figure, &format!("{MOST_GROWTH}x"), many / few <= MOST_GROWTH);
    }
}
