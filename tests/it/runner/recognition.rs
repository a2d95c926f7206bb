//! Which puzzle a program solves, when its answers do not say.

use super::*;

#[test]
#[ignore = "slow"]
fn the_one_input_that_it_can_read_comes_before_its_path() {
    if lacks("python3") {
        return;
    }
    let folder = Folder::with(&[("19237.py", "n = int(input())\nprint(1000 + n)\n")]);
    let tested = test(&folder, &["19237.py"]);
    tested.says(1, "taken for baby (16236), as that is the only input that it can read");
    assert!(!tested.stdout.contains("Traceback"));
}

#[test]
#[ignore = "slow"]
fn a_program_that_reads_only_some_of_an_input_is_not_taken_for_its_solution() {
    if lacks("python3") {
        return;
    }
    let another_problem =
        "words = input().split()\nassert len(words) < 4\nprint(int(words[0]) // int(words[1]))";
    test(&Folder::with(&[("a.py", another_problem)]), &["a.py"])
        .says(1, "Cannot tell which puzzle");
}

#[test]
#[ignore = "slow"]
fn then_its_path_decides_and_then_the_users_cases() {
    let unfinished = "cat > /dev/null; echo 0";
    let folder =
        Folder::with(&[("청소년 상어/a.sh", unfinished), ("a.sh", unfinished), ("a.in", BABY)]);
    let by_path = report(&folder, &["--", "sh", "청소년 상어/a.sh"]);
    assert_has(&by_path, json!({ "puzzle": "teen", "recognized_by": "path" }));
    let by_cases = report(&folder, &["--cases", "a.in", "--", "sh", "a.sh"]);
    assert_has(&by_cases, json!({ "puzzle": "baby", "recognized_by": "cases" }));
}

#[test]
#[ignore = "slow"]
fn an_unknown_program_shows_no_traceback_from_an_input_that_may_not_be_its_own() {
    if lacks("python3") {
        return;
    }
    let folder =
        Folder::with(&[("a.py", "a, b = map(int, input().split())\n"), ("b.py", "nowhere()\n")]);
    let tested = test(&folder, &["a.py"]);
    assert!(!tested.says(1, "Cannot tell which puzzle").stdout.contains("Traceback"));
    assert_has(&report(&folder, &["a.py"]), json!({ "puzzle": null, "stderr": null }));
    test(&folder, &["b.py"]).says(1, "name 'nowhere' is not defined");
}
