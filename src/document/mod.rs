//! From a text to its cases and diagnostics. Reading never fails.
//!
//! [`line`] sorts the lines, [`split`] walks them, and asks [`recognize`] for the case at each.
//! A valid case is found by its exact shape; [`recover`] searches for the likeliest broken one.

mod answer_mark;
mod between;
mod case;
mod credibility;
mod expectation;
mod findings;
mod header;
mod layout;
mod line;
mod no_puzzle;
mod one_break;
mod one_line;
mod quirks;
mod reading;
mod recognize;
mod recover;
mod rewrite;
pub(crate) mod rules;
mod shape_errors;
mod split;
mod strict;

pub(crate) use case::Case;
#[cfg(any(test, fuzzing))]
pub(crate) use line::comment_start;
pub(crate) use line::{Line, rows_of};
pub(crate) use rewrite::judge_input;

use crate::model::{Diagnostic, messages};
use crate::puzzles::{Form, Puzzle};
use crate::text::{Encoding, Span, decode};
use findings::Findings;
use recognize::{Memory, Recognizer};

pub(crate) const MOST_BYTES: usize = 16 << 20;
pub(crate) const MOST_CASES: usize = 100_000;

pub(crate) struct Document {
    pub text: String,
    pub lines: Vec<Line>,
    pub cases: Vec<Case>,
    /// In the order of the text.
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Default)]
pub(crate) struct Options {
    /// Every case must be of this puzzle.
    pub puzzle: Option<&'static Puzzle>,
    pub strict: bool,
    /// How the text was stored.
    pub encoding: Encoding,
    pub answer_file: Option<AnswerFile>,
}

/// A file beside the input that holds its expected answer.
#[derive(Clone)]
pub(crate) struct AnswerFile {
    pub name: String,
    pub answer: i64,
}

impl Document {
    pub fn read(text: String, options: &Options) -> Document {
        Self::read_after(None, text, options)
    }

    pub fn from_bytes(bytes: &[u8], options: Options) -> Document {
        if bytes.len() > MOST_BYTES {
            return Document::too_large();
        }
        let decoded = decode(bytes);
        Self::analyze(
            decoded.text,
            &Options { encoding: decoded.encoding, ..options },
            Memory::default(),
        )
    }

    /// Reads a new version of a text. The cases that it shares with the old are not solved again.
    pub fn read_after(previous: Option<&Document>, text: String, options: &Options) -> Document {
        if text.len() > MOST_BYTES {
            return Document::too_large();
        }
        Self::analyze(text, options, previous.map(Document::memory).unwrap_or_default())
    }

    pub fn too_large() -> Document {
        Document::refused(String::new(), rules::FILE_TOO_LARGE.at(Span::at(0), file_too_large()))
    }

    fn analyze(text: String, options: &Options, memory: Memory) -> Document {
        let lines = line::scan(&text);
        let mut findings = Findings::default();
        let recognizer = Recognizer::new(&text, &lines, memory);
        let mut cases = split::split(&recognizer, options.puzzle, &mut findings);
        if cases.len() > MOST_CASES {
            let first_too_many =
                lines[cases[MOST_CASES].lines.start.min(lines.len() - 1)].ink(&text);
            return Document::refused(
                text,
                rules::TOO_MANY_CASES.at(first_too_many, too_many_cases()),
            );
        }
        if cases.is_empty() {
            let diagnostics = vec![no_puzzle::explain(&text, &lines)];
            return Document { text, lines, cases, diagnostics };
        }
        let answer_file = options.answer_file.as_ref().filter(|_| !options.strict);
        answer_file.inspect(|file| expectation::adopt(&mut cases, file));

        let document = Document { text, lines, cases, diagnostics: Vec::new() };
        for case in document.cases.iter().filter(|case| case.game().is_some()) {
            expectation::check(&document, case, answer_file, &mut findings);
            if !options.strict {
                quirks::check(&document, case, &mut findings);
            }
        }
        match options.strict {
            true => strict::check(&document, options.encoding, &mut findings),
            false => quirks::check_encoding(&document, options.encoding, &mut findings),
        }
        Document { diagnostics: findings.finish(), ..document }
    }

    fn refused(text: String, reason: Diagnostic) -> Document {
        Document { text, lines: Vec::new(), cases: Vec::new(), diagnostics: vec![reason] }
    }

    fn memory(&self) -> Memory<'_> {
        let solved = self.cases.iter().filter_map(|case| Some((case, case.solved.as_ref()?)));
        solved.map(|(case, game)| (case.body.of(&self.text), (case.puzzle, game))).collect()
    }

    pub fn lines_of(&self, case: &Case) -> &[Line] {
        &self.lines[case.lines.clone()]
    }

    /// The first line of numbers, or the header of a case that has none.
    pub fn first_line(&self, case: &Case) -> Span {
        self.lines_of(case).first().map_or(case.body, |line| line.ink(&self.text))
    }

    /// The fields of a case. They are read again when needed, as they outweigh the text many times.
    pub fn form(&self, case: &Case) -> Form {
        reading::fill(&self.text, &case.puzzle.shape, &case.layout, self.lines_of(case))
    }

    /// The cases that meet a span, each with its number from 1.
    pub fn cases_in(&self, span: Span) -> impl Iterator<Item = (usize, &Case)> {
        let first = self.cases.partition_point(|case| case.span().end() < span.start());
        (first + 1..).zip(&self.cases[first..]).take_while(move |(_, case)| case.span().meets(span))
    }

    /// The number of the case that an offset is in or after; of the first, if it is before all.
    pub fn case_near(&self, offset: usize) -> usize {
        self.cases.partition_point(|case| case.span().start() <= offset).max(1)
    }

    /// Whether a file with an ordinary name, such as `input.txt`, is about these puzzles.
    /// A path that names one makes any case evidence enough.
    pub fn is_about_sharks(&self, path: &str) -> bool {
        self.cases.iter().any(Case::is_convincing)
            || (!self.cases.is_empty() && Puzzle::is_named_in(path))
    }
}

messages! {
    file_too_large() =>
        "the file is larger than the limit of 16 MiB: split it",
        "파일이 제한인 16 MiB보다 큽니다. 파일을 나누세요";
    too_many_cases() =>
        "the file has more than the limit of 100,000 cases: split it",
        "케이스가 제한인 100,000개보다 많습니다. 파일을 나누세요";
}
