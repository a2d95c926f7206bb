//! The lines between cases: notes, a count of cases, expected answers, and stray numbers.

use super::MOST_CASES;
use super::answer_mark::AnswerMark;
use super::case::{Case, Expected};
use super::findings::Findings;
use super::header::Header;
use super::line::{Kind, Line};
use super::rules::{
    EXTRA_ANSWER, NUMBERS_IN_NOTE, STRAY_NUMBERS, UNKNOWN_HEADER, UNREADABLE_ANSWER, WRONG_COUNT,
};
use super::split::correct_header;
use crate::model::{Arg, messages};
use crate::puzzles::{Puzzle, change_to};
use crate::text::{Span, Token};

pub(super) struct Between<'a> {
    text: &'a str,
    /// Whether a number here would be the answer of the last case.
    after_case: bool,
    /// The lone and marked numbers since the last case or header.
    numbers: Vec<Number>,
    /// Stray lines that stand together, which are one mistake.
    strays: Option<Span>,
    saw_strays: bool,
    count: Option<Number>,
    last_note: Option<Span>,
}

#[derive(Clone, Copy)]
struct Number {
    span: Span,
    value: i64,
    form: NumberForm,
}

/// From the weakest claim to be the answer to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NumberForm {
    /// `Output 1`
    OutputLabel,
    /// `output: 14`
    Output,
    /// `answer 1`
    Label,
    /// `answer: 14`
    Worded,
    /// `= 14`
    Symbol,
    Lone,
}

/// A note with this many numbers may be a case in a form that we cannot read.
const SUSPICIOUS_NUMBERS: usize = 9;

impl<'a> Between<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            after_case: false,
            numbers: Vec::new(),
            strays: None,
            saw_strays: false,
            count: None,
            last_note: None,
        }
    }

    pub fn follow_case(&mut self) {
        self.after_case = true;
    }

    pub fn add(&mut self, line: &Line, findings: &mut Findings) {
        match line.kind {
            Kind::Numbers if line.width == 1 => {
                let token = line.tokens(self.text).next().expect("the line has a token");
                self.add_number(line, token, NumberForm::Lone, findings);
            }
            Kind::Numbers => self.add_stray(line, findings),
            // The numbers before the mark were no row, so the whole line is a note.
            Kind::TrailingAnswer if self.last_note == Some(line.span) => {}
            Kind::Answer | Kind::TrailingAnswer => {
                let mark = AnswerMark::parse(self.text, line.content).expect("the line is a mark");
                let form = match (mark.has_word, mark.is_output, mark.has_pointer) {
                    (false, ..) => NumberForm::Symbol,
                    (_, true, false) => NumberForm::OutputLabel,
                    (_, true, true) => NumberForm::Output,
                    (_, false, false) => NumberForm::Label,
                    (_, false, true) => NumberForm::Worded,
                };
                self.add_number(line, mark.number, form, findings);
            }
            _ => {
                self.last_note = Some(line.span);
                self.check_note(line, findings);
            }
        }
    }

    fn add_number(&mut self, line: &Line, token: Token, form: NumberForm, findings: &mut Findings) {
        let is_worded = form < NumberForm::Symbol;
        let continues_strays = self.strays.is_some() && (line.gap == 0 || self.after_case);
        if continues_strays || self.numbers.len() > 2 * MOST_CASES {
            // It may be the answer of the stray lines, so it is not given to an earlier case.
            self.strays = Some(self.strays.unwrap_or(token.span).join(token.span));
        } else if self.after_case || form == NumberForm::Lone {
            self.numbers.push(Number { span: token.span, value: token.value.unwrap_or(0), form });
        } else if !is_worded {
            findings.add(STRAY_NUMBERS.at(line.ink(self.text), answer_without_case()));
        }
    }

    fn add_stray(&mut self, line: &Line, findings: &mut Findings) {
        if line.gap > 1 {
            self.report_strays(findings);
        }
        let mut span = line.ink(self.text);
        // A lone number right above the rows is likelier their size than an answer.
        let is_their_size =
            line.gap == 0 && self.numbers.last().is_some_and(|it| it.form == NumberForm::Lone);
        let kept =
            if self.after_case { self.numbers.len() - usize::from(is_their_size) } else { 0 };
        span = self.numbers.drain(kept..).map(|number| number.span).fold(span, Span::join);
        self.strays = Some(self.strays.unwrap_or(span).join(span));
    }

    fn report_strays(&mut self, findings: &mut Findings) {
        if let Some(span) = self.strays.take() {
            self.saw_strays = true;
            findings.add(STRAY_NUMBERS.at(span, stray_numbers()));
        }
    }

    fn check_note(&self, line: &Line, findings: &mut Findings) {
        let ink = line.ink(self.text);
        let after_equals = ink.of(self.text).strip_prefix('=').map(str::trim_start);
        if let Some((tag, puzzle)) = Header::near_miss(self.text, line.content) {
            let message = unknown_header(Arg::excerpt(tag.of(self.text)), puzzle.name);
            findings.add(UNKNOWN_HEADER.at(tag, message).with_fixes([correct_header(tag, puzzle)]));
        } else if let Some(rest) = after_equals.filter(|it| !it.is_empty() && !it.contains('='))
            && self.after_case
        {
            findings.add(UNREADABLE_ANSWER.at(ink, unreadable_answer(Arg::excerpt(rest))));
        } else if line.kind == Kind::Mixed
            && line.tokens(self.text).filter(|it| it.value.is_some()).count() >= SUSPICIOUS_NUMBERS
        {
            findings.add(NUMBERS_IN_NOTE.at(ink, numbers_in_note()));
        }
    }

    /// Settles the lines so far, because a header or a case follows.
    pub fn close(&mut self, cases: &mut [Case], findings: &mut Findings) {
        self.report_strays(findings);
        if !self.numbers.is_empty() {
            let mut numbers = self.take_numbers();
            match cases.last_mut() {
                // A column of numbers is no answer with a slip after it.
                Some(case) if self.after_case && numbers.len() <= 2 => {
                    expect(case, &numbers, findings)
                }
                last => {
                    if last.is_none() && self.count.is_none() {
                        self.count = numbers.pop();
                    }
                    self.strays = numbers.iter().map(|number| number.span).reduce(Span::join);
                    self.report_strays(findings);
                }
            }
        }
        self.after_case = false;
    }

    /// Settles the lines after the last case, and the count.
    pub fn finish(mut self, cases: &mut [Case], findings: &mut Findings) {
        let all_unanswered = cases.len() > 1 && cases.iter().all(|case| case.expected.is_none());
        self.numbers = self.take_numbers();
        if let [first, .., last] = self.numbers[..]
            && all_unanswered
        {
            let answers = std::mem::take(&mut self.numbers);
            if answers.len() == cases.len() {
                cases.iter_mut().zip(answers).for_each(|(case, it)| expect(case, &[it], findings));
            } else {
                let message = answers_for_cases(answers.len(), cases.len());
                findings.add(EXTRA_ANSWER.at(first.span.join(last.span), message));
            }
        }
        self.close(cases, findings);
        let actual = cases.len() as i64;
        // Stray lines may be the case that the count misses, and they are reported already.
        if let Some(count) = self.count.filter(|count| count.value != actual && !self.saw_strays) {
            let written = count.span.of(self.text);
            let (message, fix) = match Puzzle::named(written) {
                Some(puzzle) => {
                    (number_of_problem(puzzle.number), correct_header(count.span, puzzle))
                }
                None => (wrong_count(Arg::excerpt(written), actual), change_to(count.span, actual)),
            };
            findings.add(WRONG_COUNT.at(count.span, message).with_fixes([fix]));
        }
    }

    /// The numbers without the worded ones that a stronger claim makes into labels or notes.
    fn take_numbers(&mut self) -> Vec<Number> {
        let mut numbers = std::mem::take(&mut self.numbers);
        let strongest = numbers.iter().map(|number| number.form).max();
        numbers.retain(|it| it.form >= NumberForm::Symbol || Some(it.form) == strongest);
        numbers
    }
}

