use std::collections::BTreeMap;

use super::*;

const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

/// The sharks with their directions, and the scents with their time left, by cell.
pub type Moment = [BTreeMap<Cell, (i64, i64)>; 2];

pub fn play(numbers: &[i64]) -> Game {
    let moments = moments(numbers);
    let position = |[sharks, _]: &Moment| {
        let piece = |&(number, way): &(i64, i64)| (number, Some(DIRECTIONS[way as usize - 1]));
        sharks.iter().map(|(&cell, shark)| (cell, piece(shark))).collect()
    };
    let is_won = moments.last().unwrap()[0].len() == 1;
    let answer = if is_won { moments.len() as i64 - 1 } else { -1 };
    Game { answer, positions: moments[1..].iter().map(position).collect() }
}

/// The board at second 0, and after each second.
pub fn moments(numbers: &[i64]) -> Vec<Moment> {
    let (size, count, lasts) = (numbers[0], numbers[1] as usize, numbers[2]);
    let (grid, rest) = numbers[3..].split_at((size * size) as usize);
    let (facings, preferences) = rest.split_at(count);
    let placed = cells(size).zip(grid).filter(|it| *it.1 > 0);
    let mut sharks: BTreeMap<Cell, (i64, i64)> =
        placed.map(|(cell, &it)| (cell, (it, facings[it as usize - 1]))).collect();
    let mut scents: BTreeMap<Cell, (i64, i64)> = BTreeMap::new();
    let mut moments = Vec::new();
    loop {
        scents.extend(sharks.iter().map(|(&cell, &(number, _))| (cell, (number, lasts))));
        moments.push([sharks.clone(), scents.clone()]);
        if sharks.len() == 1 || moments.len() > 1000 {
            return moments;
        }
        let mut moved = BTreeMap::new();
        for (&cell, &(number, facing)) in &sharks {
            let order = &preferences[((number - 1) * 16 + (facing - 1) * 4) as usize..][..4];
            let mut options = order.iter().filter_map(|&way| {
                Some((neighbour(cell, DIRECTIONS[way as usize - 1], size)?, way))
            });
            let fresh = options.clone().find(|(to, _)| !scents.contains_key(to));
            let (to, way) =
                fresh.or_else(|| options.find(|(to, _)| scents[to].0 == number)).unwrap();
            let there = moved.entry(to).or_insert((number, way));
            *there = (*there).min((number, way));
        }
        sharks = moved;
        scents.values_mut().for_each(|scent| scent.1 -= 1);
        scents.retain(|_, scent| scent.1 > 0);
    }
}
