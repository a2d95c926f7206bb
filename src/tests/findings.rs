//! Inputs on which a fuzz target once failed.

use crate::invariants;

const FILES: &[&[u8]] = &[
    include_bytes!("../../tests/fuzz/findings/split-line-changes-its-neighbours"),
    include_bytes!("../../tests/fuzz/findings/quoted-header"),
];

#[test]
fn the_invariants_hold_for_each() {
    for bytes in FILES {
        invariants::check_reading(bytes);
        invariants::check_formatting(bytes);
        invariants::check_frames(bytes);
    }
}
