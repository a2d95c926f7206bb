//! Cuts the tokens of a row into a given number of cells.
//!
//! `7,5 2,3` has four tokens. As a row of two cells it is cut at the space, which is a stronger gap
//! than a comma. Each cell then has two *fields*: 7 and 2 are one board, and 5 and 3 another.

use super::output::{Atom, Gap};
use super::token::PrintedToken;

/// A cell has up to this many numbers or markers, and an arrow.
pub(super) const MOST_PARTS: usize = 4;
pub(super) const FIELDS: usize = MOST_PARTS + 1;

/// The parts in their order, and last the arrow, wherever it stood.
pub(super) type Fields = [PrintedToken; FIELDS];

/// Cuts at the strongest gaps if they give just that many pieces, or else evenly at like gaps.
pub(super) fn cut(atoms: &[Atom], count: usize) -> Option<Vec<&[Atom]>> {
    if atoms.len() < count {
        return None;
    }
    let mut gaps: Vec<Gap> = atoms[1..].iter().map(|atom| atom.gap_before).collect();
    let index = gaps.len() - (count - 1);
    let (weaker, &mut border, _) = gaps.select_nth_unstable(index);
    if !weaker.contains(&border) {
        return Some(atoms.chunk_by(|_, next| next.gap_before < border).collect());
    }
    let pieces: Vec<&[Atom]> = atoms.chunks(atoms.len() / count).collect();
    let border = pieces[1][0].gap_before;
    let has_that_border = |piece: &&[Atom]| piece[0].gap_before == border;
    let spans_brackets =
        atoms[1..].iter().any(|it| it.gap_before.is_in_fewer_brackets_than(border));
    let is_even = atoms.len().is_multiple_of(count) && pieces[1..].iter().all(has_that_border);
    (is_even && !spans_brackets).then_some(pieces)
}

pub(super) fn cells(atoms: &[Atom], count: usize) -> Option<Vec<Fields>> {
    if has_many_markers(atoms) {
        return None;
    }
    let pieces = cut(atoms, count)?;
    let border = pieces[1][0].gap_before;
    if !border.may_part_cells() || pieces[1..].iter().any(|it| it[0].gap_before != border) {
        return None;
    }
    let cell = |piece: &[Atom]| {
        let tokens = piece.iter().map(|atom| atom.token);
        let is_list = piece[1..].iter().all(|it| border.is_in_fewer_brackets_than(it.gap_before));
        // A long list is cut short. To lose its grid would put the later ones out of step.
        fields(tokens.clone()).or_else(|| fields(is_list.then_some(tokens)?.take(MOST_PARTS)))
    };
    pieces.into_iter().map(cell).collect()
}

/// The cells of a line that is known to be a row, however many there are.
pub(super) fn all_cells(atoms: &[Atom]) -> Vec<Fields> {
    let border = strongest_gap(atoms);
    let pieces = atoms.chunk_by(|_, next| Some(next.gap_before) < border);
    pieces
        .filter_map(|piece| fields(piece.iter().map(|atom| atom.token).take(MOST_PARTS)))
        .collect()
}

pub(super) fn strongest_gap(atoms: &[Atom]) -> Option<Gap> {
    atoms.iter().skip(1).map(|atom| atom.gap_before).max()
}

/// A row needs a marker for the shark and one for an empty cell. A line with more is a heading.
fn has_many_markers(atoms: &[Atom]) -> bool {
    let mut markers =
        atoms.iter().map(|atom| atom.token).filter(|it| matches!(it, PrintedToken::Marker(_)));
    let one = markers.next();
    let other = markers.find(|&it| Some(it) != one);
    markers.any(|it| Some(it) != one && Some(it) != other)
}

/// Rows of several grids in one line, as if they were one row whose cells have a part from each.
pub(super) fn side_by_side(atoms: &[Atom], count: usize) -> Option<Vec<Fields>> {
    let has_even_gaps = |row: &[Atom]| row[1..].iter().all(|it| it.gap_before == row[1].gap_before);
    let has_rows = atoms.len() > count && atoms.len().is_multiple_of(count);
    if !has_rows || has_many_markers(atoms) || !atoms.chunks(count).all(has_even_gaps) {
        return None;
    }
    let parts = |column| atoms[column..].iter().step_by(count).map(|atom: &Atom| atom.token);
    (0..count).map(|column| fields(parts(column))).collect()
}

/// A row such as `01.S`.
pub(super) fn characters(text: &str, count: usize) -> Option<Vec<Fields>> {
    let text = text.trim();
    if text.chars().count() != count || text.contains(char::is_whitespace) {
        return None;
    }
    text.matches(|_| true).map(|character| fields([PrintedToken::of_word(character)])).collect()
}

fn fields(tokens: impl IntoIterator<Item = PrintedToken>) -> Option<Fields> {
    let mut fields = [PrintedToken::Missing; FIELDS];
    let mut parts = 0;
    for token in tokens {
        if let PrintedToken::Arrow(_) = token {
            fields[MOST_PARTS] = token;
        } else {
            *fields[..MOST_PARTS].get_mut(parts)? = token;
            parts += 1;
        }
    }
    Some(fields)
}
