//! Each -1 of adult has the cause that the naive game shows, and its boards are that game's.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use sharkls::{Language, analyze};

use crate::inputs::{adult_input, one_colour_input, seeded, text};
use crate::naive::adult::{Moment, moments};
use crate::naive::{Cell, grid};
use crate::support::sharkls;

fn naive_cause(moments: &[Moment]) -> Value {
    if moments.last().unwrap()[0].len() == 1 {
        return Value::Null;
    }
    let starts: BTreeMap<i64, Cell> =
        moments[0][0].iter().map(|(&cell, it)| (it.0, cell)).collect();
    let colour = |(row, column): Cell| (row + column) % 2;
    if let Some((other, _)) = starts.iter().find(|(_, cell)| colour(**cell) != colour(starts[&1])) {
        return json!({ "cause": "colours", "sharks": [1, other] });
    }
    let mut seen = HashMap::new();
    for (second, moment) in moments.iter().enumerate() {
        if let Some(from) = seen.insert(moment, second) {
            return json!({ "cause": "repeats", "from": from, "period": second - from });
        }
    }
    json!({ "cause": "time" })
}

#[test]
fn every_stalemate_has_the_naive_cause() {
    let counts = RefCell::new(BTreeMap::new());
    let inputs = prop_oneof![1 => adult_input(), 4 => one_colour_input()];
    let outcome = TestRunner::new(seeded(200)).run(&inputs, |lines| {
        let moments = moments(&lines.concat());
        let cause = naive_cause(&moments);
        let analysis = analyze(&text(&lines));
        let case = analysis.cases().next().unwrap();
        let answer = if cause.is_null() { moments.len() as i64 - 1 } else { -1 };
        prop_assert_eq!(case.answer(), Some(answer));
        // The steps are many and are checked elsewhere, so only what comes before them is parsed.
        let trace = case.trace().unwrap().to_json(Language::English);
        let start = trace.split_once(r#","pieces""#).unwrap().0.to_owned() + "}";
        prop_assert_eq!(&serde_json::from_str::<Value>(&start).unwrap()["stalemate"], &cause);
        *counts.borrow_mut().entry(cause["cause"].to_string()).or_insert(0) += 1;
        Ok(())
    });
    outcome.unwrap();
    let counts = counts.into_inner();
    assert!(counts.len() == 4 && counts.values().all(|&count| count >= 5), "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_grids_are_the_naive_boards(lines in one_colour_input()) {
        let mut wanted = String::new();
        for (second, [sharks, scents]) in moments(&lines.concat()).iter().enumerate() {
            let size = lines[0][0];
            wanted += &grid(&format!("{second}: sharks"), size, |cell| sharks.get(&cell).map_or(0, |it| it.0));
            wanted += &grid(&format!("{second}: scent owners"), size, |cell| scents.get(&cell).map_or(0, |it| it.0));
            wanted += &grid(&format!("{second}: scent time left"), size, |cell| scents.get(&cell).map_or(0, |it| it.1));
        }
        prop_assert!(sharkls("trace --format grids", text(&lines)).stdout == wanted);
    }
}

#[test]
fn a_scent_that_decides_a_move_as_it_runs_out_is_drawn() {
    // In second 2, shark 1 would go back left but for its scent of second 0.
    let input = format!("3 2 2\n1 0 0\n0 0 0\n0 0 2\n4 3\n{}", "3 4 2 1\n".repeat(8));
    let step = sharkls("trace --step 2", &input);
    step.says(0, "← own scent (in its last second), → is free").says(0, " 1  1·0  1·1 S1→2\n");
    step.says(0, "A scent with 0 seconds left");
    let marks = &sharkls("trace --format json", &input).json()["steps"][2]["marks"];
    assert_eq!(*marks, json!([{ "cell": [1, 1], "role": "scent-ran-out" }]));
    // Shark 2's scent runs out in the same second, and decides nothing.
    step.says(0, " 3 S2←2  2·1    ·\n");
}

#[test]
fn a_small_game_that_repeats_is_shown_up_to_there_and_check_gives_the_cause() {
    let preferences = "1 2 3 4\n".repeat(8);
    for (grid, cause) in [
        ("1 0 2\n0 0 0\n0 0 0", "answer -1 · repeats every "),
        ("1 2 0\n0 0 0\n0 0 0", "answer -1 · sharks 1 and 2 are on different colours"),
    ] {
        let input = format!("3 2 1\n{grid}\n1 1\n{preferences}");
        sharkls("check", &input).says(0, cause);
        let trace = sharkls("trace", &input);
        trace.says(0, "shark 1 (1,1) → (2,1)").says(0, "as it was at second 0, so from second 2");
        assert!(!trace.stdout.contains("Second 3"), "{}", trace.stdout);
    }
}
