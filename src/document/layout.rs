//! Which rows of a case belong to which section, and where their widths say otherwise.
//! Only the head's values are looked at here; all else goes by the number of tokens.

use super::line::Line;
use crate::puzzles::{Extent, MOST_SECTIONS, Section, Shape, Sizes};
use crate::text::Token;

/// No case is this many lines long, even with a note after every row.
pub(super) const LONGEST_CASE: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// The sizes that the body has.
    pub sizes: Sizes,
    pub has_head: bool,
    pub row_counts: [usize; MOST_SECTIONS],
    /// Whether the numbers are read without regard to lines, as for a case on one line.
    pub as_one_run: bool,
}

/// One mistake in the shape of a case. A `row` is a place among the case's rows, head included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NoHead,
    HeadWidth,
    /// The head gives another value for this size than the body has.
    Size(usize),
    Width {
        section: usize,
        row: usize,
    },
    /// All rows have one width, and it is wrong.
    AllWidths {
        section: usize,
        row: usize,
    },
    /// The numbers are all there, but rows were joined or split.
    LineBreaks {
        section: usize,
        row: usize,
    },
    /// All is well but for one line break: this row, which needs `width` numbers, is joined to the
    /// next or split in two.
    OneBreak {
        row: usize,
        width: usize,
    },
    /// A line that is both one too many and of another width.
    Intruder {
        section: usize,
        row: usize,
    },
    RowCount {
        section: usize,
    },
    /// A case on one line has too many or too few numbers.
    LineLength,
    /// A case on one line has a word among its numbers.
    Words,
}

impl Layout {
    /// The layout with every row that the sizes ask for.
    pub fn full(shape: &Shape, sizes: Sizes, as_one_run: bool) -> Layout {
        let rows = |section| shape.sections.get(section).map(|it: &Section| it.rows);
        let row_counts = std::array::from_fn(|section| rows(section).map_or(0, |it| it.of(sizes)));
        Layout { sizes, has_head: shape.has_head(), row_counts, as_one_run }
    }

    /// The layout and the length in lines of a case that starts `lines` and has no fault.
    pub fn exact(shape: &Shape, text: &str, lines: &[Line]) -> Option<(Layout, usize)> {
        let first = lines.first()?;
        let sizes = all_sizes(shape, first.tokens(text))?;
        if first.width() == shape.numbers(sizes) {
            return Some((Layout::full(shape, sizes, true), 1));
        }
        if shape.has_head() && first.width() != shape.head.len() {
            return None;
        }
        let mut end = usize::from(shape.has_head());
        let lines = &lines[..lines.len().min(LONGEST_CASE)];
        for section in shape.sections {
            let width = section.width.of(sizes);
            for _ in 0..section.rows.of(sizes) {
                while end > 0 && lines.get(end)?.is_skipped() {
                    end += 1;
                }
                lines.get(end).filter(|line| line.is_row() && line.width() == width)?;
                end += 1;
            }
        }
        Some((Layout::full(shape, sizes, false), end))
    }

    /// Where a section starts among the rows.
    pub fn first_row(&self, section: usize) -> usize {
        usize::from(self.has_head) + self.row_counts[..section].iter().sum::<usize>()
    }

    pub(super) fn head_faults(&self, shape: &Shape, text: &str, first: &Line) -> Vec<Fault> {
        if shape.has_head() && !self.has_head {
            vec![Fault::NoHead]
        } else if shape.has_head() && first.width() != shape.head.len() {
            vec![Fault::HeadWidth]
        } else {
            size_faults(shape, text, first, self.sizes).collect()
        }
    }

    /// The faults of `rows` in this layout, unless there are more than `most`.
    pub fn faults(
        &self,
        shape: &Shape,
        text: &str,
        rows: &[&Line],
        most: usize,
    ) -> Option<Vec<Fault>> {
        let mut faults = self.head_faults(shape, text, rows[0]);
        for section in 0..shape.sections.len() {
            if faults.len() > most {
                return None;
            }
            let nothing_follows = self.first_row(section + 1) == rows.len();
            self.add_section_faults(shape, section, rows, &mut faults);
            // A case that stops early is one mistake, however many sections it lacks.
            if nothing_follows
                && self.row_counts[section] < shape.sections[section].rows.of(self.sizes)
            {
                break;
            }
        }
        (faults.len() <= most).then_some(faults)
    }

