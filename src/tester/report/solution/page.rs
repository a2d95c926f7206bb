//! A text that is put together from paragraphs and indented blocks.

use unicode_width::UnicodeWidthStr;

use crate::base::model::{Message, Style};
use crate::base::text::printable;
use crate::render::markdown::crop;
use crate::render::prose::{indented, paragraphs};

const TERMINAL_COLUMNS: usize = 80;
/// Even with all the room there is.
const MOST_STREAM_ROWS: usize = 100;
/// A line from each end, and the dots between them.
const LEAST_STREAM_ROWS: usize = 3;
const WIDEST_STREAM_LINE: usize = 200;

pub(super) struct Page {
    pub style: Style,
    /// The rows that it should keep to, with a blank one after each section.
    room: usize,
    sections: Vec<String>,
}

/// How many rows of a terminal these lines take.
pub(super) fn rows(text: &str) -> usize {
    text.lines().map(|line| line.width().div_ceil(TERMINAL_COLUMNS).max(1)).sum()
}

impl Page {
    pub fn new(style: Style) -> Page {
        Page::with_room(style, usize::MAX)
    }

    pub fn with_room(style: Style, room: usize) -> Page {
        Page { style, room, sections: Vec::new() }
    }

    /// How many rows the next section may have.
    pub fn rows_left(&self) -> usize {
        let used: usize = self.sections.iter().map(|section| rows(section) + 1).sum();
        self.room.saturating_sub(used + 1)
    }

    pub fn say(&mut self, message: Message) {
        self.add(paragraphs(message, self.style));
    }

    /// Goes on with the last section, on a new line.
    pub fn say_more(&mut self, message: Message) {
        self.add_more(&paragraphs(message, self.style));
    }

    pub fn block(&mut self, text: &str) {
        self.add(indented(text));
    }

    pub fn list(&mut self, lines: impl IntoIterator<Item = Message>) {
        let lines: Vec<String> = lines.into_iter().map(|line| line.text(self.style)).collect();
        self.block(&lines.join("\n"));
    }

    /// The start and the end of what a program wrote, with nothing that could upset a terminal.
    pub fn stream(&mut self, text: &str) {
        let tame = |line: &str| crop(&printable(&line.replace('\t', "    ")), WIDEST_STREAM_LINE);
        let lines: Vec<String> =
            text.trim_end().lines().map(|line| indented(&(tame(line) + "\n"))).collect();
        let most_rows = self.rows_left().clamp(LEAST_STREAM_ROWS, MOST_STREAM_ROWS);
        self.add(both_ends(&lines, most_rows));
    }

    /// Whole lines that are laid out already.
    pub fn add(&mut self, section: String) {
        if !section.is_empty() {
            self.sections.push(section);
        }
    }

    /// The same, with no blank line before them.
    pub fn add_more(&mut self, lines: &str) {
        let last = self.sections.pop().unwrap_or_default();
        self.add(last + lines);
    }

    /// The pieces that make sense without those after them. One that ends in a colon does not.
    pub fn into_sections(self) -> Vec<String> {
        let mut sections: Vec<String> = Vec::new();
        for section in self.sections {
            match sections.last_mut() {
                Some(last) if last.ends_with(":\n") => *last += &format!("\n{section}"),
                _ => sections.push(section),
            }
        }
        sections
    }

    pub fn finish(self) -> String {
        self.sections.join("\n")
    }
}

/// Python ends a traceback with the error, and Java starts with it.
fn both_ends(lines: &[String], most_rows: usize) -> String {
    if lines.iter().map(|line| rows(line)).sum::<usize>() <= most_rows {
        return lines.concat();
    }
    let dots = indented("...");
    let mut room = most_rows - rows(&dots);
    let mut left_out = 0..lines.len();
    for is_the_end in [true, false].into_iter().cycle() {
        let next = if is_the_end { left_out.end - 1 } else { left_out.start };
        let Some(rest) = room.checked_sub(rows(&lines[next])) else { break };
        room = rest;
        left_out = if is_the_end { left_out.start..next } else { next + 1..left_out.end };
    }
    lines[..left_out.start].concat() + &dots + &lines[left_out.end..].concat()
}
