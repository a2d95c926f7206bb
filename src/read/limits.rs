//! What keeps the time and memory of a reading in proportion to the text.

pub(crate) const MOST_CASES: usize = 100_000;

/// The budget of a block, in searches for a broken case. Once it is spent, the rows are taken for
/// other numbers, and only exact shapes are read.
pub(super) const MOST_SEARCHES: usize = 32;
/// What a promising case earns back, which is more than it takes to find one.
pub(super) const SEARCHES_FOR_A_CASE: usize = 4;
