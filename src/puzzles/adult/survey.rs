use super::input::{FACINGS, GRID, LARGEST_BOARD, PREFERENCES, WAYS};
use crate::puzzles::{Sample, Survey, Value};

/// A case is typical unless most of its preference rows are no order of the four ways.
pub(super) fn survey(sample: &Sample) -> Survey {
    let facings = sample.section(FACINGS).flatten();
    let mut wrong = wrong_in_grid(sample) + facings.filter(|&&way| !is_way(way)).count();
    let (mut orders, mut broken_orders) = (0, 0);
    for rows in sample.section(PREFERENCES) {
        for order in rows.as_chunks().0 {
            let lacking = ways_lacking(order);
            wrong += lacking;
            orders += 1;
            broken_orders += usize::from(lacking > 0);
        }
    }
    Survey { wrong, is_typical: broken_orders * 2 <= orders }
}

fn is_way(value: Value) -> bool {
    (1..=WAYS.len()).contains(&value.into())
}

fn ways_lacking(order: &[Value; WAYS.len()]) -> usize {
    (1..=WAYS.len() as Value).filter(|way| !order.contains(way)).count()
}

/// A wrong number and the shark that it displaced count once.
fn wrong_in_grid(sample: &Sample) -> usize {
    const MOST_SHARKS: usize = LARGEST_BOARD * LARGEST_BOARD;
    let [size, count] = sample.sizes;
    let mut seen = [false; MOST_SHARKS + 1];
    let (mut cells, mut found, mut wrong) = (0, 0, 0);
    for rows in sample.section(GRID) {
        cells += rows.len();
        for shark in rows.iter().filter(|&&cell| cell != 0).map(|&cell| usize::from(cell)) {
            if shark <= count.min(MOST_SHARKS) && !seen[shark] {
                seen[shark] = true;
                found += 1;
            } else {
                wrong += 1;
            }
        }
    }
    let lacks_sharks = cells == size * size && found < count;
    wrong.max(lacks_sharks.into())
}
