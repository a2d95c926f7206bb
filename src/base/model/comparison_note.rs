//! What a viewer is told about the boards that the user's program printed.

use super::{Cell, Message, StepName, Style, Trace};

pub(crate) struct ComparisonNote {
    /// The sentences of the terminal's report.
    pub text: String,
    /// `None` if no board was shown to be wrong.
    pub wrong_board: Option<WrongBoard>,
}

pub(crate) struct WrongBoard {
    pub step: StepName,
    /// In a game with choices, the fish that are eaten up to that step.
    pub line: Vec<u16>,
    pub cells: Vec<Cell>,
}

impl ComparisonNote {
    pub fn text_of(sentences: &[Message], style: Style) -> String {
        let texts: Vec<String> = sentences.iter().map(|sentence| sentence.text(style)).collect();
        texts.join(" ")
    }
}

impl WrongBoard {
    /// Marks its cells, unless the trace is of a line of play that does not pass it.
    pub fn mark_in(&self, trace: &mut Trace) {
        if trace.line.starts_with(&self.line) {
            trace.mark_differences(self.step, &self.cells);
        }
    }
}
