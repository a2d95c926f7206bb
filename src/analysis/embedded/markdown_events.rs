//! Parses Markdown a piece at a time. The parser builds a tree of all that it is given, which takes
//! some fifty times the text if lists are deeply nested.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

const PIECE_BYTES: usize = 256 * 1024;

/// Calls `visit` with each event and its place. The last block of a piece may go on past it, so it
/// is left to the next piece. A block that fills a whole piece is cut, unless it is one of code.
pub(super) fn visit<'a>(text: &'a str, mut visit: impl FnMut(Event<'a>, Range<usize>)) {
    let mut start = 0;
    let mut length = PIECE_BYTES;
    'pieces: while start < text.len() {
        let end = end_of_piece(text, start, length);
        let mut depth = 0;
        let parser = Parser::new_ext(&text[start..end], Options::ENABLE_TABLES);
        for (event, range) in parser.into_offset_iter() {
            let range = start + range.start..start + range.end;
            let may_go_on =
                depth == 0 && end < text.len() && text[range.end..end].trim_start().is_empty();
            if may_go_on {
                let line_start = text[..range.start].rfind('\n').map_or(0, |at| at + 1);
                if line_start > start {
                    (start, length) = (line_start, PIECE_BYTES);
                    continue 'pieces;
                }
                if matches!(event, Event::Start(Tag::CodeBlock(_))) {
                    length *= 2;
                    continue 'pieces;
                }
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            visit(event, range);
        }
        (start, length) = (end, PIECE_BYTES);
    }
}

/// After a blank line if there is one, as no case is cut there, or else after a line.
fn end_of_piece(text: &str, start: usize, length: usize) -> usize {
    let limit = text.floor_char_boundary(start + length);
    if limit == text.len() {
        return limit;
    }
    let middle = text.floor_char_boundary(start + length / 2);
    let after = |mark: &str| Some(middle + text[middle..limit].rfind(mark)? + mark.len());
    ["\n\n", "\n\r\n", "\n"].into_iter().find_map(after).unwrap_or(limit)
}
