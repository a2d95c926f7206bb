//! Bugs with no name, and the situations in which they show.

use super::*;

fn check(puzzle: &str, bugs: &[(&str, &str)]) {
    if lacks("c++") {
        return;
    }
    for (bug, suspect) in bugs {
        let report = report(&with_bug(puzzle, bug), &["main.cpp"]);
        assert_has(&report, json!({ "mistakes": [], "combination": [], "partial_match": null }));
        assert_eq!(report["suspects"][0], *suspect, "{bug}: {report:#}");
    }
}

#[test]
#[ignore = "slow"]
fn baby_bugs_are_placed() {
    let bugs = [
        ("misses-column-1", "shark-in-first-column"),
        ("bottom-row-tie", "tie"),
        ("avoids-row-1", "enters-first-row"),
        ("joined-key", "large-board"),
        ("size-capped", "big-shark"),
        ("only-at-20", "large-board"),
    ];
    check("baby", &bugs);
}

#[test]
#[ignore = "slow"]
fn teen_bugs_are_placed() {
    check("teen", &[("jumps-at-most-two", "longest-jump"), ("wraps-to-2", "turn-past-8")]);
}

#[test]
#[ignore = "slow"]
fn adult_bugs_are_placed() {
    let bugs = [
        ("expelled-scent-erased", "scent-of-expelled"),
        ("last-own-scent", "several-own-scents"),
        ("owner-in-a-char", "many-sharks"),
        ("third-survives", "three-meet"),
    ];
    check("adult", &bugs);
}

#[test]
#[ignore = "slow"]
fn a_threshold_is_found_and_its_step_is_given() {
    if lacks("c++") {
        return;
    }
    let tested = test(&with_bug("baby", "path-overflows"), &["main.cpp"]);
    tested.says(1, "So far wrong only when a meal is more than 31 steps away (long-path): in all");
    tested.says(1, "first happens at step 1");
    assert_eq!(tested.stdout.matches("So far wrong only when").count(), 1);
}

#[test]
#[ignore = "slow"]
fn nothing_is_said_when_nothing_separates_the_runs() {
    let by_checksum = r#"input=$(cat); n=$(echo "$input" | solve)
        echo $((n + ($(echo "$input" | cksum | cut -d ' ' -f 1) % 5 == 0)))"#;
    for puzzle in ["baby", "teen", "adult"] {
        let report =
            script(&empty_folder(), &format!("--puzzle {puzzle} --format json"), by_checksum);
        assert_has(
            &report.json(),
            json!({ "verdict": "wrong-answer", "mistakes": [], "suspects": [] }),
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_is_placed_too() {
    let body = "n=$(solve); echo $((n * n / n))";
    let report = script(&empty_folder(), "--puzzle baby --format json", body).json();
    assert_has(&report, json!({ "verdict": "crash", "suspects": ["no-meal"] }));
}

#[test]
#[ignore = "slow"]
fn what_nearly_every_game_has_is_no_suspect() {
    // It is wrong wherever the shark can jump at all.
    let body = r#"input=$(cat); set -- $input; case $2 in 5|6|7) echo 0;; *) echo $1;; esac"#;
    let report = script(&empty_folder(), "--puzzle teen --format json", body).json();
    assert_has(&report, json!({ "verdict": "wrong-answer", "suspects": [] }));
}
