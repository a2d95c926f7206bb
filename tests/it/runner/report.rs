//! What the report of a failure shows, and that its advice works.

use super::*;

/// Runs the command that a report ends with, in a shell.
fn follow_advice(folder: &Folder, report: &Output) -> Output {
    let advice = report.stdout.lines().last().unwrap().trim();
    assert!(advice.contains("sharkls "), "{advice}");
    let line = format!("sharkls() {{ '{BINARY}' \"$@\"; }}; {advice}");
    output(command("sh").current_dir(folder.path("")).args(["-c", &line]), "")
}

#[test]
#[ignore = "slow"]
fn the_suggested_commands_lead_to_the_suspects_step() {
    if lacks("c++") {
        return;
    }
    let (folder, name) = (with_bug("teen", "wraps-to-2"), "내 풀이 (it's $1).cpp");
    fs::rename(folder.path("main.cpp"), folder.path(name)).unwrap();
    fs::write(folder.path("it's $1.shark"), BABY).unwrap();
    let first = test(&folder, &[name]);
    first.says(1, &format!("{name}, as teen (19236): wrong answer")).says(1, "(turn-past-8)");
    let words = first.stdout.replace('\n', " ");
    let (_, when) = words.split_once("happens when fish ").unwrap();
    let fish_moves = format!("Fish {} moves", when.split(' ').next().unwrap());
    first.says(1, &fish_moves);
    follow_advice(&folder, &first).says(0, &fish_moves);

    let second = test(&folder, &[name, "--save", "it's $1.shark", "--verbose"]);
    second.says(1, "saved as case 2").says(1, "ends: the answer");
    follow_advice(&folder, &second).says(0, &format!("{name}: wrong-answer")).says(0, &fish_moves);
}

#[test]
#[ignore = "slow"]
fn a_game_with_no_end_shows_its_first_seconds_and_has_its_k_shrunk() {
    // It is wrong wherever the answer is -1 and k is at least 12.
    let body = r#"input=$(cat); set -- $input; n=$(echo "$input" | solve)
        if [ $n = -1 ] && [ $3 -ge 12 ]; then echo 1000; else echo $n; fi"#;
    script(&empty_folder(), "--puzzle adult --verbose", body)
        .says(1, "    2 2 12\n")
        .says(1, "Second 3")
        .says(1, "shark 2 (")
        .says(1, "k is more than 11 (long-scent)");
}

#[test]
fn both_streams_of_the_counterexample_are_shown() {
    script(&empty_folder(), "--puzzle teen", "echo on-stdout; echo on-stderr >&2; echo 0")
        .says(1, "It printed:\n\n    on-stdout\n    0\n")
        .says(1, "    on-stderr\n");
}

#[test]
#[ignore = "slow"]
fn an_editor_gets_progress_and_then_the_report_with_its_case() {
    let tested = script(&empty_folder(), "--editor neovim --puzzle teen", "sleep 0.03; echo 0");
    let lines: Vec<Value> =
        tested.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let (last, earlier) = lines.split_last().unwrap();
    let (found, progress): (Vec<_>, Vec<_>) =
        earlier.iter().partition(|it| it["found"].is_object());
    assert!(!progress.is_empty() && progress.iter().all(|line| line["progress"].is_string()));
    let [found] = found[..] else { panic!("{found:?}") };
    let case = found["found"]["case"].as_str().unwrap();
    let answer = sharkls("solve", case).stdout;
    let text = format!("Found a counterexample: wrong answer. Expected {}, got 0.", answer.trim());
    assert_eq!(found["found"]["text"], text);
    assert_eq!(found["found"]["puzzle"], "teen");
    assert!(case.starts_with("[teen] sh: wrong-answer\n"), "{case}");
    let report = last["report"].as_str().unwrap();
    assert!(!report.contains("sharkls ") && !report.contains("--verbose"), "{report}");
    sharkls("check", last["case"].as_str().unwrap()).says(0, "0 errors");
}

#[test]
fn ctrl_c_keeps_the_first_counterexample() {
    // The first case is run a few times to confirm it. Any other input comes after that.
    let body = r#"if [ "$(cat)" = "$(cat one.in)" ]; then echo >> runs
        elif [ -f runs ]; then kill -INT $PPID; sleep 60; fi; echo 5"#;
    let folder = Folder::with(&[("one.in", BABY)]);
    let stopped = script(&folder, "--puzzle baby --cases one.in --save kept.shark", body);
    stopped.says(
        130,
        "Found a counterexample: wrong answer. Expected 8, got 5.\n\n    3\n    9 0 2\n",
    );
    assert_eq!(stopped.stdout, "");
    let kept = String::from_utf8(folder.read("kept.shark")).unwrap();
    assert_eq!(kept, format!("[baby] sh: wrong-answer\n{BABY}= 8\n"));
}
