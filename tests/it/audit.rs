//! `audit`. `runner/filled_sets.rs` runs wrong programs on the sets that it fills.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

const SMALL: &str = "2\n9 1\n0 0\n";

fn audited(folder: &Folder, arguments: &str) -> Value {
    folder.sharkls(&format!("audit --format json {arguments}")).json()["puzzles"][0].take()
}

fn places(list: &Value) -> Vec<String> {
    let place = |it: &Value| format!("{}:{}", it["path"].as_str().unwrap(), it["line"]);
    list.as_array().unwrap().iter().map(|it| place(it).replace('\\', "/")).collect()
}

fn messy_set() -> Folder {
    Folder::with(&[
        ("d/1.in", BABY),
        ("d/1.out", "\u{feff}8\r\n"),
        ("d/2.in", "3\r\n9  0 2\r\n3 0 0\r\n1 0 1"),
        ("d/2.ans", "9\n"),
        ("d/3.in", SMALL),
        ("d/3.out", ""),
        ("d/4.in", "2\n1 9\n0 0\n"),
        ("d/5.in", "2\n9 7\n0 0\n"),
        ("d/6.shark", "2\n9 0\n1 0\n= 2\n\n2\n9 0\n0 1\n= two\n\n2\n0 9\n0 1\n= 1\n"),
        ("d/7.in", "2\n0 0\n9 1\n\n2\n0 0\n1 9\n"),
        ("d/7.out", "1\n5\n"),
    ])
}

#[test]
fn every_fault_of_a_set_has_its_place() {
    let part = audited(&messy_set(), "d");
    assert_eq!(json!([part["puzzle"], part["cases"]]), json!(["baby", 10]));
    assert_eq!(places(&part["invalid"]), ["d/5.in:2"]);
    assert_eq!(places(&part["duplicates"]), ["d/2.in:1"]);
    assert_eq!(places(&part["answers_missing"]), ["d/4.in:1"]);
    let wrong = ["d/2.ans:1", "d/3.out:1", "d/6.shark:4", "d/6.shark:9", "d/7.out:2"];
    assert_eq!(places(&part["answers_wrong"]), wrong);
    let stated = part["answers_wrong"].as_array().unwrap().iter().map(|it| it["stated"].clone());
    assert_eq!(stated.collect::<Value>(), json!([9, null, 2, null, 5]));
    assert_eq!(part["bounds_missed"], json!(["N=20", "no-fish", "no-water", "meal=6"]));
    let has = |key: &str, id: &str| part[key].as_array().unwrap().contains(&json!(id));
    assert!(has("mistakes_missed", "start-cell-eaten") && !has("mistakes_missed", "bfs-order-tie"));
    assert!(has("situations_missed", "long-path") && !has("situations_missed", "tie"));
}

#[test]
fn the_report_fits_one_screen_and_github_gets_every_place() {
    let folder = messy_set();
    let report = folder.sharkls("audit d");
    report
        .says(1, "2.ans:1: it says 9, but the answer is 8")
        .says(1, "and 3 more")
        .says(1, "no-water (no cell")
        .says(1, "large-board (over 11)");
    assert!(report.stdout.lines().count() <= 24, "{}", report.stdout);
    assert!(report.stdout.lines().all(|line| line.len() <= 80), "{}", report.stdout);
    folder.sharkls("audit d --lang ko").says(1, "중복 케이스 1개");
    folder
        .sharkls("audit d --format github")
        .says(1, "7.out,line=2,title=answer-wrong::baby: it says 5, but the answer is 1\n")
        .says(1, "::error title=mistake-missed::baby: ")
        .says(1, "::warning title=bound-missed::baby: 4 bounds that no case reaches: N=20, ");
}

#[test]
fn fill_closes_every_hole_with_strict_inputs_and_their_answers() {
    for puzzle in ["baby", "teen", "adult"] {
        let folder = Folder::with(&[(
            "d/1.in",
            sharkls(&format!("gen {puzzle} --seed 1 --size 4"), "").stdout,
        )]);
        folder.sharkls("audit d").says(1, "would pass every case");
        folder.sharkls("audit d --fill d").says(0, "just written");
        let part = audited(&folder, "d");
        for key in
            ["bounds_missed", "situations_missed", "mistakes_missed", "duplicates", "answers_wrong"]
        {
            assert_eq!(part[key], json!([]), "{puzzle}: {key}");
        }
        assert_eq!(places(&part["answers_missing"]), [""; 0]);
        assert!(part["cases"].as_u64().unwrap() <= 30, "{puzzle}: {}", part["cases"]);
        folder.sharkls("check --strict d").says(0, "0 errors");
        assert_eq!(audited(&folder, "d --fill d")["filled"], json!([]));
    }
}

