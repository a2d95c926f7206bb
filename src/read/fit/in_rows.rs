//! Drafts of a broken case that has a row on each line: every likely opening, sizes, division
//! into sections and end.

use super::block::Block;
use super::draft::{Draft, LONGEST_CASE, Opening};
use super::faults;
use super::layout::{Layout, declared_size};
use crate::puzzles::{MOST_SECTIONS, PUZZLES, Puzzle, Sample, Shape, Sizes};

/// A line with more tokens than this beyond a head's is no head.
const MOST_SURPLUS_IN_HEAD: usize = 2;
/// How many places are tried as the end of a case that stops early.
const EARLY_ENDS: usize = 4;

/// With `is_announced`, a header says that a case is here, so its values may be anything.
pub(super) fn add_drafts<'a>(
    block: &'a Block,
    puzzle: &'static Puzzle,
    row: usize,
    is_announced: bool,
    drafts: &mut Vec<Draft<'a>>,
) {
    let shape = &puzzle.shape;
    for opening in openings(block, shape, row) {
        for sizes in likely_sizes(block, shape, opening) {
            if !is_announced && !starts_plausibly(block, puzzle, opening, sizes) {
                continue;
            }
            let full =
                Layout { has_head: !opening.head.is_empty(), ..Layout::full(shape, sizes, false) };
            let divisions = divisions(block, shape, opening, full);
            for end in likely_ends(block, shape, opening, full) {
                let first = drafts.len();
                for &division in &divisions {
                    let layout = cut_to(division, shape, end - opening.body);
                    if drafts[first..].iter().all(|known| known.layout != layout) {
                        let mut draft = Draft { puzzle, opening, end, layout, faults: Vec::new() };
                        draft.faults = faults::of(block, &draft);
                        drafts.push(draft);
                    }
                }
            }
        }
    }
}

fn openings<'a>(block: &'a Block, shape: &Shape, row: usize) -> impl Iterator<Item = Opening<'a>> {
    let may_be_head =
        shape.has_head() && block.width(row) <= shape.head.len() + MOST_SURPLUS_IN_HEAD;
    let with_head = may_be_head.then(|| Opening::with_head(block, row));
    let headless =
        (block.width(row) > 1 || !shape.has_head()).then(|| Opening::headless(block, row));
    [with_head, Opening::with_label(block, shape, row), headless].into_iter().flatten()
}

/// Each size is what the head says, or the width of one of the first two rows that show it.
fn likely_sizes(block: &Block, shape: &Shape, opening: Opening) -> Vec<Sizes> {
    let mut guesses = vec![Sizes::default()];
    for index in 0..shape.size_count {
        let section = shape.section_showing(index).expect("a test checks every shape");
        for mut sizes in std::mem::take(&mut guesses) {
            let rows_above = shape.sections[..section].iter().map(|it| it.rows.of(sizes));
            let row = opening.body + rows_above.sum::<usize>();
            let shown = [row, row + 1].map(|row| Some(block.width(row)).filter(|&width| width > 1));
            let mut options = [declared_size(opening.head, index), shown[0], shown[1]];
            if options == [None; 3] {
                options[0] = Some(shape.head[index].least as usize);
            }
            for size in options.into_iter().flatten() {
                sizes[index] = size;
                if !guesses.contains(&sizes) {
                    guesses.push(sizes);
                }
            }
        }
    }
    guesses
}

/// Drops another problem's numbers before any work is spent on them: the first rows must be
/// about as wide as the board, and at most half of their values may be wrong.
fn starts_plausibly(block: &Block, puzzle: &Puzzle, opening: Opening, sizes: Sizes) -> bool {
    const SAMPLED_ROWS: usize = 3;
    let board = &puzzle.shape.sections[0];
    let width = board.width.of(sizes);
    let end = block.len().min(opening.body + board.rows.of(sizes).min(SAMPLED_ROWS));
    let (mut runs, mut fitting) = ([(0, &[][..]); SAMPLED_ROWS], 0);
    for row in (opening.body..end).filter(|&row| block.width(row) == width) {
        runs[fitting].1 = block.row_values(row);
        fitting += 1;
    }
    if fitting == 0 {
        let is_declared = declared_size(opening.head, 0) == Some(width);
        return is_declared
            || (opening.body..end).any(|row| faults::is_near(block.width(row), width));
    }
    (puzzle.survey)(&Sample { sizes, runs: &runs[..fitting] }).wrong * 2 <= fitting * width
}

