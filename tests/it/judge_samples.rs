//! The judge's own samples are not ours to ship. To run these tests, save them as `baby-1.in`,
//! `baby-1.out` and so on, and run `SHARKLS_SAMPLES=DIR cargo test judge -- --ignored`.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::*;

fn sample(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SHARKLS_SAMPLES").expect("set SHARKLS_SAMPLES")).join(name)
}

fn steps(name: &str) -> Vec<Value> {
    let trace = sharkls("trace --format json", fs::read(sample(name)).unwrap()).json();
    trace["steps"].as_array().unwrap().clone()
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
#[ignore = "SKIPPED: needs the judge's samples in SHARKLS_SAMPLES"]
fn every_sample_has_its_answer() {
    for (puzzle, count) in [("baby", 6), ("teen", 4), ("adult", 4)] {
        for number in 1..=count {
            let read = |extension| {
                fs::read_to_string(sample(&format!("{puzzle}-{number}.{extension}"))).unwrap()
            };
            assert_eq!(sharkls("solve", read("in")).stdout.trim(), read("out").trim());
        }
    }
}

#[test]
#[ignore = "SKIPPED: needs the judge's samples in SHARKLS_SAMPLES"]
fn the_baby_trace_matches_the_one_worked_out_from_the_rules() {
    let steps = steps("baby-3.in");
    let meals = steps[1..5]
        .iter()
        .map(|it| json!([it["marks"][0]["cell"], it["facts"]["clock"], it["facts"]["size"]]));
    assert_eq!(
        meals.collect::<Value>(),
        json!([[[1, 4], 3, 2], [[4, 1], 9, 3], [[4, 2], 10, 3], [[1, 3], 14, 3]])
    );
    assert_eq!(steps[1]["marks"][1], json!({ "cell": [4, 1], "role": "passed-over" }));
    assert_eq!(steps[5]["kind"], "end");
}

#[test]
#[ignore = "SKIPPED: needs the judge's samples in SHARKLS_SAMPLES"]
fn the_teen_trace_matches_the_one_worked_out_from_the_rules() {
    let text = sharkls("trace --boards", fs::read(sample("teen-1.in")).unwrap()).stdout;
    let squeezed = text
        .replace(|it: char| !it.is_ascii(), "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(squeezed.contains("1 S 2 9 10 2 6 12 1 14 3 16 5 15 13 4 3 4 11 8 Meal 2"), "{text}");
    let meals: Value =
        steps("teen-1.in").into_iter().filter(|step| step["kind"] == "meal").collect();
    assert_eq!(each(&each(&meals, "facts"), "fish"), json!([7, 15, 11]));
    assert_eq!(each(&meals[1]["choices"], "cell"), json!([[2, 2], [3, 3], [4, 4]]));
}

#[test]
#[ignore = "SKIPPED: needs the judge's samples in SHARKLS_SAMPLES"]
fn the_adult_trace_matches_the_one_worked_out_from_the_rules() {
    let steps = steps("adult-1.in");
    let moves: Value = steps[1..5].iter().map(|step| each(&step["changes"], "to")).collect();
    let expected = json!([
        [[3, 2], [2, 3], [1, 4], [3, 4]],
        [[3, 3], [2, 4], [1, 3], [2, 4], null],
        [[4, 3], [2, 5], [1, 2]],
        [[4, 4], [2, 4], [1, 1]]
    ]);
    assert_eq!(moves, expected);
    assert!(steps[4]["changes"][1]["reason"].as_str().unwrap().ends_with("onto its own scent"));
    let events = steps.iter().filter(|step| step["event"] == true);
    let expelled = events.map(|it| {
        json!([it["number"], it["changes"].as_array().unwrap().last().unwrap()["piece"]])
    });
    assert_eq!(expelled.collect::<Value>(), json!([[2, 3], [6, 2], [14, 1]]));
}
