//! What the disk says about an open file, and no editor tells a server.

use std::path::Path;
use std::time::SystemTime;

use crate::analysis::document::AnswerFile;
use crate::base::text::Encoding;
use crate::system;

#[derive(Default)]
pub(super) struct OnDisk {
    /// `None` if the file is not there.
    pub encoding: Option<Encoding>,
    pub answer_file: Option<AnswerFile>,
    /// Those of the file and of the places of its answers, when they were last read.
    stamps: Vec<Option<(SystemTime, u64)>>,
}

impl OnDisk {
    /// Looks again, and says whether anything that matters has changed.
    pub fn refresh(&mut self, path: &Path) -> bool {
        let answer_paths = system::answer_paths(path);
        let paths = std::iter::once(path).chain(answer_paths.iter().map(Path::new));
        let stamps: Vec<_> = paths.map(system::stamp).collect();
        if stamps == self.stamps {
            return false;
        }
        let encoding = stamps[0].and_then(|_| system::encoding_of(path));
        // While a solution is being written, its output is often empty or full of debug prints.
        let has_numbers = |it: &AnswerFile| it.numbers.as_ref().is_some_and(|it| !it.is_empty());
        let answer_file = system::answer_file(path).filter(has_numbers);
        let before = std::mem::replace(self, OnDisk { encoding, answer_file, stamps });
        before.encoding != self.encoding || before.answer_file != self.answer_file
    }
}
