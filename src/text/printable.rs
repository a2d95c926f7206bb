//! The user's own text, made safe to show.

use std::fmt::Write;

/// The text on one line, with U+FFFD for whatever a terminal would obey instead of showing.
pub(crate) fn printable(text: &str) -> String {
    let shown = |character| match character {
        '\t' => ' ',
        _ if is_command(character) => '\u{FFFD}',
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// The same JSON, with an escape for each such character that the format allows raw.
pub(crate) fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if is_command(character) && character != '\n' {
            _ = write!(escaped, "\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Control characters, and those that break a line or reverse its direction.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
