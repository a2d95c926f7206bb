//! Encodings that are read here, but that a solution could not read.

use super::rules::{ENCODING, MIXED_ENCODING};
use crate::model::{Diagnostic, messages};
use crate::text::{Encoding, Span};

/// The smallest case is five such characters; no real word has this many in a row.
const TELLING_RUN: usize = 4;

pub(crate) fn odd(encoding: Encoding, first_line: Span) -> Option<Diagnostic> {
    let message = match encoding {
        Encoding::WithNul => has_nul(),
        _ => odd_encoding(encoding.name_if_not_ascii()?),
    };
    Some(ENCODING.at(first_line, message))
}

/// Rows of ASCII in a UTF-16 file become letters, each made of two digits or blanks. Their cases
/// would be lost as a note.
pub(crate) fn mixed(text: &str, encoding: Encoding) -> Option<Diagnostic> {
    let is_two_of_a_row = |character: char| {
        let is_of_a_row = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_whitespace();
        u16::try_from(character).is_ok_and(|unit| unit.to_le_bytes().iter().all(is_of_a_row))
    };
    let Encoding::Utf16 { .. } = encoding else { return None };
    let run =
        text.split(|it| !is_two_of_a_row(it)).find(|run| run.chars().count() >= TELLING_RUN)?;
    Some(MIXED_ENCODING.at(Span::of_slice(text, run), mixed_encoding()))
}

messages! {
    odd_encoding(name) =>
        "the file is {name}, which most solutions cannot read: save it as plain UTF-8, or run sharkls fmt --fix",
        "파일이 {name} 인코딩이라 대부분의 풀이가 읽지 못합니다. BOM 없는 UTF-8로 저장하거나 sharkls fmt --fix를 실행하세요";
    has_nul() =>
        "the file has NUL bytes, as UTF-16 does, which most solutions cannot read. Only its ASCII \
         is read here: save it as plain UTF-8, or run sharkls fmt --fix",
        "파일에 UTF-16처럼 NUL 바이트가 있어 대부분의 풀이가 읽지 못하고, 여기서도 ASCII 문자만 읽습니다. \
         BOM 없는 UTF-8로 저장하거나 sharkls fmt --fix를 실행하세요";
    mixed_encoding() =>
        "this is plain text that was added to a UTF-16 file, so its numbers are not read: remove \
         it, save the file as UTF-8, and add it again",
        "UTF-16 파일에 다른 인코딩으로 덧붙인 부분이라 수를 읽지 못합니다. 이 부분을 지우고 UTF-8로 저장한 뒤 \
         다시 덧붙이세요";
}