/// The full layout, and those in which one section before the last has a row less, a row more,
/// or just the rows that have its width.
fn divisions(block: &Block, shape: &Shape, opening: Opening, full: Layout) -> Vec<Layout> {
    let mut layouts = vec![full];
    let mut start = opening.body;
    for (section, &wanted) in full.row_counts[..shape.sections.len() - 1].iter().enumerate() {
        let width = shape.sections[section].width.of(full.sizes);
        let runs = block.runs(start..start + 2 * wanted);
        let fitting = runs.take_while(|run| block.width(run.start) == width).map(|run| run.len());
        for count in [wanted - 1, wanted + 1, fitting.sum()] {
            let mut layout = full;
            layout.row_counts[section] = count;
            if !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
        start += wanted;
    }
    layouts
}

/// The layout with just so many rows: the last section gets what the others leave.
fn cut_to(layout: Layout, shape: &Shape, mut rows: usize) -> Layout {
    let mut row_counts = [0; MOST_SECTIONS];
    let last = shape.sections.len() - 1;
    for (count, wanted) in row_counts[..last].iter_mut().zip(layout.row_counts) {
        *count = wanted.min(rows);
        rows -= *count;
    }
    row_counts[last] = rows;
    Layout { row_counts, ..layout }
}

/// The rows before which the case may end.
fn likely_ends(block: &Block, shape: &Shape, opening: Opening, full: Layout) -> Vec<usize> {
    let natural = opening.body + full.body_rows();
    let reach = natural.min(block.len()).min(opening.body + LONGEST_CASE);
    let mut ends = vec![reach];

    let mut breaks = block.runs(opening.body..reach).map(|run| run.start);
    let may_open = |&row: &usize| row > opening.row && may_open_a_case(block, row);
    ends.extend(breaks.by_ref().filter(may_open).take(EARLY_ENDS));
    ends.extend(block.first_gap(opening.row..reach));
    ends.extend(block.runs(opening.body..reach).last().map(|run| run.start));
    // In a run of rows that all look alike, nothing shows where a case with too few stops.
    ends.extend([1, 2].map(|missing| natural.saturating_sub(missing)));
    if reach == natural {
        ends.extend(surplus_ends(block, shape, opening, full));
    }
    ends.extend(block.end_after_values(opening.body, shape.numbers(full.sizes) - shape.head.len()));

    let longest = block.len().min(opening.body + LONGEST_CASE);
    ends.retain(|&end| end > opening.row && end >= opening.body && end <= longest);
    ends.sort_unstable_by(|a, b| b.cmp(a));
    ends.dedup();
    ends
}

fn may_open_a_case(block: &Block, row: usize) -> bool {
    let is_head = PUZZLES.iter().any(|puzzle| puzzle.shape.head.len() == block.width(row));
    is_head && block.width(row) != block.width(row - 1)
        || block.rows[row].gap > block.rows[row - 1].gap
}

/// A case takes in the rows like its last that follow it closely, unless they are over half as
/// many as its own.
fn surplus_ends(block: &Block, shape: &Shape, opening: Opening, full: Layout) -> Vec<usize> {
    let natural = opening.body + full.body_rows();
    let width = shape.sections[shape.sections.len() - 1].width.of(full.sizes);
    let usual_gap = block.usual_gap(opening.row);
    let is_alike = |&row: &usize| {
        block.width(row) == width && block.rows[row].gap <= usual_gap && !block.rows[row].has_words
    };
    let most = (full.body_rows() / 2).max(1);
    match (natural..=natural + most).take_while(is_alike).count() {
        0 => Vec::new(),
        surplus if surplus > most => vec![natural + 1],
        surplus => vec![natural + 1, natural + surplus],
    }
}
