//! Parses Markdown a piece at a time. The parser builds a tree of all that it is given, which takes
//! some fifty times the text if lists are deeply nested.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

const PIECE_BYTES: usize = 1024 * 1024;

/// Calls `visit` with each event and its place. The last block of a piece may go on past it, so it
/// is left to the next piece. Only a block that is longer than a piece is cut.
pub(super) fn visit<'a>(text: &'a str, mut visit: impl FnMut(Event<'a>, Range<usize>)) {
    let mut start = 0;
    while start < text.len() {
        let end = end_of_piece(text, start);
        let mut next_start = end;
        let mut depth = 0;
        let parser = Parser::new_ext(&text[start..end], Options::ENABLE_TABLES);
        for (event, range) in parser.into_offset_iter() {
            let range = start + range.start..start + range.end;
            if depth == 0 && end < text.len() && text[range.end..end].trim_start().is_empty() {
                let line_start = text[..range.start].rfind('\n').map_or(0, |at| at + 1);
                if line_start > start {
                    next_start = line_start;
                    break;
                }
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            visit(event, range);
        }
        start = next_start;
    }
}

/// After a whole line, if there is one.
fn end_of_piece(text: &str, start: usize) -> usize {
    let limit = text.floor_char_boundary(start + PIECE_BYTES);
    match text[start..limit].rfind('\n') {
        Some(at) if limit < text.len() => start + at + 1,
        _ => limit,
    }
}
