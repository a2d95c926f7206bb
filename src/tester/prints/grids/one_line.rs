//! Grids whose rows need not have a line each.

use std::ops::Range;

use super::cells::{self, Fields};
use super::output::Output;
use super::{GridShape, Grids};

/// Lists of lists, on one line or many.
pub(super) fn nested(output: &Output, size: usize, padding: usize) -> Grids {
    let width = size + padding;
    let rows_of = |group: &Range<usize>| -> Option<Vec<(usize, Vec<Fields>)>> {
        let atoms = &output.atoms[group.clone()];
        let fits = atoms.len() >= width * width;
        let mut start = group.start;
        let row = |atoms: &[_]| {
            let line = output.line_of(start);
            start += atoms.len();
            Some((line, cells::cells(atoms, width)?))
        };
        cells::cut(fits.then_some(atoms)?, width)?.into_iter().map(row).collect()
    };
    // Two rows of two pairs are one grid, and not two.
    let mut outermost: Vec<&Range<usize>> = Vec::new();
    for group in output.groups.iter().filter(|group| rows_of(group).is_some()) {
        while outermost.pop_if(|inner| inner.start >= group.start).is_some() {}
        outermost.push(group);
    }
    let mut grids = Grids::new(GridShape::Nested { padding }, size);
    for rows in outermost.into_iter().filter_map(rows_of) {
        for (line, cells) in grids.unpadded(&rows).iter() {
            grids.add_row(*line, cells);
        }
    }
    grids
}

/// All the cells on one line, with nothing between the rows.
pub(super) fn flat(output: &Output, size: usize) -> Grids {
    let mut grids = Grids::new(GridShape::Flat, size);
    for (index, line) in output.lines.iter().enumerate().filter(|(_, line)| !line.is_bracketed) {
        let atoms = &output.atoms[line.label_end.unwrap_or(line.atoms.start)..line.atoms.end];
        let cells = cells::cells(atoms, size * size).unwrap_or_default();
        for row in cells.chunks(size) {
            grids.add_row(index, row);
        }
    }
    grids
}
