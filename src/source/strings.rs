//! Strings, decoded, and joined where the code joins or lists them.

use super::escapes::copy_decoded;
use super::excerpt::Excerpt;
use super::lexer::{Kind, Token};
use super::syntax::Syntax;
use crate::text::Span;

/// The most tokens between two strings that are joined, as in `; text +=`.
const LONGEST_JOINT: usize = 4;

/// How the code goes on after a string. Each has the place of the next value among the tokens.
enum Joint {
    /// `"3\n" + "9 0 2"`, or with nothing between.
    Joined(usize),
    /// `"3", "9 0 2"`: each is a line.
    Listed(usize),
    /// `"…", "output": "6"`: a key and its number are a line, which may state the answer.
    Keyed { key: usize, value: usize },
}

pub(super) fn runs<'a>(
    code: &'a Excerpt,
    tokens: &[Token],
    syntax: &'a Syntax,
) -> impl Iterator<Item = Excerpt> + use<'a> {
    let tokens: Vec<Token> = tokens.iter().filter(|token| !token.is_comment()).copied().collect();
    let mut at = 0;
    std::iter::from_fn(move || {
        at += tokens[at..].iter().position(|token| token.kind == Kind::String)?;
        let mut text = Excerpt::default();
        copy_decoded(&mut text, code, tokens[at].inside);
        while let Some(joint) = joint(&code.text, &tokens[at..], syntax) {
            let rest = &tokens[at..];
            if !matches!(joint, Joint::Joined(_)) {
                text.end_line(code, rest[0].inside.end());
            }
            if let Joint::Keyed { key, value } = joint {
                copy_decoded(&mut text, code, rest[key].inside);
                text.substitute(
                    ": ",
                    code,
                    Span::new(rest[key].span.end(), rest[value].span.start()),
                );
            }
            let (Joint::Joined(value) | Joint::Listed(value) | Joint::Keyed { value, .. }) = joint;
            copy_decoded(&mut text, code, rest[value].inside);
            at += value;
        }
        at += 1;
        Some(text)
    })
}

/// `tokens` starts with the last value of a run.
fn joint(code: &str, tokens: &[Token], syntax: &Syntax) -> Option<Joint> {
    use Kind::{Number, String, Symbol, Word};
    let kinds: Vec<Kind> =
        tokens[1..].iter().take(LONGEST_JOINT + 1).map(|token| token.kind).collect();
    let is_one_number = |at: usize| {
        let value = tokens[at].inside.of(code).replace("\\n", "").replace("\\r", "");
        value.trim().parse::<i64>().is_ok()
    };
    let keyed = Joint::Keyed { key: 2, value: 4 };
    match kinds[..] {
        [Symbol(','), String | Word, Symbol(':' | '='), String, ..] => {
            is_one_number(4).then_some(keyed)
        }
        [Symbol(','), String, Symbol(':'), Number, ..] if syntax.is_data => Some(keyed),
        [Symbol(','), String, Symbol(':'), ..] => None,
        [Symbol(','), String, ..] => Some(Joint::Listed(2)),
        [String, ..] => Some(Joint::Joined(1)),
        [Symbol('+' | '\\'), String, ..] => Some(Joint::Joined(2)),
        [Symbol('+'), Symbol('\\'), String, ..] => Some(Joint::Joined(3)),
        [Word, Symbol('+'), Symbol('='), String, ..] => Some(Joint::Joined(4)),
        [Symbol(';'), Word, Symbol('+'), Symbol('='), String] => Some(Joint::Joined(5)),
        [Symbol(')'), Symbol('.'), Word, Symbol('('), String] => {
            (tokens[3].span.of(code) == "append").then_some(Joint::Joined(5))
        }
        _ => None,
    }
}
