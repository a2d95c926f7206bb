//! The words that a sentence about an answer is made of, in English and Korean.

use crate::base::text::Span;

/// A sign that an answer follows, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    /// `=` or an arrow at the start.
    Symbol,
    Result,
    Output,
    Answer,
}

const ENGLISH_CUES: &[(Cue, &[&str])] = &[
    (Cue::Answer, &["answer", "ans", "expected", "expect", "correct", "should"]),
    (Cue::Output, &["output"]),
    (Cue::Result, &["result", "out"]),
];
/// Korean is often written with no spaces, so these may be part of a word.
const KOREAN_CUES: &[(Cue, &[&str])] = &[
    (Cue::Answer, &["답", "기댓값", "기대", "예상"]),
    (Cue::Output, &["출력"]),
    (Cue::Result, &["결과"]),
];

/// Before a cue, these leave it the right answer.
pub(super) const INTRODUCING: &str = "the sample example test case tc final right true real so thus it \
    정 해 예제 예시 샘플 반례 케이스 번 번째 최종 올바른 맞는 실제 따라서 그러므로 즉";
/// With one of these, the number is not meant to be the right answer.
pub(super) const DISOWNING: &str = "wrong incorrect bad wa my mine your got not current old program debug x \
    내 제 나의 오 오답 틀린 틀림 아님 잘못된 나온 현재 이전 코드 디버그 실행";
/// Before a word for output, these mean the program's.
pub(super) const ACTUAL: &str = "actual 실제";
/// Between a cue and its number, these need no pointer.
pub(super) const VERBS: &str = "is be should must 은 는 값은";
/// What else may stand there, before a pointer.
pub(super) const FILLERS: &str = "output answer result value 안 예 예시 예제 값 답 정답 결과 출력";
const ENGLISH_UNITS: &str = "s sec secs second seconds points";
/// A particle or an ending may follow each.
const KOREAN_UNITS: &str = "초 점 입니다 이다";
/// After one of these, the number is an ordinal.
pub(super) const ORDINALS: &str = "번 째 st nd rd th";

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| word.eq_ignore_ascii_case(known))
}

pub(super) fn is_unit(word: &str) -> bool {
    is_among(word, ENGLISH_UNITS) || KOREAN_UNITS.split(' ').any(|unit| word.starts_with(unit))
}

/// The first of the strongest cues among the words, and its span.
pub(super) fn strongest_cue(text: &str) -> Option<(Cue, Span)> {
    let cues = words(text).filter_map(|word| {
        if word.is_ascii() {
            let is_it = |known: &&str| word.eq_ignore_ascii_case(known);
            ENGLISH_CUES
                .iter()
                .find(|(_, list)| list.iter().any(is_it))
                .map(|&(cue, _)| (cue, word))
        } else {
            KOREAN_CUES.iter().find_map(|&(cue, list)| {
                let known = list.iter().find(|known| word.contains(**known))?;
                Some((cue, word.matches(known).next()?))
            })
        }
    });
    let (cue, word) = cues.reduce(|first, later| if later.0 > first.0 { later } else { first })?;
    Some((cue, Span::of_slice(text, word)))
}
