//! A file that the editor has open.

use std::path::PathBuf;

use ropey::Rope;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem};

use super::positions::{Positions, Unit};
use crate::document::{Document, MOST_BYTES, Options};
use crate::system;

pub(super) struct OpenFile {
    pub rope: Rope,
    pub version: i32,
    pub standing: Standing,
    /// Whether `document` is older than the text or the settings.
    pub is_stale: bool,
    pub document: Option<Document>,
    path: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Served,
    /// An `.in` or `.txt` file. It is served from the moment that it holds a puzzle.
    Candidate,
    Foreign,
}

impl OpenFile {
    pub fn new(item: &TextDocumentItem) -> OpenFile {
        let name = item.uri.path().to_ascii_lowercase();
        let standing = match name.rsplit_once('.').map(|(_, extension)| extension) {
            _ if item.language_id == "shark" => Standing::Served,
            Some("shark") => Standing::Served,
            Some("in" | "txt") => Standing::Candidate,
            _ => Standing::Foreign,
        };
        let path = item.uri.to_file_path().ok().filter(|_| item.uri.scheme() == "file");
        let rope = Rope::from_str(&item.text);
        OpenFile { rope, version: item.version, standing, is_stale: true, document: None, path }
    }

    pub fn edit(&mut self, change: &TextDocumentContentChangeEvent, unit: Unit) {
        self.is_stale = true;
        let Some(range) = change.range else { return self.rope = Rope::from_str(&change.text) };
        let span = Positions { rope: &self.rope, unit }.span(range);
        let (start, end) =
            (self.rope.byte_to_char(span.start()), self.rope.byte_to_char(span.end()));
        self.rope.remove(start..end);
        self.rope.insert(start, &change.text);
    }

    /// Brings the document up to date. Should that panic, there is none until the next edit.
    pub fn analyze(&mut self, strict: bool) {
        self.is_stale = false;
        let previous = self.document.take();
        if self.standing == Standing::Foreign {
            return;
        }
        let document = if self.rope.len_bytes() > MOST_BYTES {
            Document::too_large()
        } else {
            let answer_file = self.path.as_deref().and_then(system::answer_file);
            let options = Options { strict, answer_file, ..Options::default() };
            Document::read_after(previous.as_ref(), String::from(&self.rope), &options)
        };
        if self.standing == Standing::Served || document.is_about_sharks(&self.path_tail()) {
            (self.standing, self.document) = (Standing::Served, Some(document));
        }
    }

    /// The file and its two nearest folders. Further up, a name says little about the file.
    fn path_tail(&self) -> String {
        let parts = self.path.iter().flat_map(|path| path.iter().rev().take(3));
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }
}
