//! A file that the editor has open.

use std::path::PathBuf;

use ropey::Rope;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem};

use super::positions::{Positions, Unit};
use crate::document::{Document, MOST_BYTES, Options, Protection};
use crate::read::ownership::{self, Neighbours};
use crate::source::Host;
use crate::system;

pub(super) struct OpenFile {
    pub rope: Rope,
    pub version: i32,
    pub standing: Standing,
    /// Whether `document` is older than the text or the settings.
    pub is_stale: bool,
    pub document: Option<Document>,
    /// `None` unless it is on this machine's disk.
    path: Option<PathBuf>,
    /// What it is called, wherever it is.
    name: PathBuf,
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
        let lowercase = item.uri.path().to_ascii_lowercase();
        let standing = match lowercase.rsplit_once('.').map(|(_, extension)| extension) {
            _ if item.language_id == "shark" => Standing::Served,
            Some("shark") => Standing::Served,
            Some("in" | "txt") => Standing::Candidate,
            _ => Standing::Foreign,
        };
        let path = item.uri.to_file_path().ok().filter(|_| item.uri.scheme() == "file");
        let name = path.clone().unwrap_or_else(|| item.uri.path().into());
        let rope = Rope::from_str(&item.text);
        OpenFile {
            rope,
            version: item.version,
            standing,
            is_stale: true,
            document: None,
            path,
            name,
        }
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
        let is_too_large = self.rope.len_bytes() > MOST_BYTES;
        let text = if is_too_large { String::new() } else { String::from(&self.rope) };
        let is_ours =
            || ownership::is_ours(Document::evidence_in(&text), &self.name, Neighbours::default());
        if self.standing == Standing::Candidate && !is_ours() {
            return;
        }
        self.standing = Standing::Served;
        self.document = Some(if is_too_large {
            Document::too_large()
        } else {
            let answer_file = self.path.as_deref().and_then(system::answer_file);
            let options =
                Options { strict, answer_file, host: Host::of(&self.name), ..Options::default() };
            Document::read_after(previous.as_ref(), text, &options)
        });
    }

    /// A served file is ours by the user's choice or by its text, so only a program is spared.
    pub fn may_be_rewritten(&self) -> bool {
        let protection = |it: &Document| it.protection(&self.name, Neighbours::default());
        self.document.as_ref().is_some_and(|it| protection(it) != Some(Protection::Host))
    }
}
