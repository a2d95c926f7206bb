use std::collections::BTreeMap;

use super::*;

pub fn play(numbers: &[i64]) -> Game {
    let size = numbers[0];
    let mut fish: BTreeMap<Cell, i64> =
        cells(size).zip(numbers[1..].iter().copied()).filter(|it| it.1 > 0).collect();
    let mut shark = *fish.iter().find(|it| *it.1 == 9).unwrap().0;
    fish.remove(&shark);
    let (mut shark_size, mut eaten) = (2, 0);
    let mut game = Game { answer: 0, positions: Vec::new() };
    loop {
        let mut distances = BTreeMap::from([(shark, 0)]);
        let mut edge = vec![shark];
        for distance in 1..size * size {
            let next = edge.iter().flat_map(|&cell| {
                ["up", "down", "left", "right"].map(|it| neighbour(cell, it, size))
            });
            edge = next
                .flatten()
                .filter(|cell| fish.get(cell).is_none_or(|&it| it <= shark_size))
                .collect();
            edge.retain(|&cell| {
                !distances.contains_key(&cell) && distances.insert(cell, distance).is_none()
            });
        }
        let edible = fish.iter().filter(|it| *it.1 < shark_size);
        let Some((distance, meal)) =
            edible.filter_map(|(cell, _)| Some((distances.get(cell)?, *cell))).min()
        else {
            return game;
        };
        fish.remove(&meal);
        (shark, eaten) = (meal, eaten + 1);
        if eaten == shark_size {
            (shark_size, eaten) = (shark_size + 1, 0);
        }
        game.answer += distance;
        game.positions.push(
            fish.iter().chain([(&shark, &0)]).map(|(&cell, &it)| (cell, (it, None))).collect(),
        );
    }
}
