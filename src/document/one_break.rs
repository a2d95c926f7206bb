//! A case that would be whole but for one line break, lost or added.

use super::layout::{Fault, LONGEST_CASE, Layout, all_sizes};
use super::line::Line;
use crate::puzzles::Shape;

/// The layout, the fault and the length in lines of such a case at the start of `lines`.
pub(super) fn layout(shape: &Shape, text: &str, lines: &[Line]) -> Option<(Layout, Fault, usize)> {
    let reachable = (1..).zip(lines).take(LONGEST_CASE).take_while(|(_, it)| !it.ends_any_case());
    let mut rows = reachable.filter(|(_, line)| line.is_row());
    lines.first().filter(|line| line.is_row())?;

    let tokens = rows.clone().flat_map(|(_, line)| line.tokens(text));
    let sizes = all_sizes(shape, tokens)?;

    let mut widths = shape.line_widths(sizes).enumerate().peekable();
    let (mut fault, mut length) = (None, 0);
    while let Some((row, width)) = widths.next() {
        let (end, line) = rows.next()?;
        length = end;
        if line.width() == width {
            continue;
        }
        let is_explained = if line.width() > width {
            widths.next()?.1 == line.width() - width
        } else {
            let (end, rest) = rows.next()?;
            length = end;
            // A lone number at the very end is likelier the expected answer.
            let is_part = widths.peek().is_some() || !rest.can_stand_alone();
            is_part && rest.width() == width - line.width()
        };
        if !is_explained || fault.replace(Fault::OneBreak { row, width }).is_some() {
            return None;
        }
    }
    Some((Layout::full(shape, sizes, true), fault?, length))
}
