mod editing;
mod features;
mod guests;
mod random_edits;
mod spec;
mod traps;
