//! Everything about other people's solutions and test data: `sharkls test`, `gen`, `audit` and
//! `trace --compare`. Only the front ends import it.
//!
//! | Folder | Job |
//! |---|---|
//! | `puzzles` | For each puzzle: random inputs, known mistakes, situations, and how boards are printed |
//! | `prints` | Finds the first wrong board in what a program printed |
//! | `audit` | Finds what a set of cases lacks, and the inputs that would mend that |
//! | `runner` | Builds and runs a solution, and finds a small input that it gets wrong |
//! | `report` | Puts what the others found into words and JSON |

pub(crate) mod audit;
pub(crate) mod prints;
pub(crate) mod puzzles;
pub(crate) mod report;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "it runs programs")]
pub(crate) mod runner;
