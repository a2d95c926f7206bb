//! The reports that have most to say. Every other test of the text checks its length too.

use unicode_width::UnicodeWidthStr;

use super::*;

const SCREEN_ROWS: usize = 40;
const SCREEN_COLUMNS: usize = 80;
const MOST_LINES_OF_A_SMALL_INPUT: usize = 18;

#[track_caller]
pub(super) fn assert_fits(report: &str) {
    let rows = |line: &str| line.width().div_ceil(SCREEN_COLUMNS).max(1);
    let is_numbers = |line: &&str| line.split_whitespace().all(|it| it.parse::<u16>().is_ok());
    let input = report.split("\n\n").nth(1).unwrap_or_default().lines().take_while(is_numbers);
    let not_counted = Some(input.count()).filter(|&it| it > MOST_LINES_OF_A_SMALL_INPUT);
    let most = SCREEN_ROWS + not_counted.unwrap_or(0);
    assert!(report.lines().map(rows).sum::<usize>() <= most, "too long:\n{report}");
}

/// Runs the test in Korean, and returns the report in English.
#[track_caller]
fn in_both_languages(folder: &Folder, arguments: &[&str]) -> Output {
    let korean = test(folder, &[&["--lang", "ko"], arguments].concat());
    assert!(korean.stdout.contains('다'), "{}{}", korean.stdout, korean.stderr);
    test(folder, arguments)
}

fn script_in_both_languages(folder: &Folder, flags: &str, body: &str) -> Output {
    in_both_languages(folder, &shell(flags, body).iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_long_traceback_keeps_both_its_ends() {
    let body = r#"seq 50; echo Exception >&2; yes "$(seq -s / 60)" | head -n 60 >&2
        echo IndexError >&2; exit 1"#;
    let folder = Folder::with(&[("one.in", sharkls("gen adult --seed 1 --size 20", "").stdout)]);
    let flags = "--cases one.in --only-cases";
    let short = script_in_both_languages(&folder, flags, body);
    short.says(1, "    Exception\n").says(1, "    ...\n").says(1, "    IndexError\n");
    short.says(1, "sharkls trace one.in --case 1");
    let full = script(&folder, &format!("{flags} --verbose"), body);
    full.says(1, "    25\n    26\n");
    assert!(!full.stdout.contains("--verbose"), "{}", full.stdout);
}

#[test]
fn of_many_cases_those_that_failed_are_listed() {
    let cases = "[baby]\n2\n9 1\n0 0\n".repeat(11) + "[baby]\n" + BABY;
    let folder = Folder::with(&[("many.shark", cases)]);
    let flags = "--cases many.shark --only-cases";
    let short = script_in_both_languages(&folder, flags, "echo 1");
    short.says(1, "11 of 12").says(1, "case 12: wrong").says(1, "--verbose lists every case");
    assert!(!short.stdout.contains("case 1:"), "{}", short.stdout);
    script(&folder, &format!("{flags} --verbose"), "echo 1").says(1, "case 1: right");
}

#[test]
#[ignore = "slow"]
fn warnings_that_do_not_fit_beside_two_mistakes_are_told_of() {
    if lacks("c++") {
        return;
    }
    let folder = with_bug("adult", "limit-999 retreats-to-previous-cell");
    let start = r#"freopen("input.txt", "r", stdin); puts("start"); readInput();"#;
    let source = String::from_utf8(folder.read("main.cpp")).unwrap();
    fs::write(folder.path("main.cpp"), source.replace("readInput();", start)).unwrap();
    in_both_languages(&folder, &["main.cpp", "--puzzle", "adult"])
        .says(1, "two mistakes together")
        .says(1, "more warnings than fit here")
        .says(1, "| sharkls trace --puzzle adult --step ");
}
