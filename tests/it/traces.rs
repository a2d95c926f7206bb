//! Each solver agrees with a naive one, and each trace replays legally to the answer.

use proptest::prelude::*;
use serde_json::Value;
use sharkls::{Language, analyze};

use crate::inputs::{Lines, adult_input, baby_input, seeded, teen_input, text};
use crate::naive::{self, Cell, Game};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn cell(value: &Value) -> Option<Cell> {
    Some((value[0].as_i64()? - 1, value[1].as_i64()? - 1))
}

/// Replays the JSON trace, which must pass through the naive game's positions. `on_step` sees
/// each step with the pieces as they were before it.
fn check(lines: &Lines, game: &Game, mut on_step: impl FnMut(&Value, &[Value])) {
    let analysis = analyze(&text(lines));
    let case = analysis.cases().next().unwrap();
    assert_eq!(case.answer(), Some(game.answer));
    let trace: Value =
        serde_json::from_str(&case.trace().unwrap().to_json(Language::English)).unwrap();
    let mut pieces = list(&trace["pieces"]).to_vec();
    let mut positions = game.positions.iter();
    for step in list(&trace["steps"]) {
        on_step(step, &pieces);
        for change in list(&step["changes"]) {
            let piece = &mut pieces[change["piece"].as_u64().unwrap() as usize];
            assert_eq!(piece["cell"], change["from"]);
            if change["reason"].is_string() {
                let size = trace["size"].as_i64().unwrap();
                let ahead = naive::neighbour(
                    cell(&change["from"]).unwrap(),
                    change["facing"].as_str().unwrap(),
                    size,
                );
                assert_eq!(ahead, cell(&change["to"]));
            }
            (piece["cell"], piece["facing"]) = (change["to"].clone(), change["facing"].clone());
        }
        if step["number"].as_u64() > Some(0) {
            let standing = pieces.iter().filter_map(|it| {
                Some((
                    cell(&it["cell"])?,
                    (it["number"].as_i64().unwrap_or(0), it["facing"].as_str()),
                ))
            });
            let mut standing: Vec<_> = standing.collect();
            standing.sort();
            assert_eq!(standing, positions.next().unwrap().clone().into_iter().collect::<Vec<_>>());
        }
    }
    assert!(positions.next().is_none());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn baby(lines in baby_input()) {
        let game = naive::baby::play(&lines.concat());
        let (mut clock, mut size) = (0, 2);
        check(&lines, &game, |step, pieces| {
            for pair in list(&step["path"]).windows(2) {
                let (from, to) = (cell(&pair[0]).unwrap(), cell(&pair[1]).unwrap());
                assert_eq!((from.0 - to.0).abs() + (from.1 - to.1).abs(), 1);
                assert!(pieces.iter().all(|it| it["cell"] != pair[1] || it["number"].as_i64() <= Some(size)));
                clock += 1;
            }
            size = step["facts"]["size"].as_i64().unwrap_or(size);
        });
        prop_assert_eq!(clock, game.answer);
    }

    #[test]
    fn teen(lines in teen_input()) {
        let game = naive::teen::play(&lines.concat());
        let mut total = 0;
        check(&lines, &game, |step, _| {
            total += step["facts"]["fish"].as_i64().unwrap_or(0);
            assert!(list(&step["choices"]).iter().all(|it| it["taken"] == false || it["total"] == game.answer));
        });
        prop_assert_eq!(total, game.answer);
    }

    #[test]
    #[ignore = "slow"]
    fn adult(lines in adult_input()) {
        check(&lines, &naive::adult::play(&lines.concat()), |_, _| {});
    }
}

#[test]
fn the_api_gives_cases_diagnostics_and_reasons() {
    let analysis =
        sharkls::analyze_bytes("\u{feff}[baby] Tie\n3\n9 0 2\n3 0 0\n1 0 1\n= 8\n".as_bytes());
    let case = analysis.cases().next().unwrap();
    assert_eq!((case.title(), case.line(), case.expected()), (Some("Tie"), 2, Some(8)));
    let warning = analysis.diagnostics().next().unwrap();
    assert_eq!(
        (warning.code(), warning.severity(), warning.end().column),
        ("odd-encoding", sharkls::Severity::Warning, 2)
    );
    assert!(warning.message(Language::Korean).contains("인코딩"));
    let trace = case.trace().unwrap();
    let meal = trace.steps().find(|step| step.number() == Some(1)).unwrap();
    assert!(meal.reasons(Language::English)[1].contains("the leftmost wins"));
}
