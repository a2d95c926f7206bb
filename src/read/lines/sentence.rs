//! An answer among other words, such as `예제 출력 1: 14` or `The answer is 7 seconds`.
//!
//! One rule reads them all: a few words, a *cue* that says that an answer follows, a pointer or a
//! verb, one integer, and a unit. What has a cue but not the rest is unreadable.

use super::mark::{POINTERS, is_decoration};
use crate::text::{Class, Span, Token, lookalike_number, tokens};

#[derive(Clone, Copy, Debug)]
pub(in crate::read) enum Sentence {
    States {
        number: Token,
        /// Whether its cue is a word for output, which may as well be a wrong program's.
        is_output: bool,
    },
    Unreadable,
}

/// From the weakest sign of an answer to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cue {
    /// `=` or an arrow at the start.
    Symbol,
    Result,
    Output,
    Answer,
}

const ENGLISH_CUES: [(&str, Cue); 7] = [
    ("answer", Cue::Answer),
    ("ans", Cue::Answer),
    ("expected", Cue::Answer),
    ("expect", Cue::Answer),
    ("output", Cue::Output),
    ("out", Cue::Output),
    ("result", Cue::Result),
];
/// Korean is often written with no spaces, so these may be part of a word.
const KOREAN_CUES: [(&str, Cue); 5] = [
    ("답", Cue::Answer),
    ("기댓값", Cue::Answer),
    ("기대값", Cue::Answer),
    ("출력", Cue::Output),
    ("결과", Cue::Result),
];
/// With one of these before it, the number is not meant to be the right answer.
const DISOWNING: [&str; 19] = [
    "wrong",
    "incorrect",
    "my",
    "mine",
    "your",
    "got",
    "not",
    "actual output",
    "actual result",
    "내",
    "제",
    "나의",
    "오답",
    "틀린",
    "잘못된",
    "현재",
    "실행",
    "실제 출력",
    "실제 결과",
];
/// What may stand between a cue and its number, with no pointer needed.
const VERBS: [&str; 8] = ["is", "be", "should", "must", "은", "는", "값은", "예시는"];
/// What else may stand there, before a pointer.
const FILLERS: [&str; 9] =
    ["output", "answer", "result", "value", "예", "예시", "예제", "값", "결과"];
const UNITS: [&str; 9] = ["s", "sec", "secs", "second", "seconds", "points", "초", "점", "입니다"];
/// After one of these, the number is a place in a list.
const ORDINALS: [&str; 6] = ["번", "째", "st", "nd", "rd", "th"];
/// More words than this on either side of the answer make a line prose.
const MOST_WORDS: usize = 3;
/// In bytes. Longer lines are not looked at.
const LONGEST: usize = 400;

impl Sentence {
    pub fn parse(text: &str, content: Span) -> Option<Sentence> {
        let line = Some(content.of(text)).filter(|line| line.len() <= LONGEST)?;
        let read = clauses(line).filter_map(|clause| read_clause(text, clause));
        // In `output: 10, answer: 8`, the answer counts.
        read.min_by_key(|sentence| match sentence {
            Sentence::States { is_output: false, .. } => 0,
            Sentence::States { is_output: true, .. } => 1,
            Sentence::Unreadable => 2,
        })
    }

    /// Whether a line says that an answer follows, as `Sample output` does.
    pub fn announces_answer(line: &str) -> bool {
        find_cue(line).is_some() && !is_disowned(line)
    }
}

/// Splits off a remark in brackets, and words after a comma or a slash.
fn clauses(line: &str) -> impl Iterator<Item = &str> {
    let starts_clause = move |&(at, mark): &(usize, &str)| {
        let (before, after) = (line[..at].trim_end(), line[at + 1..].trim_start());
        match mark {
            "(" => {
                !before.ends_with(POINTERS)
                    && !after.trim_start_matches(char::is_alphanumeric).starts_with("):")
            }
            _ => after.starts_with(char::is_alphabetic),
        }
    };
    let ends = line.match_indices(['(', ',', '/']).filter(starts_clause).map(|(at, _)| at);
    let mut start = 0;
    ends.chain([line.len()]).map(move |end| &line[std::mem::replace(&mut start, end)..end])
}

