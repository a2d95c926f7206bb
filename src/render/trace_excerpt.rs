//! A few steps of a trace, in a given number of lines.

use std::collections::VecDeque;

use super::markdown::wrap;
use super::trace_text::reasons;
use crate::base::model::{Board, Message, Style, Trace};

/// Leaves room for the indentation of a block, in a terminal of 80 columns.
const COLUMNS: usize = 75;
const REASON_INDENT: usize = 4;
const WRAPPED_INDENT: usize = 2;

/// One step with its reasons, and the nearest others that fit whole. That step's first sentence is
/// given even if it does not fit.
pub(crate) fn around(trace: &Trace, index: usize, most_lines: usize, style: Style) -> String {
    let step = |index: usize| sentences(trace, index, style);
    let main = step(index);
    if main.concat().len() > most_lines {
        return cut(main, most_lines, style).concat();
    }
    let mut room = most_lines - main.concat().len();
    let mut take = |index: usize| {
        let lines = step(index).concat();
        room = room.checked_sub(lines.len())?;
        Some(lines.concat())
    };
    let mut shown = VecDeque::from([main.concat().concat()]);
    let mut earlier = (0..index).rev();
    let mut later = index + 1..trace.steps.len();
    loop {
        let before = earlier.next().and_then(&mut take);
        let after = later.next().and_then(&mut take);
        if before.is_none() && after.is_none() {
            return shown.into_iter().collect();
        }
        // A side ends at its first step that does not fit, so that none is skipped.
        match before {
            Some(text) => shown.push_front(text),
            None => earlier = (0..0).rev(),
        }
        match after {
            Some(text) => shown.push_back(text),
            None => later = 0..0,
        }
    }
}

/// The lines of each sentence of a step: what happens, and then each reason.
fn sentences(trace: &Trace, index: usize, style: Style) -> Vec<Vec<String>> {
    let step = &trace.steps[index];
    let reasons = reasons(&Board::after(trace, index.saturating_sub(1)), step);
    let reasons = reasons.iter().map(|reason| wrapped(reason, REASON_INDENT, style));
    std::iter::once(wrapped(&step.text, 0, style)).chain(reasons).collect()
}

fn wrapped(message: &Message, indent: usize, style: Style) -> Vec<String> {
    let lines = wrap(&message.text(style), COLUMNS - indent - WRAPPED_INDENT);
    let line = |(number, line): (usize, &String)| {
        let indent = if number == 0 { indent } else { indent + WRAPPED_INDENT };
        format!("{}{line}\n", " ".repeat(indent))
    };
    lines.iter().enumerate().map(line).collect()
}

/// The first sentences, and a line of dots if there is room for that.
fn cut(mut sentences: Vec<Vec<String>>, most_lines: usize, style: Style) -> Vec<String> {
    while sentences.len() > 1 && sentences.iter().map(Vec::len).sum::<usize>() >= most_lines {
        sentences.pop();
    }
    let mut lines = sentences.concat();
    if lines.len() < most_lines {
        lines.push(format!("{}{}\n", " ".repeat(REASON_INDENT), style.symbols("…")));
    }
    lines
}
