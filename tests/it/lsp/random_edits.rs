//! After a storm of edits, the server's text is the editor's.

use serde_json::json;

use crate::support::client::{Client, range};
use crate::support::{BABY, path};

const INSERTS: [&str; 14] = [
    "",
    "",
    "1",
    "0 ",
    "9",
    "\n",
    "\r\n",
    "\r",
    "상어",
    "🦈",
    "# é\u{2028}",
    "\u{c}",
    "= 3\n",
    BABY,
];

/// The editor's side: a string, and the protocol's rule for positions.
fn offset(text: &str, line: usize, column: usize, width: fn(char) -> usize) -> usize {
    let mut start = 0;
    for _ in 0..line {
        let Some(end) = text[start..].find(['\r', '\n']) else { return text.len() };
        start += end + if text[start + end..].starts_with("\r\n") { 2 } else { 1 };
    }
    let mut used = 0;
    let stops = |character: char| {
        used += width(character);
        used > column || matches!(character, '\r' | '\n')
    };
    text[start..].find(stops).map_or(text.len(), |length| start + length)
}

fn storm(encoding: &str, width: fn(char) -> usize) {
    let start = || {
        Client::start(json!({ "capabilities": { "general": { "positionEncodings": [encoding] } } }))
    };
    let mut text = std::fs::read_to_string(path("examples/teen.shark"))
        .unwrap()
        .replace('\n', "\r\n")
        .repeat(12);
    let mut random = fastrand::Rng::with_seed(2000);
    let mut client = start();
    client.open(&text);
    for edit in 1..=2000 {
        let (line, column) = (random.usize(..text.lines().count() + 30), random.usize(..24));
        let (end_line, end_column) = (
            line + usize::from(random.u8(..8) == 0),
            (column + random.usize(..4)).saturating_sub(1),
        );
        let inserted = INSERTS[random.usize(..INSERTS.len())];
        client.edit(range(line, column, end_line, end_column), inserted);
        let (one, other) =
            (offset(&text, line, column, width), offset(&text, end_line, end_column, width));
        text.replace_range(one.min(other)..one.max(other), inserted);
        if edit % 1000 == 0 {
            let mut fresh = start();
            assert_eq!(client.diagnostics(), fresh.open(&text));
            assert_eq!(client.hints(), fresh.hints());
            assert_ne!(fresh.hints(), json!([]));
        }
    }
}

#[test]
fn in_utf8() {
    storm("utf-8", char::len_utf8);
}

#[test]
fn in_utf16() {
    storm("utf-16", char::len_utf16);
}

#[test]
fn in_utf32() {
    storm("utf-32", |_| 1);
}
