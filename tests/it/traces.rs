//! Each solver agrees with a naive one, and each trace replays legally to the answer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use sharkls::{Language, analyze};

use crate::naive::{self, Cell, Game};

type Lines = Vec<Vec<i64>>;

fn baby_input() -> impl Strategy<Value = Lines> {
    let cell = prop::sample::select(&[0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6][..]);
    let size = prop_oneof![20 => 2..=8_usize, 1 => 9..=20_usize];
    size.prop_flat_map(move |size| (vec(cell.clone(), size * size), 0..size * size)).prop_map(
        |(mut cells, shark)| {
            cells[shark] = 9;
            let size = cells.len().isqrt();
            [vec![size as i64]].into_iter().chain(cells.chunks(size).map(Vec::from)).collect()
        },
    )
}

fn teen_input() -> impl Strategy<Value = Lines> {
    (Just((1..=16).collect::<Vec<i64>>()).prop_shuffle(), vec(1..=8_i64, 16), 4..=7_i64).prop_map(
        |(fish, mut ways, first)| {
            ways[0] = first;
            let numbers: Vec<i64> = fish.into_iter().zip(ways).flat_map(<[i64; 2]>::from).collect();
            numbers.chunks(8).map(Vec::from).collect()
        },
    )
}

fn adult_input() -> impl Strategy<Value = Lines> {
    let input = (2..=6_i64, 2..=8_i64).prop_flat_map(|(size, count)| {
        let count = count.min(size * size / 2);
        let cells = (1..=size * size).map(|it| if it <= count { it } else { 0 });
        let orders = vec(Just(vec![1, 2, 3, 4]).prop_shuffle(), 4 * count as usize);
        let lasts = prop_oneof![4 => 1..=8_i64, 1 => 1..=1000_i64];
        (
            lasts,
            Just(cells.collect::<Vec<_>>()).prop_shuffle(),
            vec(1..=4_i64, count as usize),
            orders,
        )
            .prop_map(move |(lasts, cells, facings, orders)| {
                let grid = cells.chunks(size as usize).map(Vec::from);
                [vec![size, count, lasts]]
                    .into_iter()
                    .chain(grid)
                    .chain([facings])
                    .chain(orders)
                    .collect()
            })
    });
    input.prop_filter("a shark is boxed in", each_shark_touches_water)
}

fn each_shark_touches_water(lines: &Lines) -> bool {
    let size = lines[0][0];
    let at = |(row, column): Cell| lines[1 + row as usize][column as usize];
    let cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    cells.filter(|&cell| at(cell) != 0).all(|cell| {
        let ways = ["up", "down", "left", "right"].into_iter();
        ways.filter_map(|way| naive::neighbour(cell, way, size)).any(|next| at(next) == 0)
    })
}

fn text(lines: &Lines) -> String {
    lines
        .iter()
        .map(|line| line.iter().map(|it| format!("{it} ")).collect::<String>() + "\n")
        .collect()
}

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
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(19237), failure_persistence: None, ..Config::default() })]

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
