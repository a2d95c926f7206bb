//! Finds the puzzle files below a folder, and passes over the inputs of other problems.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::analysis::document::{Document, MOST_BYTES};
use crate::analysis::parse::detect::{
    Evidence, Neighbours, has_extension, has_shark_extension, is_puzzle_file,
};
use crate::base::text::decode;
use crate::system;

#[derive(Default)]
pub(super) struct FolderSearch {
    pub found: Vec<(PathBuf, Neighbours)>,
    /// The inputs that are not puzzle files.
    pub skipped: Vec<(PathBuf, Neighbours)>,
    pub errors: Vec<ignore::Error>,
}

/// With `takes_every_input`, the user has said that each `.in` file is a puzzle file.
pub(super) fn search(folder: &Path, takes_every_input: bool) -> FolderSearch {
    let mut search = FolderSearch::default();
    let mut inputs = Vec::new();
    let mut texts = Vec::new();
    for entry in
        ignore::WalkBuilder::new(folder).require_git(false).sort_by_file_path(Path::cmp).build()
    {
        match entry.map(ignore::DirEntry::into_path) {
            Ok(path) if has_shark_extension(&path) || has_extension(&path, "in") => {
                inputs.push(path)
            }
            Ok(path) if has_extension(&path, "txt") => texts.push(path),
            Ok(_) => {}
            Err(error) => search.errors.push(error),
        }
    }
    search.take(inputs, takes_every_input);
    if search.found.is_empty() {
        search.take(texts, false);
    }
    search
}

impl FolderSearch {
    fn take(&mut self, mut paths: Vec<PathBuf>, takes_all: bool) {
        paths.retain(|path| path.is_file());
        let scanned: Vec<ScannedFile> = paths.into_iter().map(ScannedFile::new).collect();
        let mut folders: HashMap<Option<&Path>, Neighbours> = HashMap::new();
        for file in scanned.iter().filter(|file| file.is_an_input()) {
            let folder = folders.entry(file.path.parent()).or_default();
            folder.all += 1;
            folder.puzzle_files += usize::from(file.is_puzzle_file_alone);
        }
        for file in &scanned {
            let folder = folders.get(&file.path.parent()).copied().unwrap_or_default();
            let neighbours = Neighbours {
                all: folder.all - usize::from(file.is_an_input()),
                puzzle_files: folder.puzzle_files - usize::from(file.is_puzzle_file_alone),
            };
            // One that cannot be read is taken, so that the failure is reported.
            let may_be_a_puzzle_file =
                |evidence| is_puzzle_file(evidence, &system::full_path(&file.path), neighbours);
            if takes_all || file.evidence.is_none_or(may_be_a_puzzle_file) {
                self.found.push((file.path.clone(), neighbours));
            } else {
                self.skipped.push((file.path.clone(), neighbours));
            }
        }
    }
}

struct ScannedFile {
    path: PathBuf,
    /// `None` if it cannot be read.
    evidence: Option<Evidence>,
    is_puzzle_file_alone: bool,
}

impl ScannedFile {
    fn new(path: PathBuf) -> ScannedFile {
        // A `.shark` file is a puzzle file whatever it holds, so its text need not be searched.
        let evidence_of = |bytes: Vec<u8>| {
            if has_shark_extension(&path) || bytes.len() > MOST_BYTES {
                Evidence::NoCase
            } else {
                Document::evidence_in(&decode(&bytes).text)
            }
        };
        let evidence = File::open(&path).and_then(system::read_limited).ok().map(evidence_of);
        let is_puzzle_file_alone = evidence
            .is_some_and(|it| is_puzzle_file(it, &system::full_path(&path), Neighbours::default()));
        ScannedFile { path, evidence, is_puzzle_file_alone }
    }

    /// A `.txt` file with no case is as likely an output or a note, and has no say.
    fn is_an_input(&self) -> bool {
        !has_extension(&self.path, "txt") || self.evidence != Some(Evidence::NoCase)
    }
}
