//! Every branch of teen agrees with the naive search, and can be played.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::inputs::{seeded, teen_input, text};
use crate::naive::teen::{DIRECTIONS, Node, tree};
use crate::naive::{Position, grid};
use crate::support::{BABY, sharkls};

/// The shark can eat all sixteen.
const TEEN: &str = "5 7 15 8 16 3 2 1\n13 6 7 6 12 4 3 6\n6 5 14 4 10 4 9 7\n11 6 8 1 4 6 1 8\n";

fn grids(step: &str, position: &Position) -> String {
    let fish = |cell| position.get(&cell).map_or(0, |it| if it.0 == 0 { -1 } else { it.0 });
    let code = |way| DIRECTIONS.iter().position(|&it| Some(it) == way).unwrap() as i64 + 1;
    let direction = |cell| position.get(&cell).map_or(0, |it| code(it.1));
    grid(&format!("{step}: fish"), 4, fish) + &grid(&format!("{step}: directions"), 4, direction)
}

fn name(node: &Node) -> String {
    node.line.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}

fn both_boards(node: &Node, suffix: &str) -> String {
    let meal = node.line.len();
    grids(&format!("{meal}{suffix}"), &node.after_meal)
        + &grids(&format!("{meal}+{suffix}"), node.after_fish())
}

fn as_json(node: &Node) -> Value {
    json!({
        "line": node.line,
        "cell": [node.cell.0 + 1, node.cell.1 + 1],
        "total": node.line.iter().sum::<i64>(),
        "best": node.best(),
        "end": node.next.is_empty(),
    })
}

fn after_the_start(grids: &str) -> &str {
    &grids[grids.find("# step 1").unwrap()..]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_tree_has_every_branch_with_its_boards(lines in teen_input()) {
        let (root, input) = (tree(&lines.concat()), text(&lines));
        let nodes = root.depth_first();
        let listed = sharkls("trace --tree --format json", &input).json();
        prop_assert_eq!(&listed["tree"], &nodes.iter().map(|it| as_json(it)).collect::<Value>());

        let boards = nodes.iter().map(|it| both_boards(it, &format!(", line {}", name(it))));
        let printed = sharkls("trace --tree --format grids", &input).stdout;
        prop_assert_eq!(after_the_start(&printed), boards.collect::<String>());

        let printed = sharkls("trace --tree", &input).stdout;
        let starts = printed.lines().skip(3).map(|it| it.split_whitespace().take(3).collect::<Vec<_>>().join(" "));
        let wanted = nodes.iter().map(|it| format!("{} total {}", name(it), it.line.iter().sum::<i64>()));
        prop_assert_eq!(starts.collect::<Vec<_>>(), wanted.collect::<Vec<_>>());
    }

    #[test]
    fn a_line_is_followed_and_then_played_at_its_best(lines in teen_input(), pick: prop::sample::Index) {
        let (root, input) = (tree(&lines.concat()), text(&lines));
        let nodes = root.depth_first();
        let chosen = *pick.get(&nodes);
        let run = |flags: &str| sharkls(&format!("trace --line {} {flags}", name(chosen)), &input);
        let last = *chosen.best_line().last().unwrap();
        let trace = run("--tree --format json").json();
        prop_assert_eq!((&trace["line"], &trace["answer"]), (&json!(last.line), &json!(root.best())));
        prop_assert_eq!(&trace["tree"], &chosen.depth_first().into_iter().map(as_json).collect::<Value>());

        let played = nodes.iter().filter(|it| last.line.starts_with(&it.line));
        let printed = run("--format grids").stdout;
        prop_assert_eq!(after_the_start(&printed), played.map(|it| both_boards(it, "")).collect::<String>());

        if !chosen.fish_moves.is_empty() {
            let (fish, position) = pick.get(&chosen.fish_moves);
            let step = format!("{}.{fish}", chosen.line.len());
            prop_assert_eq!(run(&format!("--format grids --step {step}")).stdout, grids(&step, position));
        }
    }
}

#[test]
fn an_impossible_line_or_step_says_what_is_possible() {
    let root = tree(&TEEN.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<_>>());
    let choice = |it: &Node| format!("{} at ({},{})", it.line[1], it.cell.0 + 1, it.cell.1 + 1);
    let choices = root.next.iter().map(choice).collect::<Vec<_>>().join(", ");
    sharkls("trace --line 5,5", TEEN).says(2, &format!("its choices are {choices}\n"));
    sharkls("trace --line 5,5 --origin 0", TEEN).says(2, " at (0,1), ");
    sharkls("trace --line 15", TEEN).says(2, "a branch starts with fish 5");
    let too_long = format!("trace --line {},1", name(root.best_line().last().unwrap()));
    sharkls(&too_long, TEEN).says(2, "it has no choices");
    sharkls("trace --step 1.5", TEEN).says(2, "no fish 5 is on the board after meal 1");
    sharkls("trace --step 17+", TEEN).says(2, "the fish move in 1+ to 16+");
    sharkls("trace --step 1+", BABY).says(2, "this game has steps 0 to 3");
    for flag in ["--tree", "--line 1"] {
        sharkls(&format!("trace {flag}"), BABY).says(2, "no branches");
    }
}

#[test]
fn the_json_keeps_one_step_for_all_the_fish() {
    let trace = sharkls("trace --format json", TEEN).json();
    let steps = trace["steps"].as_array().unwrap().iter().take(4);
    let steps: Value = steps.map(|step| json!([step["kind"], step["number"]])).collect();
    assert_eq!(steps, json!([["start", 0], ["meal", 1], ["fish-moves", null], ["meal", 2]]));
    assert!(trace["tree"].is_null() && trace["stalemate"].is_null());
}
