//! Between our byte offsets and JavaScript's, which count UTF-16 units.

/// Both offsets at the start, and after each character beyond ASCII. Between two of those places,
/// a byte is a unit.
pub(super) struct Offsets(Vec<BothOffsets>);

#[derive(Clone, Copy, Default)]
struct BothOffsets {
    bytes: usize,
    units: usize,
}

impl Offsets {
    pub fn of(text: &str) -> Offsets {
        let mut places = vec![BothOffsets::default()];
        if !text.is_ascii() {
            let mut last = places[0];
            for (at, character) in text.char_indices().filter(|(_, it)| !it.is_ascii()) {
                let units = last.units + (at - last.bytes) + character.len_utf16();
                last = BothOffsets { bytes: at + character.len_utf8(), units };
                places.push(last);
            }
        }
        Offsets(places)
    }

    pub fn to_units(&self, bytes: usize) -> usize {
        let last = self.0[self.0.partition_point(|it| it.bytes <= bytes) - 1];
        last.units + (bytes - last.bytes)
    }

    /// An offset inside a character means its start, and one past the end means that end.
    pub fn to_bytes(&self, units: usize, text: &str) -> usize {
        let last = self.0[self.0.partition_point(|it| it.units <= units) - 1];
        text.floor_char_boundary(last.bytes + (units - last.units))
    }
}
