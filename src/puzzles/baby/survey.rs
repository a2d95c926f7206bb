use super::input::{LARGEST_FISH, SHARK};
use crate::puzzles::{Sample, Survey, Value};

/// Many problems have a square of small numbers, so only the shark makes one typical.
pub(super) fn survey(sample: &Sample) -> Survey {
    let (mut sharks, mut too_large) = (0, 0);
    for cells in sample.section(0) {
        sharks += cells.iter().filter(|&&cell| cell == SHARK as Value).count();
        too_large += cells.iter().filter(|&&cell| cell > LARGEST_FISH.into()).count();
    }
    let is_typical = sharks > 0;
    Survey { wrong: too_large - usize::from(is_typical), is_typical }
}
