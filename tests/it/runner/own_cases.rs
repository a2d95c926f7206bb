//! `--only-cases`.

use super::*;

fn folder() -> Folder {
    let teen = sharkls("gen teen --seed 1", "").stdout;
    let cases =
        format!("[baby] tie\n{BABY}\n[teen]\n{teen}\n[baby]\n2\n9 1\n0 0\n\n[baby]\n2\n9 0\n0 0\n");
    Folder::with(&[("mine.shark", cases), ("one.in", BABY.into())])
}

#[test]
fn each_case_gets_a_verdict_and_no_other_input_is_run() {
    let body = "n=$(solve); echo $n >> log; case $n in 1) echo 5;; 0) exit 3;; *) echo $n;; esac";
    let (folder, flags) = (folder(), "--puzzle baby --cases mine.shark --only-cases");
    script(&folder, flags, body)
        .says(1, "1 of 3 answers are right")
        .says(1, "mine.shark, case 1 (tie): right")
        .says(1, "mine.shark, case 3: wrong answer. Expected 1, got 5")
        .says(1, "mine.shark, case 4: crash")
        .says(1, "1 case of other puzzles");
    let log = String::from_utf8(folder.read("log")).unwrap();
    assert!(log.lines().all(|answer| ["8", "1", "0"].contains(&answer)), "{log}");

    let report = script(&folder, &format!("{flags} --format json"), body).json();
    assert_eq!(column(&report, "verdict"), r#""pass" "wrong-answer" "crash""#);
    assert_eq!(
        (column(&report, "case"), &report["counterexample"]["expected"]),
        ("1 3 4".into(), &json!(1))
    );
}

#[test]
fn the_cases_tell_the_puzzle_and_a_pass_says_how_little_was_tried() {
    script(&folder(), "--cases one.in --only-cases", "echo 8").says(0, "No other input was tried");
}

#[test]
fn it_needs_cases_of_the_puzzle() {
    script(&folder(), "--only-cases", "solve").says(2, "--cases");
    script(&folder(), "--puzzle adult --cases one.in --only-cases", "solve")
        .says(2, "nothing to run");
}
