//! The faults of shape in a draft that has a row on each line. Only the head's values are looked
//! at here; all else goes by the number of tokens.

use std::ops::Range;

use super::block::Block;
use super::draft::Draft;
use super::layout::{Fault, size_faults};

pub(super) fn of(block: &Block, draft: &Draft) -> Vec<Fault> {
    let (shape, head) = (&draft.puzzle.shape, draft.opening.head);
    let mut faults = if shape.has_head() && head.is_empty() {
        vec![Fault::NoHead]
    } else if head.len() != shape.head.len() {
        vec![Fault::HeadWidth]
    } else {
        size_faults(shape, head, draft.layout.sizes)
    };
    for (section, rows) in draft.sections() {
        let stops_here = rows.end == draft.end && rows.len() < draft.wanted_rows(section);
        add_section_faults(block, draft, section, rows, &mut faults);
        // A case that stops early is one mistake, however many sections it lacks.
        if stops_here {
            break;
        }
    }
    faults
}

/// Whether a row is within a quarter of the right width, and so may be meant to have it.
pub(super) fn is_near(found: usize, wanted: usize) -> bool {
    found > 2 && found.abs_diff(wanted) <= (wanted / 4).max(1)
}

fn add_section_faults(
    block: &Block,
    draft: &Draft,
    section: usize,
    rows: Range<usize>,
    faults: &mut Vec<Fault>,
) {
    let (width, wanted_rows) = (draft.width_of(section), draft.wanted_rows(section));
    let place = |row| row - draft.opening.body + usize::from(draft.layout.has_head);
    let misfits = block.runs(rows.clone()).filter(|run| block.width(run.start) != width);
    let misfit_count: usize = misfits.clone().map(|run| run.len()).sum();
    let has_its_rows = rows.len() == wanted_rows;

    // Some patterns of wrong widths are a single mistake.
    if let Some(first) = misfits.clone().next().map(|run| run.start) {
        let row = place(first);
        let has_one_width =
            || misfits.clone().all(|run| block.width(run.start) == block.width(first));
        let are_all_wrong =
            misfit_count == rows.len() && misfit_count > 1 && block.width(first) > 1;
        if has_its_rows && are_all_wrong && has_one_width() {
            return faults.push(Fault::AllWidths { section, row });
        }
        if !has_its_rows && block.values(rows.clone()).len() == wanted_rows * width {
            return faults.push(Fault::LineBreaks { section, row });
        }
        // At either end of a case, an odd line is a stray and leaves the case whole.
        let is_inside = first > draft.opening.row && first + 1 < draft.end;
        if misfit_count == 1 && rows.len() == wanted_rows + 1 && is_inside {
            return faults.push(Fault::Intruder { section, row });
        }
    }
    faults.extend(misfits.flatten().map(|row| Fault::Width { section, row: place(row) }));
    if !has_its_rows {
        faults.push(Fault::RowCount { section });
    }
}
