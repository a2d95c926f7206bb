//! What keeps the time and memory of a reading in proportion to the text.

pub(crate) const MOST_CASES: usize = 100_000;

/// After this many searches in a row that find nothing much like a case, a block is taken for
/// other numbers. Only exact shapes are then read, until one of them is promising again.
pub(super) const MOST_FRUITLESS_SEARCHES: usize = 40;