#[test]
fn only_errors_fail_a_filled_set() {
    let folder = Folder::with(&[("d/1.in", BABY), ("d/2.in", BABY)]);
    folder.sharkls("audit d --fill d").says(0, "1 duplicate");
    fs::remove_file(folder.path("d/2.out")).unwrap();
    folder.sharkls("audit d").says(0, "warning: 1 answer is missing");
    folder.sharkls("audit d --require-answers").says(1, "error: 1 answer is missing");
    fs::write(folder.path("d/other.in"), "100 7\nhello\n").unwrap();
    folder.sharkls("audit d").says(0, "other.in:1: it holds no case");
    for (name, text, said) in [
        ("d/1.out", "7", "it says 7"),
        ("d/1.out", "8 seconds", "1 answer is wrong or unreadable"),
        ("d/3.in", "2\n9 1\n0\n", "1 invalid case"),
        ("d/3.shark", "2\n9 1\n0 0\n\n5 6 7\n", "an error outside any case"),
        ("d/3.in", "", "3.in:1: the file is empty"),
        ("d/3.in", "12\n", "3.in:1: the file is empty, or ends before"),
        ("d/3.in", "12\n0 0 1", "3.in:"),
        ("d/3.shark", "", "an error outside any case"),
    ] {
        fs::write(folder.path(name), text).unwrap();
        folder.sharkls("audit d").says(1, said);
        fs::remove_file(folder.path(name)).unwrap();
    }
}

#[test]
fn check_and_audit_read_the_same_answers() {
    let program = "\x7fELF\x02\x01\x01\0\0\x03\0>\x01".repeat(200);
    let two = format!("{BABY}\n{SMALL}");
    let stated = format!("{BABY}= 8\n");
    for (input, answers, wrong) in [
        (two.as_str(), "8\n1\n", 0),
        (&two, "9\n2\n", 2),
        (BABY, "8 8", 1),
        (BABY, "8 seconds", 1),
        (BABY, "", 1),
        (&stated, "9", 1),
        (BABY, &program, 0),
    ] {
        let folder = Folder::with(&[("a.in", input), ("a.out", answers)]);
        assert_eq!(places(&audited(&folder, "a.in")["answers_wrong"]).len(), wrong, "{answers}");
        folder.sharkls("check a.in").says(0, &format!("0 errors, {wrong} warning"));
    }
}

#[test]
fn fill_writes_the_missing_answers_of_the_inputs_in_its_folder() {
    let two = format!("{BABY}\n{SMALL}");
    let folder = Folder::with(&[
        ("d/a.in", BABY),
        ("d/a.out", "\x7fELF"),
        ("d/sub/m.in", &two),
        ("d/wrong.in", SMALL),
        ("d/wrong.out", "7"),
        ("elsewhere/1.in", BABY),
    ]);
    folder.sharkls("audit d elsewhere --fill d").says(1, "Wrote 2 answer files");
    let files = ["d/a.ans", "d/a.out", "d/sub/m.out", "d/wrong.out"].map(|it| folder.read(it));
    assert_eq!(files, [&b"8\n"[..], b"\x7fELF", b"8\n1\n", b"7"]);
    assert_eq!(places(&audited(&folder, "d elsewhere")["answers_missing"]), ["elsewhere/1.in:1"]);
}

#[test]
fn fill_overwrites_nothing_and_repeats_nothing() {
    let folder = Folder::with(&[
        ("d/1.in", BABY),
        ("d/1.ans", "8"),
        ("new/baby-start-cell-eaten.out", "mine"),
    ]);
    let filled = audited(&folder, "d --fill new")["filled"].take();
    assert_eq!(folder.read("new/baby-start-cell-eaten.out"), b"mine");
    assert!(folder.path("new/baby-start-cell-eaten-2.ans").is_file(), "{filled}");
    assert_eq!(audited(&folder, "d --fill new")["filled"], json!([]));
    folder.sharkls("audit d new").says(0, "catches every known mistake");

    folder.sharkls("audit d missing.in --fill other").says(2, "cannot read missing.in");
    assert!(!folder.path("other").exists());
    folder.sharkls("audit d --fill d/1.in").says(2, "cannot write");
    fs::create_dir(folder.path("empty")).unwrap();
    folder.sharkls("audit empty").says(1, "no puzzle found");
}

/// A `.gitignore` with `*.out` leaves them out of the repository.
#[test]
fn the_documented_audit_in_ci_fails_without_the_answers() {
    let page = fs::read_to_string(path("docs/test-data.md")).unwrap();
    let mut commands = page.lines().filter_map(|line| line.strip_prefix("- run: sharkls "));
    let audit = commands.find(|command| command.starts_with("audit")).unwrap();
    let folder = Folder::with(&[("data/1.in", BABY)]);
    folder.sharkls("audit data --fill data").says(0, "catches every known mistake");
    folder.sharkls(audit).says(0, "");
    fs::remove_file(folder.path("data/1.out")).unwrap();
    folder.sharkls(audit).says(1, "title=answer-missing");
}