fn read_clause(text: &str, clause: &str) -> Option<Sentence> {
    let (cue, before, after) = find_cue(clause)?;
    let lead = &clause[..clause.len() - after.len()];
    if words(before).count() > MOST_WORDS || is_disowned(lead) {
        return None;
    }
    let (link, value) = split_at_value(cue, after);
    let has_pointer = cue == Cue::Symbol || link.contains(POINTERS);
    let has_verb = words(link).any(|word| is_among(word, &VERBS));
    let is_linked =
        words(link).all(|word| is_among(word, &VERBS) || is_among(word, &FILLERS) || is_unit(word));
    let Some((number, unit)) = split_number(text, value) else {
        let is_short = (1..=MOST_WORDS).contains(&value.split_whitespace().count());
        let is_meant = has_pointer && is_linked && is_short && cue >= Cue::Output;
        return is_meant.then_some(Sentence::Unreadable);
    };
    if !has_pointer && !is_linked {
        return None;
    }
    let is_known_unit = words(unit).next().is_some_and(is_unit);
    // `예제 출력 1` labels the line below it.
    let may_be_label = cue != Cue::Answer && !has_pointer && !has_verb && !is_known_unit;
    let unit_fits = words(unit).next().is_none() || is_known_unit || cue == Cue::Answer;
    if is_linked && !may_be_label && unit_fits && ends_well(number.span.of(text), unit) {
        return Some(Sentence::States {
            number,
            is_output: cue != Cue::Answer && cue != Cue::Symbol,
        });
    }
    // An arrow also points at the next step of an explanation.
    let is_prose = cue == Cue::Symbol && words(unit).count() > 1;
    (!is_prose).then_some(Sentence::Unreadable)
}

/// The strongest cue, with what stands before and after it.
fn find_cue(clause: &str) -> Option<(Cue, &str, &str)> {
    let in_words = words(clause).filter_map(|word| {
        if !word.is_ascii() {
            return KOREAN_CUES.iter().find_map(|&(it, cue)| Some((cue, word.matches(it).next()?)));
        }
        let english = ENGLISH_CUES.iter().find(|(cue, _)| word.eq_ignore_ascii_case(cue));
        english.map(|&(_, cue)| (cue, word))
    });
    let strongest = in_words.reduce(|first, later| if later.0 > first.0 { later } else { first });
    let Some((cue, word)) = strongest else {
        let start = clause.trim_start_matches(is_decoration);
        let after = start.trim_start_matches(POINTERS);
        let symbol = &start[..start.len() - after.len()];
        let is_symbol = symbol == "=" || symbol.ends_with(['>', '→', '⇒', '➡']);
        return is_symbol.then_some((Cue::Symbol, "", after));
    };
    let place = Span::of_slice(clause, word);
    Some((cue, &clause[..place.start()], &clause[place.end()..]))
}

fn is_disowned(lead: &str) -> bool {
    let spaced = format!(" {} ", words(lead).collect::<Vec<_>>().join(" ").to_lowercase());
    DISOWNING.iter().any(|phrase| spaced.contains(&format!(" {phrase} ")))
}

/// Splits what follows a cue after its first pointer, or else at its first number. A number
/// before the pointer, as in `Output 2: 14`, counts the cases.
fn split_at_value(cue: Cue, after: &str) -> (&str, &str) {
    let pointer =
        after.find(|it| POINTERS.contains(&it) && it != '-').filter(|_| cue != Cue::Symbol);
    let from = pointer.unwrap_or(0);
    let value = after[from..].char_indices().find(|&(at, character)| {
        let is_link = POINTERS.contains(&character) || is_decoration(character);
        let is_before_pointer = pointer.is_none() && cue != Cue::Symbol;
        starts_with_number(&after[from + at..]) || !(is_link || is_before_pointer)
    });
    after.split_at(value.map_or(after.len(), |(at, _)| from + at))
}

