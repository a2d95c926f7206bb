use std::collections::BTreeMap;

use super::*;

const DIRECTIONS: [&str; 8] =
    ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"];

pub fn play(numbers: &[i64]) -> Game {
    let fish = numbers.chunks(2).map(|pair| (pair[0], pair[1] as usize - 1));
    eat(cells(4).zip(fish).collect(), (0, 0))
}

/// The best game that starts with this meal. Of equal ones, that with the shortest first jump.
fn eat(mut fish: BTreeMap<Cell, (i64, usize)>, shark: Cell) -> Game {
    let (meal, facing) = fish.remove(&shark).unwrap();
    let pieces = fish.clone().into_iter().chain([(shark, (0, facing))]);
    let position =
        pieces.map(|(cell, (number, way))| (cell, (number, Some(DIRECTIONS[way])))).collect();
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
    }
    let mut best = Game { answer: 0, positions: Vec::new() };
    let mut ahead = shark;
    while let Some(cell) = neighbour(ahead, DIRECTIONS[facing], 4) {
        ahead = cell;
        let game = fish.contains_key(&cell).then(|| eat(fish.clone(), cell));
        best = game.filter(|game| game.answer > best.answer).unwrap_or(best);
    }
    best.positions.insert(0, position);
    Game { answer: meal + best.answer, ..best }
}