fn expect(case: &mut Case, numbers: &[Number], findings: &mut Findings) {
    let [first, others @ ..] = numbers else { return };
    case.expected = Some(Expected { value: first.value, span: Some(first.span) });
    if let Some(extra) = others.iter().map(|number| number.span).reduce(Span::join) {
        let problem = EXTRA_ANSWER.at(extra, second_answer(first.value));
        findings.add(problem.with_related(first.span, first_answer()));
    }
}

messages! {
    stray_numbers() =>
        "these numbers belong to no case: complete the case, put a header such as [baby] above \
         them, or start each line with #",
        "어느 케이스에도 속하지 않는 수입니다. 케이스를 마저 적거나, 위에 [baby] 같은 헤더를 달거나, \
         줄 앞에 #을 붙이세요";
    answer_without_case() =>
        "this answer follows no case: move it below its case",
        "앞에 케이스가 없는 답입니다. 해당 케이스 아래로 옮기세요";
    unknown_header(found, puzzle) =>
        "{found} is not a header, so it is read as a note: did you mean [{puzzle}]?",
        "{found:은/는} 헤더가 아니어서 메모로 읽습니다. 혹시 [{puzzle}]인가요?";
    unreadable_answer(found) =>
        "'{found}' is not an integer, so this line is read as a note: write an answer as = 14",
        "정수 하나가 아닌 '{found}' 때문에 이 줄을 메모로 읽습니다. 답은 = 14처럼 적으세요";
    second_answer(first) =>
        "the case above already expects {first}: remove this number, or start its line with #",
        "위 케이스에는 이미 기대하는 답 {first:이/가} 있습니다. 이 수를 지우거나 줄 앞에 #을 붙이세요";
    numbers_in_note() =>
        "this line has words in it, so its numbers are not read: remove the words if it is a case, or start it with #",
        "글이 섞인 줄이라 수를 읽지 않습니다. 케이스라면 글을 지우고, 메모라면 줄 앞에 #을 붙이세요";
    number_of_problem(number) =>
        "a lone number here is the count of cases: write the problem's number as a header, [{number}]",
        "여기 홀로 있는 수는 케이스 수로 읽습니다. 문제 번호는 [{number}]처럼 헤더로 적으세요";
    first_answer() => "the first answer is here", "먼저 적힌 답";
    answers_for_cases(answers, cases) =>
        "{answers} answers follow {cases} cases: give each case one, or put each below its case",
        "케이스는 {cases}개인데 답은 {answers}개입니다. 개수를 맞추거나 답을 각 케이스 아래에 적으세요";
    wrong_count(found, actual) =>
        "the count of cases is {found}, but the file has {actual}: change the count, or add the missing cases",
        "케이스 수가 {found:으로/로} 적혀 있지만 파일에는 {actual}개가 있습니다. 개수나 케이스를 고치세요";
}
