//! Tests of the real binary and of the public API. They are one program, to be linked once.

mod audit;
mod branches;
mod cli;
mod compare;
mod files;
mod generate;
mod help;
mod inputs;
mod judge_samples;
#[cfg(unix)]
mod limits;
mod lsp;
mod manual;
mod naive;
mod other_files;
#[cfg(unix)]
mod runner;
mod shells;
mod stalemates;
mod support;
mod traces;
#[cfg(unix)]
mod writing;
