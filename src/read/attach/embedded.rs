//! In a comment or a note, most numbers near a case are not its answer. These rules drop them.

use std::ops::Range;

use super::claim::{Claim, Form};
use super::place::{Place, touches_line_above};
use crate::read::lines::{Kind, Line, Sentence};
use crate::source::{is_assignment, looks_like_code};

/// The lines up to the first that is commented-out code.
pub(super) fn before_code(text: &str, lines: &[Line], place: &Place) -> Range<usize> {
    let Range { start, end } = place.lines;
    let is_code = |at: usize| at < end && looks_like_code(lines[at].content.of(text));
    // `answer = 0` is code too, except right below a case and with no code after it.
    let stands_as_answer = |at: usize| {
        at == start && place.follows_case && touches_line_above(text, lines, at) && !is_code(at + 1)
    };
    let assigns = |at: usize| is_assignment(lines[at].content.of(text)) && !stands_as_answer(at);
    start..(start..end).find(|&at| is_code(at) || assigns(at)).unwrap_or(end)
}

/// A lone number is an answer only if no words stand above it but those that announce one, and
/// if it does not stand with the next case like a label.
pub(super) fn drop_unrelated_numbers(
    text: &str,
    lines: &[Line],
    place: &Place,
    claims: &mut Vec<Claim>,
) {
    let (mut is_announced, mut looked_to) = (true, place.lines.start);
    claims.retain(|claim| {
        let mut above =
            lines[looked_to..claim.line].iter().map(|line| (line.kind, line.content.of(text)));
        if let Some((kind, words)) = above.rfind(|(_, words)| words.contains(char::is_alphabetic)) {
            is_announced = kind == Kind::Answer || Sentence::announces_answer(words);
        }
        looked_to = claim.line;
        let is_label = place.leads_to_case
            && claim.line + 1 == place.lines.end
            && touches_line_above(text, lines, claim.line + 1)
            && !touches_line_above(text, lines, claim.line);
        claim.form != Form::Lone || (is_announced && !is_label)
    });
}
