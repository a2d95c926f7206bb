use std::collections::BTreeMap;

use super::*;

pub const DIRECTIONS: [&str; 8] =
    ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"];

type Fish = BTreeMap<Cell, (i64, usize)>;

/// A meal, and all that can follow it.
pub struct Node {
    pub line: Vec<i64>,
    pub cell: Cell,
    pub after_meal: Position,
    /// The number of each fish, and the position after its move.
    pub fish_moves: Vec<(i64, Position)>,
    /// The nearest jump first.
    pub next: Vec<Node>,
}

pub fn play(numbers: &[i64]) -> Game {
    let root = tree(numbers);
    let positions = root.best_line().iter().map(|node| node.after_meal.clone()).collect();
    Game { answer: root.best(), positions }
}

pub fn tree(numbers: &[i64]) -> Node {
    let fish = numbers.chunks(2).map(|pair| (pair[0], pair[1] as usize - 1));
    eat(cells(4).zip(fish).collect(), (0, 0), &[])
}

fn eat(mut fish: Fish, shark: Cell, eaten: &[i64]) -> Node {
    let (meal, facing) = fish.remove(&shark).unwrap();
    let line = [eaten, &[meal]].concat();
    let position = |fish: &Fish| {
        let pieces = fish.clone().into_iter().chain([(shark, (0, facing))]);
        pieces.map(|(cell, (number, way))| (cell, (number, Some(DIRECTIONS[way])))).collect()
    };
    let (after_meal, mut fish_moves) = (position(&fish), Vec::new());
    for number in 1..=16 {
        let Some((&from, &(_, mut way))) = fish.iter().find(|it| it.1.0 == number) else {
            continue;
        };
        while neighbour(from, DIRECTIONS[way], 4).is_none_or(|cell| cell == shark) {
            way = (way + 1) % 8;
        }
        fish.remove(&from);
        if let Some(other) =
            fish.insert(neighbour(from, DIRECTIONS[way], 4).unwrap(), (number, way))
        {
            fish.insert(from, other);
        }
        fish_moves.push((number, position(&fish)));
    }
    let ahead = std::iter::successors(Some(shark), |&it| neighbour(it, DIRECTIONS[facing], 4));
    let prey = ahead.filter(|cell| fish.contains_key(cell));
    let next = prey.map(|cell| eat(fish.clone(), cell, &line)).collect();
    Node { line, cell: shark, after_meal, fish_moves, next }
}

impl Node {
    pub fn best(&self) -> i64 {
        self.next.iter().map(Node::best).max().unwrap_or(self.line.iter().sum())
    }

    /// This meal and the best that follow. Of equal ones, that with the shortest jump.
    pub fn best_line(&self) -> Vec<&Node> {
        let next = self.next.iter().find(|next| next.best() == self.best());
        std::iter::once(self).chain(next.into_iter().flat_map(Node::best_line)).collect()
    }

    pub fn depth_first(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.next.iter().flat_map(Node::depth_first)).collect()
    }

    pub fn after_fish(&self) -> &Position {
        self.fish_moves.last().map_or(&self.after_meal, |(_, position)| position)
    }
}
