//! The parser follows any shape within the limits of docs/dev/CONTRIBUTING.md, and no other.

use crate::puzzles::{Extent, MOST_SECTIONS, PUZZLES, Section, Shape, Sizes};

fn refusal(shape: &Shape) -> Option<&'static str> {
    let shown_by = |size| shape.section_showing(size);
    let is_known_above = |section: usize| match shape.sections[section].rows {
        Extent::Fixed(rows) => rows > 0,
        Extent::Size(size) | Extent::Times(_, size) => {
            shown_by(size).is_some_and(|it| it <= section)
        }
    };
    let sizes = 0..shape.size_count;
    if !(1..=MOST_SECTIONS).contains(&shape.sections.len()) || sizes.len() > Sizes::default().len()
    {
        Some("too many sizes or sections")
    } else if sizes.clone().any(|size| shown_by(size).is_none()) {
        Some("a size is no section's width")
    } else if !sizes.map(shown_by).is_sorted() || !(0..shape.sections.len()).all(is_known_above) {
        Some("a size is needed before a section shows it")
    } else {
        None
    }
}

#[test]
fn every_puzzle_has_a_shape_that_can_be_read() {
    PUZZLES.iter().for_each(|puzzle| assert_eq!(refusal(&puzzle.shape), None, "{}", puzzle.name));
}

#[test]
fn a_size_that_only_counts_rows_is_refused() {
    static EDGES: [Section; 1] =
        [Section::new(|| unreachable!(), Extent::Size(0), Extent::Fixed(2))];
    let edge_list =
        Shape { parameters: PUZZLES[0].shape.parameters, size_count: 1, sections: &EDGES };
    assert_eq!(refusal(&edge_list), Some("a size is no section's width"));
}
