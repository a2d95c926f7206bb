//! Lines that state an answer, such as `= 14`, `-> 14` or `정답: 14`.

use crate::text::{Class, Span, Token, tokens};

/// Longer words come before the shorter ones that they start or end with.
const WORDS: [&str; 9] =
    ["answer", "ans", "expected", "output", "정답은", "정답", "답은", "답", "출력"];
const POINTERS: [char; 9] = ['=', '-', '>', ':', '：', '＝', '→', '⇒', '➡'];
const EMPHASIS: [char; 3] = ['*', '_', '.'];

pub(super) struct AnswerMark {
    pub number: Token,
    pub has_word: bool,
    /// Whether `=`, `:` or an arrow ties the number to the mark. `Output 1` may be a mere label.
    pub has_pointer: bool,
}

impl AnswerMark {
    pub fn parse(text: &str, content: Span) -> Option<AnswerMark> {
        let decoration =
            |c| EMPHASIS.contains(&c) || Class::of(c).is_blank() || Class::of(c).ends_token();
        let line = content.of(text).trim_end_matches(|c| c != ']' && decoration(c));
        let mark = line.trim_end_matches(|c| match Class::of(c) {
            Class::Numeric(ascii) | Class::OddNumeric(ascii) => ascii.is_ascii_digit(),
            class => class == Class::Invisible,
        });
        let is_sign = |c| matches!(Class::of(c), Class::Numeric(_) | Class::OddNumeric(_));
        let mark = mark.strip_suffix(is_sign).unwrap_or(mark);
        let number = Span::new(content.start() + mark.len(), content.start() + line.len());
        let number =
            tokens(text, number).next().filter(|it| it.value.is_some() && mark.len() < 80)?;

        let mut symbols: String = mark.to_lowercase().replace(decoration, "");
        let has_word = WORDS.iter().any(|word| symbols.contains(word));
        WORDS.iter().for_each(|word| symbols = symbols.replace(word, ""));
        let is_arrow = symbols.ends_with(['>', '→', '⇒', '➡']);
        let is_mark = has_word || is_arrow || matches!(symbols.as_str(), "=" | "==" | "＝");
        let only_pointers = symbols.chars().all(|symbol| POINTERS.contains(&symbol));
        let has_pointer = !symbols.is_empty();
        (is_mark && only_pointers).then_some(AnswerMark { number, has_word, has_pointer })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(line: &str) -> Option<i64> {
        AnswerMark::parse(line, Span::new(0, line.len()))?.number.value
    }

    #[test]
    fn marks_may_be_spelled_many_ways() {
        let lines = "= 14|=14|-> 14|-->14|=> 14|>>> 14|→ 14|Answer: 14|ANS=14|expected output: 14|\
                     **Output:** `14`|답 14|정답은 14.|출력14|답：１４";
        lines.split('|').for_each(|line| assert_eq!(number(line), Some(14), "{line}"));
        assert_eq!(number("->-1"), Some(-1));
        assert_eq!(number("답 -1"), Some(-1));
    }

    #[test]
    fn other_worded_lines_are_notes() {
        let lines =
            "예제 출력 1|Output 1:|[Output 1]|case 14|===== 2|- 14|answer|= 1 4|= 1.5|answers 3";
        lines.split('|').for_each(|line| assert_eq!(number(line), None, "{line}"));
    }
}
