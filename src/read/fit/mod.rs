//! Finds the cases among the rows of a block.
//!
//! A *draft* is one way to read some rows as a case. A whole case that nothing disputes is taken
//! at once. Anywhere else, `in_rows` and `one_run` propose drafts, `facts` measures them, `score`
//! weighs them, and `search` finds the cheapest way through the block.

mod block;
mod candidates;
mod draft;
mod exact;
mod facts;
mod faults;
mod in_rows;
mod layout;
mod one_run;
mod score;
mod search;
mod whole_cases;

pub(super) use block::Block;
pub(super) use candidates::Expectation;
pub(super) use exact::Fit;
pub(super) use facts::{Facts, Head};
pub(crate) use layout::{Fault, Layout};
pub(super) use score::NUMBERS_FOR_A_SLIP;
pub(super) use search::search;