    fn add_section_faults(
        &self,
        shape: &Shape,
        section: usize,
        all: &[&Line],
        faults: &mut Vec<Fault>,
    ) {
        let first = self.first_row(section);
        let rows = &all[first..first + self.row_counts[section]];
        let wanted_rows = shape.sections[section].rows.of(self.sizes);
        let wanted_width = shape.sections[section].width.of(self.sizes);
        let misfits: Vec<usize> =
            (first..first + rows.len()).filter(|&row| all[row].width() != wanted_width).collect();
        let numbers = || rows.iter().map(|row| row.width()).sum::<usize>();
        let one_width = || rows.iter().all(|row| row.width == rows[0].width && row.width > 1);
        match misfits[..] {
            [row, _, ..] if rows.len() == wanted_rows && one_width() => {
                faults.push(Fault::AllWidths { section, row });
            }
            [row, ..]
                if rows.len() != wanted_rows
                    && numbers() == wanted_rows.saturating_mul(wanted_width) =>
            {
                faults.push(Fault::LineBreaks { section, row });
            }
            [row] if rows.len() - 1 == wanted_rows && row + 1 < all.len() => {
                faults.push(Fault::Intruder { section, row });
            }
            _ => {
                faults.extend(misfits.iter().map(|&row| Fault::Width { section, row }));
                faults.extend((rows.len() != wanted_rows).then_some(Fault::RowCount { section }));
            }
        }
    }
}

/// The sizes that the first tokens of a case give, where they are positive numbers.
pub(super) fn declared_sizes(
    shape: &Shape,
    tokens: impl Iterator<Item = Token>,
) -> [Option<usize>; 2] {
    let mut declared = [None; 2];
    for (size, token) in declared[..shape.size_count].iter_mut().zip(tokens) {
        let positive = token.value.filter(|&value| value > 0);
        *size = positive.map(|value| usize::try_from(value).unwrap_or(usize::MAX));
    }
    declared
}

/// The declared sizes, if none is missing.
pub(super) fn all_sizes(shape: &Shape, tokens: impl Iterator<Item = Token>) -> Option<Sizes> {
    let sizes = declared_sizes(shape, tokens).map(|size| size.unwrap_or(0));
    (!sizes[..shape.size_count].contains(&0)).then_some(sizes)
}

pub(super) fn size_faults(
    shape: &Shape,
    text: &str,
    first: &Line,
    sizes: Sizes,
) -> impl Iterator<Item = Fault> {
    let declared = declared_sizes(shape, first.tokens(text));
    (0..shape.size_count).filter(move |&it| declared[it] != Some(sizes[it])).map(Fault::Size)
}

/// Every combination of sizes that the head or the widths of the body suggest.
pub(super) fn size_guesses(
    shape: &Shape,
    text: &str,
    rows: &[&Line],
    has_head: bool,
) -> Vec<Sizes> {
    let declared = if has_head { declared_sizes(shape, rows[0].tokens(text)) } else { [None; 2] };
    let body = &rows[usize::from(has_head)..];
    let mut guesses = vec![Sizes::default()];
    for (index, declared) in declared.into_iter().enumerate().take(shape.size_count) {
        let shown_by = shape.sections.iter().position(|it| it.width == Extent::Size(index));
        let earlier = &shape.sections[..shown_by.expect("each size is some section's width")];
        let mut next = Vec::new();
        for mut sizes in guesses {
            let offset = earlier.iter().map(|it| it.rows.of(sizes)).fold(0, usize::saturating_add);
            let seen = body.iter().skip(offset).take(2).map(|row| row.width());
            let options: Vec<usize> = declared.into_iter().chain(seen).collect();
            let least = [shape.head[index].least as usize];
            for &size in if options.is_empty() { &least[..] } else { &options } {
                sizes[index] = size;
                if !next.contains(&sizes) {
                    next.push(sizes);
                }
            }
        }
        guesses = next;
    }
    guesses
}

/// The ways to share `rows` among the sections: each gets about what it should have, or the run
/// of rows that have its width, and the last gets the rest.
pub(super) fn divisions(
    shape: &Shape,
    sizes: Sizes,
    has_head: bool,
    rows: &[&Line],
) -> Vec<Layout> {
    let mut layouts = vec![Layout { sizes, has_head, ..Layout::default() }];
    for (index, section) in shape.sections.iter().enumerate() {
        let (wanted, width) = (section.rows.of(sizes), section.width.of(sizes));
        let mut next = Vec::new();
        for mut layout in layouts {
            let rest = &rows[layout.first_row(index)..];
            let run = rest.iter().take(64).take_while(|row| row.width() == width).count();
            let is_last = index + 1 == shape.sections.len();
            for count in [wanted, wanted - 1, wanted.saturating_add(1), run] {
                layout.row_counts[index] = if is_last { rest.len() } else { count.min(rest.len()) };
                if !next.contains(&layout) {
                    next.push(layout);
                }
            }
        }
        layouts = next;
    }
    layouts
}
