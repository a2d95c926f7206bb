//! Fits a report on one screen.
//!
//! The parts are put in by their importance, each into the room that the earlier ones have left.
//! They come out in the order of [`Place`].

use super::page::{Page, rows};
use crate::base::model::Style;

const SCREEN_ROWS: usize = 40;
/// Enough for a line which says that something had to be left out, and a blank one.
const SPARE_ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Verdict,
    Error,
    Cause,
    Boards,
    OtherRuns,
    Caveats,
    Output,
    Steps,
    Offer,
    Time,
    NextCommand,
}

pub(super) struct Screen {
    pub style: Style,
    /// Whether there is room for everything.
    pub is_verbose: bool,
    /// The rows that are free.
    room: usize,
    /// Rows that are free too, but held back.
    spare: usize,
    sections: Vec<(Place, String)>,
}

impl Screen {
    pub fn new(style: Style, is_verbose: bool) -> Screen {
        // Each section is counted with a blank line after it, which the last one lacks.
        let room = if is_verbose { usize::MAX } else { SCREEN_ROWS + 1 };
        Screen {
            style,
            is_verbose,
            room: room - SPARE_ROWS,
            spare: SPARE_ROWS,
            sections: Vec::new(),
        }
    }

    /// Whether the reader can ask for more. In an editor there is nowhere to type a flag.
    pub fn offers_verbose(&self) -> bool {
        !self.is_verbose && self.style.editor.is_none()
    }

    /// What `write` says, to be put in later. A part that can be cut takes at most these rows.
    pub fn draft(&self, most_rows: usize, write: impl FnOnce(&mut Page)) -> Vec<String> {
        let room = if self.is_verbose { self.room } else { self.room.min(most_rows) };
        let mut page = Page::with_room(self.style, room);
        write(&mut page);
        page.into_sections()
    }

    /// Whether there is room or not.
    pub fn always(&mut self, place: Place, write: impl FnOnce(&mut Page)) {
        let sections = self.draft(usize::MAX, write);
        self.put(place, sections);
    }

    /// All of it or nothing, and says which.
    pub fn if_room(&mut self, place: Place, write: impl FnOnce(&mut Page)) -> bool {
        let sections = self.draft(usize::MAX, write);
        let fits = self.fits(&sections);
        if fits {
            self.put(place, sections);
        }
        fits
    }

    /// Puts in sections until one does not fit.
    pub fn while_room(&mut self, place: Place, mut sections: Vec<String>) {
        while !self.fits(&sections) {
            sections.pop();
        }
        self.put(place, sections);
    }

    /// The same, but the first goes in whether there is room or not.
    pub fn at_least_one(&mut self, place: Place, mut sections: Vec<String>) {
        while sections.len() > 1 && !self.fits(&sections) {
            sections.pop();
        }
        self.put(place, sections);
    }

    pub fn fits(&self, sections: &[String]) -> bool {
        rows_of(sections) <= self.room
    }

    pub fn put(&mut self, place: Place, sections: Vec<String>) {
        self.room = self.room.saturating_sub(rows_of(&sections));
        self.sections.extend(sections.into_iter().map(|section| (place, section)));
    }

    /// For what is not counted against the screen.
    pub fn add_rows(&mut self, rows: usize) {
        self.room = self.room.saturating_add(rows);
    }

    pub fn free_spare_rows(&mut self) {
        let spare = std::mem::take(&mut self.spare);
        self.add_rows(spare);
    }

    pub fn finish(mut self) -> String {
        self.sections.sort_by_key(|&(place, _)| place);
        let sections: Vec<String> = self.sections.into_iter().map(|(_, text)| text).collect();
        sections.join("\n")
    }
}

fn rows_of(sections: &[String]) -> usize {
    sections.iter().map(|section| rows(section) + 1).sum()
}
