//! Walks a file from the top, and gives every line to a case or to what lies between cases.

use super::MOST_CASES;
use super::between::Between;
use super::case::Case;
use super::findings::Findings;
use super::header::Header;
use super::layout::{Fault, Layout};
use super::line::Kind;
use super::reading::Reading;
use super::recognize::{Expectation, Recognizer};
use super::rules::{EMPTY_CASE, WRONG_PUZZLE};
use crate::model::{Diagnostic, Fix, messages};
use crate::puzzles::{Checker, Puzzle};
use crate::text::Span;

struct Splitter<'a> {
    recognizer: &'a Recognizer<'a>,
    /// The puzzle that the user named for the whole file.
    named: Option<&'static Puzzle>,
    /// A header that still waits for its case.
    header: Option<Header>,
    between: Between<'a>,
    cases: Vec<Case>,
    findings: &'a mut Findings,
}

/// The cases of a file. It stops at one more than the limit.
pub(super) fn split(
    recognizer: &Recognizer,
    named: Option<&'static Puzzle>,
    findings: &mut Findings,
) -> Vec<Case> {
    let between = Between::new(recognizer.text);
    let mut splitter =
        Splitter { recognizer, named, header: None, between, cases: Vec::new(), findings };
    let mut next = 0;
    while next < recognizer.lines.len() && splitter.cases.len() <= MOST_CASES {
        next = splitter.take_from(next);
    }
    splitter.close_header(next);
    splitter.between.finish(&mut splitter.cases, splitter.findings);
    splitter.cases
}

impl Splitter<'_> {
    /// Takes a case or a single line, and returns the place of the next line.
    fn take_from(&mut self, start: usize) -> usize {
        let line = &self.recognizer.lines[start];
        if line.ends_any_case() && (line.kind == Kind::Header || !self.cases.is_empty()) {
            self.close_header(start);
        }
        if line.kind == Kind::Header {
            self.between.close(&mut self.cases, self.findings);
            self.header = Header::parse(self.recognizer.text, line.content);
            return start + 1;
        }
        let is_first = self.cases.is_empty();
        let expectation = Expectation {
            puzzle: self.header.map(|header| header.puzzle).or(self.named),
            certain: self.header.is_some() || (self.named.is_some() && is_first),
            is_first,
        };
        let reading = line.may_start_case().then(|| self.recognizer.case_at(start, expectation));
        match reading.flatten() {
            Some(reading) => {
                let end = reading.lines.end;
                self.add_case(reading);
                end
            }
            None => {
                self.between.add(line, self.findings);
                start + 1
            }
        }
    }

    /// A header with no numbers under it is a case too, so that the later ones keep their numbers.
    fn close_header(&mut self, at: usize) {
        let Some(header) = self.header else { return };
        let mut empty = Reading::unchecked(header.puzzle, at..at, Layout::default(), None);
        empty.problems.push(EMPTY_CASE.at(header.tag, empty_case(header.puzzle.name)));
        empty.problem_count = 1;
        self.add_case(empty);
    }

    fn add_case(&mut self, mut reading: Reading) {
        self.between.close(&mut self.cases, self.findings);
        let header = self.header.take();
        let lines = &self.recognizer.lines[reading.lines.clone()];
        let ends = lines.first().zip(lines.last());
        let body = ends.map(|(first, last)| first.content.join(last.content));
        let body = body.or(header.map(|header| header.span())).unwrap_or_default();
        let first_line = ends.map_or(body, |(first, _)| first.ink(self.recognizer.text));
        let disagreement = match (header, self.named) {
            (Some(header), _) if header.puzzle != reading.puzzle => {
                Some(wrong_header(header, reading.puzzle))
            }
            (_, Some(named)) if named != reading.puzzle => {
                Some(WRONG_PUZZLE.at(first_line, not_as_named(named.name, reading.puzzle.name)))
            }
            _ => None,
        };
        if let Some(problem) = disagreement {
            reading.problems.insert(0, problem);
            reading.problems.truncate(Checker::MOST_PROBLEMS);
            reading.problem_count += 1;
            reading.game = None;
        }
        let unread = reading.faults.iter().any(|fault| matches!(fault, Fault::AllWidths { .. }));
        let nondescript = reading.nondescript || reading.lacks_sound_head() || unread;
        self.findings.leave_out(reading.problem_count - reading.problems.len());
        reading.problems.into_iter().for_each(|problem| self.findings.add(problem));
        self.between.follow_case();
        self.cases.push(Case {
            puzzle: reading.puzzle,
            header,
            body,
            expected: None,
            lines: reading.lines,
            layout: reading.layout,
            solved: reading.game,
            problem_count: reading.problem_count,
            nondescript,
        });
    }
}

fn wrong_header(header: Header, actual: &Puzzle) -> Diagnostic {
    WRONG_PUZZLE
        .at(header.tag, not_as_headed(header.puzzle.name, actual.name))
        .with_fixes([correct_header(header.tag, actual)])
}

pub(super) fn correct_header(tag: Span, puzzle: &Puzzle) -> Fix {
    Fix::guess(change_header(puzzle.name), tag, format!("[{}]", puzzle.name))
}

messages! {
    empty_case(puzzle) =>
        "this header has no case under it: add the numbers of a {puzzle} case, or remove it",
        "이 헤더 아래에 케이스가 없습니다. {puzzle} 입력을 적거나 헤더를 지우세요";
    not_as_headed(named, actual) =>
        "the header says {named}, but the numbers below look like {actual}: change it to [{actual}]",
        "헤더는 {named}인데 아래 수들은 {actual} 입력으로 보입니다. 헤더를 [{actual}]로 바꾸세요";
    not_as_named(named, actual) =>
        "--puzzle says {named}, but this case looks like {actual}",
        "--puzzle은 {named}인데 이 케이스는 {actual} 입력으로 보입니다";
    change_header(puzzle) => "Change the header to [{puzzle}]", "헤더를 [{puzzle}]로 바꾸기";
}
