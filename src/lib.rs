//! Reads, checks and solves the input files of three shark puzzles.

mod model;
mod puzzles;
mod text;
