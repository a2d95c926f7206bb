//! The `sharkls` command.

fn main() {}
