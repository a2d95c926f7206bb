mod editing;
mod features;
mod random_edits;
mod traps;
