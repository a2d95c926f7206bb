//! Random valid inputs for the property tests. They share no code with the product's generator.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::naive::{self, Cell};

pub type Lines = Vec<Vec<i64>>;

pub fn baby_input() -> impl Strategy<Value = Lines> {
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

pub fn teen_input() -> impl Strategy<Value = Lines> {
    (Just((1..=16).collect::<Vec<i64>>()).prop_shuffle(), vec(1..=8_i64, 16), 4..=7_i64).prop_map(
        |(fish, mut ways, first)| {
            ways[0] = first;
            let numbers: Vec<i64> = fish.into_iter().zip(ways).flat_map(<[i64; 2]>::from).collect();
            numbers.chunks(8).map(Vec::from).collect()
        },
    )
}

pub fn adult_input() -> impl Strategy<Value = Lines> {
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

pub fn text(lines: &Lines) -> String {
    lines
        .iter()
        .map(|line| line.iter().map(|it| format!("{it} ")).collect::<String>() + "\n")
        .collect()
}

/// Small games that the colours cannot settle, some with scent that barely lasts to the end.
pub fn one_colour_input() -> impl Strategy<Value = Lines> {
    let lasts = prop_oneof![4 => 1..=6_i64, 1 => 300..=600_i64, 2 => 985..=1000_i64];
    (3..=5_i64, 2..=5_usize, lasts).prop_flat_map(|(size, count, lasts)| {
        let dark: Vec<Cell> = naive::cells(size).filter(|it| (it.0 + it.1) % 2 == 0).collect();
        let orders = vec(Just(vec![1, 2, 3, 4]).prop_shuffle(), 4 * count);
        let parts = (Just(dark).prop_shuffle(), vec(1..=4_i64, count), orders);
        parts.prop_map(move |(starts, facings, orders)| {
            let mut lines = vec![vec![0; size as usize]; size as usize];
            for (shark, &(row, column)) in (1..).zip(&starts[..count]) {
                lines[row as usize][column as usize] = shark;
            }
            [vec![vec![size, count as i64, lasts]], lines, vec![facings], orders].concat()
        })
    })
}

pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(19237);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}