fn starts_with_number(text: &str) -> bool {
    let is_minus =
        |character| matches!(Class::of(character), Class::Numeric('-') | Class::OddNumeric('-'));
    text.strip_prefix(is_minus).unwrap_or(text).starts_with(is_digit)
}

fn is_digit(character: char) -> bool {
    matches!(Class::of(character), Class::Numeric('0'..='9') | Class::OddNumeric('0'..='9'))
}

/// The integer that `value` starts with, and the rest.
fn split_number<'a>(text: &str, value: &'a str) -> Option<(Token, &'a str)> {
    let first_digit = value.find(is_digit).filter(|_| starts_with_number(value))?;
    let rest = value[first_digit..].trim_start_matches(is_digit);
    let digits = &value[..value.len() - rest.len()];
    Some((tokens(text, Span::of_slice(text, digits)).next()?, rest))
}

fn is_unit(word: &str) -> bool {
    is_among(word, &UNITS) || UNITS.iter().any(|unit| !unit.is_ascii() && word.starts_with(unit))
}

/// Whether what follows a number leaves it the whole answer.
fn ends_well(number: &str, unit: &str) -> bool {
    let attached = unit.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    let is_typo =
        !attached.is_empty() && lookalike_number(&format!("{number}{attached}")).is_some();
    let is_ordinal = ORDINALS.iter().any(|ordinal| attached.starts_with(ordinal));
    let has_more = unit.contains(is_digit) || unit.contains(['%', '?']);
    !is_typo && !is_ordinal && !has_more && words(unit).count() <= MOST_WORDS
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(lines: &str, expected: &str) {
        for line in lines.split('|') {
            let read = match Sentence::parse(line, Span::new(0, line.len())) {
                Some(Sentence::States { number, .. }) => number.value.unwrap().to_string(),
                Some(Sentence::Unreadable) => "unreadable".into(),
                None => "note".into(),
            };
            assert_eq!(read, expected, "{line}");
        }
    }

    #[test]
    fn an_answer_may_have_a_label_and_a_unit() {
        check(
            "답: 14초|답 14 초|정답은 14입니다.|정답 : 14초 걸림|최종 답 = 14|1번 정답: 14|기댓값: 14",
            "14",
        );
        check(
            "예제 출력: 14|출력 예시 : 14|예제 출력 2: 14|예제출력:14|출력값: 14|출력 결과 → 14점|출력 14초",
            "14",
        );
        check(
            "answer: 14 seconds|The answer is 14.|Sample Output #2: 14|ans=14s|output should be 14",
            "14",
        );
        check(
            "= 14초|-> 14 sec|=> 14 (a tie)|**Correct answer:** `14`|Answer (seconds): 14|답: １４초",
            "14",
        );
        check("반례 (정답: 14)|출력: 10, 정답: 14|정답 14 / 오답 10|답: 14 (3 + 6 + 5)", "14");
        check("답: -1초|예제 출력 4 : -1|the answer is -1|-> -1 (never ends)", "-1");
    }

    #[test]
    fn what_only_looks_like_an_answer_is_unreadable() {
        check(
            "답: 7 또는 8|답: 7, 8|answer: seven|정답: 1O|답 7.5|-> 1O|답: ?|ans = 3 + 4",
            "unreadable",
        );
        check("예제 출력 14|출력: 132ms|정답 개수: 3|답: 2번 상어", "unreadable");
    }

    #[test]
    fn prose_and_wrong_answers_are_notes() {
        check(
            "예제 입력 1|Output 1:|answer|answers 3|정답 코드 2|정답률 42%|결과: 맞았습니다|- 14초",
            "note",
        );
        check("오답: 10|내 출력: 10|wrong answer: 10|Actual output: 10|실행 결과: 10", "note");
        check("답: 상어가 먹을 수 있는 물고기 번호의 합|-> 2 fish are left|시간: 14초", "note");
    }
}
