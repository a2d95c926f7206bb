//! A whole case on one line, where only the number of numbers gives the shape away.

use super::layout::{Fault, Layout, declared_sizes, size_faults};
use super::line::Line;
use crate::puzzles::{Shape, Sizes};

/// The layout of a line that is a case of this shape, or one slip away from it.
pub(super) fn layout(shape: &Shape, text: &str, line: &Line) -> Option<(Layout, Vec<Fault>)> {
    let full = |sizes, faults| Some((Layout::full(shape, sizes, true), faults));
    let declared = declared_sizes(shape, line.tokens(text)).map(|size| size.unwrap_or(0));
    let complete = |sizes: &Sizes| !sizes[..shape.size_count].contains(&0);
    if complete(&declared) && shape.numbers(declared) == line.width() {
        return full(declared, Vec::new());
    }

    let numbers = line.tokens(text).filter_map(|token| token.value);
    let mut without_words = Sizes::default();
    for (size, value) in without_words[..shape.size_count].iter_mut().zip(numbers.clone()) {
        *size = usize::try_from(value).unwrap_or(0);
    }
    if complete(&without_words) && shape.numbers(without_words) == numbers.count() {
        return full(without_words, vec![Fault::Words]);
    }

    if complete(&declared) && shape.numbers(declared).abs_diff(line.width()) <= 2 {
        let unread = Layout { row_counts: [0; _], ..Layout::full(shape, declared, true) };
        return Some((unread, vec![Fault::LineLength]));
    }

    let sizes = (0..shape.size_count).find_map(|index| {
        let with = |size| std::array::from_fn(|it| if it == index { size } else { declared[it] });
        let enough =
            (2..).map(with).take_while(complete).find(|&it| shape.numbers(it) >= line.width());
        enough.filter(|&sizes| shape.numbers(sizes) == line.width())
    })?;
    full(sizes, size_faults(shape, text, line, sizes).collect())
}
