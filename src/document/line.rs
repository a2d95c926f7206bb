//! Sorts lines into kinds, each by itself. What a line means may still depend on its neighbours.

use super::answer_mark::AnswerMark;
use super::header::Header;
use crate::text::{Class, Span, Token, line_spans, lookalike_number, tokens};

/// A line that holds more than white space and a comment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub span: Span,
    /// The line without its comment, and without marks that only enclose or quote it.
    pub content: Span,
    /// The number of tokens.
    pub width: u32,
    pub kind: Kind,
    /// How far it stands from the row above: the lines in between, with text counting for more.
    pub gap: u8,
    /// Whether it has only ASCII digits and spaces.
    pub plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Numbers,
    /// Mostly numbers: a row with a typo if a case needs it, and otherwise a note.
    Mixed,
    /// One number in brackets: the first line of a case, or else a note.
    Label,
    Header,
    Answer,
    /// An answer after the numbers of a row. In the middle of a case it is only a note.
    TrailingAnswer,
    Note,
}

const GAP_AFTER_TEXT: u8 = 8;
const OPENERS: [&str; 9] = ["/**", "/*", "'''", "\"\"\"", "```", "<!--", "* ", "> ", "*/"];
const CLOSERS: [&str; 5] = ["*/", "'''", "\"\"\"", "```", "-->"];

pub(super) fn scan(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut gap = 0_u8;
    for span in line_spans(text) {
        let line = match plain_width(span.of(text)) {
            Some(0) => None,
            Some(width) => {
                Some(Line { span, content: span, width, kind: Kind::Numbers, gap, plain: true })
            }
            None => classify(text, span, gap),
        };
        let Some(line) = line else {
            gap = gap.saturating_add(1);
            continue;
        };
        let has_words = matches!(line.kind, Kind::Mixed | Kind::Note);
        let parts = has_words.then(|| split_off_answer(text, line)).flatten();
        gap = if line.is_row() || parts.is_some() { 0 } else { GAP_AFTER_TEXT };
        match parts {
            Some(parts) => lines.extend(parts),
            None => lines.push(line),
        }
    }
    lines
}

impl Line {
    pub fn width(&self) -> usize {
        self.width as usize
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Numbers | Kind::Mixed)
    }

    pub fn may_start_case(&self) -> bool {
        self.is_row() || self.kind == Kind::Label
    }

    pub fn ends_any_case(&self) -> bool {
        matches!(self.kind, Kind::Header | Kind::Answer)
    }

    /// Whether a case passes over it.
    pub fn is_skipped(&self) -> bool {
        !self.is_row() && !self.ends_any_case()
    }

    pub fn is_lone_number(&self) -> bool {
        self.kind == Kind::Numbers && self.width == 1
    }

    /// Whether the line can mean something without belonging to a case.
    pub fn can_stand_alone(&self) -> bool {
        self.kind != Kind::Numbers || self.width == 1
    }

    pub fn tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = Token> + Clone + use<'a> {
        tokens(text, self.content)
    }

    /// The content without the blanks around it.
    pub fn ink(&self, text: &str) -> Span {
        self.content.trim(text)
    }
}

/// The rows among the lines of a case. The first line is one, even if it looks like a label.
pub(crate) fn rows_of(lines: &[Line]) -> impl Iterator<Item = &Line> + Clone {
    lines.iter().enumerate().filter(|(index, line)| line.is_row() || *index == 0).map(|it| it.1)
}

/// Where the comment of a line starts.
pub(crate) fn comment_start(line: &str) -> Option<usize> {
    // In the title of a header, "C#" and "https://" are text.
    let titled = line.trim_start().starts_with('[');
    let in_a_word = |at| line[..at].ends_with(|c: char| c.is_alphabetic() || c == ':');
    let marks = line
        .bytes()
        .enumerate()
        .filter(|&(at, byte)| byte == b'#' || (byte == b'/' && line[at..].starts_with("//")));
    marks.map(|(at, _)| at).find(|&at| !(in_a_word(at) && titled))
}

fn plain_width(line: &str) -> Option<u32> {
    let (mut width, mut after_space) = (0, true);
    for byte in line.bytes() {
        match byte {
            b'0'..=b'9' => width += u32::from(std::mem::take(&mut after_space)),
            b' ' => after_space = true,
            _ => return None,
        }
    }
    Some(width)
}

fn classify(text: &str, span: Span, gap: u8) -> Option<Line> {
    let end = comment_start(span.of(text)).map_or(span.end(), |at| span.start() + at);
    let uncommented = Span::new(span.start(), end);
    let ink = uncommented.trim(text);
    if ink.is_empty() {
        return None;
    }
    let content = without_enclosing_marks(text, uncommented, ink);
    let line = |width, kind| Some(Line { span, content, width, kind, gap, plain: false });
    if Header::parse(text, content).is_some() {
        return line(0, Kind::Header);
    }
    if AnswerMark::parse(text, content).is_some() {
        return line(0, Kind::Answer);
    }
    let (mut width, mut numbers, mut lookalikes, mut longest_word) = (0, 0, 0, 0);
    for token in tokens(text, content) {
        width += 1;
        match token.value {
            Some(_) => numbers += 1,
            None if lookalike_number(token.span.of(text)).is_some() => lookalikes += 1,
            None => longest_word = longest_word.max(token.span.range().len()),
        }
    }
    let doubled_share = 2 * (numbers + lookalikes);
    let kind = match width {
        0 => Kind::Note,
        1 if numbers == 1 && content.of(text).contains([']', ')']) => Kind::Label,
        _ if numbers == width => Kind::Numbers,
        _ if doubled_share > width || (doubled_share == width && longest_word <= 2) => Kind::Mixed,
        _ => Kind::Note,
    };
    line(width, kind)
}

/// Numbers with an answer after them, as in `1 0 1 = 8`, become two lines with the same span.
fn split_off_answer(text: &str, line: Line) -> Option<[Line; 2]> {
    let (width, mark) = (0..).zip(line.tokens(text)).find(|(_, token)| token.value.is_none())?;
    let numbers = Span::new(line.content.start(), mark.span.start());
    let answer = Span::new(mark.span.start(), line.content.end());
    AnswerMark::parse(text, answer).filter(|_| width >= 2)?;
    let row = Line { content: numbers, width, kind: Kind::Mixed, ..line };
    Some([row, Line { content: answer, width: 0, kind: Kind::TrailingAnswer, gap: 0, ..line }])
}

fn without_enclosing_marks(text: &str, span: Span, ink: Span) -> Span {
    let opener = OPENERS.iter().find(|mark| ink.of(text).starts_with(**mark));
    let opened = opener.map(|mark| mark.len()).or_else(|| after_assigned_quotes(ink.of(text)));
    let start = opened.map_or(span.start(), |length| ink.start() + length);
    let rest = &text[start.max(ink.start())..ink.end()];
    let closer = CLOSERS.iter().find(|mark| rest.ends_with(**mark));
    Span::new(start, closer.map_or(span.end(), |mark| ink.end() - mark.len()))
}

/// The length of a start such as `data = """`.
fn after_assigned_quotes(line: &str) -> Option<usize> {
    let at = line.bytes().position(|byte| matches!(byte, b'"' | b'\''))?;
    let is_triple = line[at..].starts_with("'''") || line[at..].starts_with("\"\"\"");
    (is_triple && line[..at].trim_end().ends_with(['=', '('])).then_some(at + 3)
}

/// Whether a stretch of text shows nothing.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|character| Class::of(character).is_blank())
}
