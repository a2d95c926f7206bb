//! Splits a program's output into tokens, and notes how strongly each is set off from the last.

use std::cmp::Reverse;
use std::ops::Range;

use super::token::PrintedToken;

/// A longer word may be a marker such as `None`, but may as well belong to a heading.
const LONGEST_PLAIN_MARKER: usize = 2;
/// A grid, a row, a cell's list, a record and a position in it. With this limit no atom is in many
/// groups, so reading them all takes linear time.
const MOST_LEVELS_IN_A_GROUP: usize = 5;

#[derive(Default)]
pub(super) struct Output<'a> {
    pub atoms: Vec<Atom>,
    /// Every line, blank ones too.
    pub lines: Vec<OutputLine<'a>>,
    /// The atoms of each pair of brackets, in the order in which they close.
    pub groups: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Atom {
    pub token: PrintedToken,
    pub gap_before: Gap,
}

/// The greater of two gaps is the likelier border between cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    brackets_around: Reverse<i16>,
    separator: Separator,
}

/// White space alone parts more than a comma does, as in `7, 5  2, 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    None,
    Sign,
    Comma,
    Space,
    Bar,
}

pub(super) struct OutputLine<'a> {
    pub text: &'a str,
    pub atoms: Range<usize>,
    /// The first atom after a label, such as `row 1:`.
    pub label_end: Option<usize>,
    /// What it has outside brackets.
    pub most_text: Text,
    /// Whether one pair of brackets holds all of it.
    pub is_bracketed: bool,
}

/// What a line has beside numbers and arrows. The more, the likelier it is a heading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Text {
    None,
    ShortMarkers,
    Words,
}

struct Scanner<'a> {
    output: Output<'a>,
    open: Vec<Bracket>,
    gap: Gap,
}

struct Bracket {
    first_atom: usize,
    /// How deep brackets go from here, with this pair.
    levels: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LexemeKind {
    Digit,
    Letter,
    Open,
    Close,
    Separator(Separator),
    Symbol,
}

impl<'a> Output<'a> {
    pub fn scan(text: &'a str) -> Output<'a> {
        let gap = Gap { brackets_around: Reverse(0), separator: Separator::None };
        let mut scanner = Scanner { output: Output::default(), open: Vec::new(), gap };
        for line in text.lines() {
            scanner.scan_line(line);
        }
        scanner.output
    }

    /// The index of the line that has this atom.
    pub fn line_of(&self, atom: usize) -> usize {
        self.lines.partition_point(|line| line.atoms.end <= atom)
    }
}

impl<'a> Scanner<'a> {
    fn scan_line(&mut self, text: &'a str) {
        let start = self.output.atoms.len();
        let depth_at_start = self.depth();
        let mut label_end = None;
        let mut most_text = Text::None;
        let mut rest = if is_rule(text.trim()) { "" } else { text };
        self.gap.add(Separator::Space);
        while !rest.is_empty() {
            let before = text[..text.len() - rest.len()].chars().next_back();
            let (piece, kind) = first_piece(rest, before);
            rest = &rest[piece.len()..];
            let is_outside = self.depth() <= depth_at_start;
            let ends_a_label = kind == LexemeKind::Open || (piece == ":" && rest.starts_with(' '));
            if is_outside && ends_a_label {
                label_end.get_or_insert(self.output.atoms.len());
            }
            match kind {
                LexemeKind::Open => {
                    self.open.push(Bracket { first_atom: self.output.atoms.len(), levels: 1 })
                }
                LexemeKind::Close => self.close(),
                LexemeKind::Separator(separator) => self.gap.add(separator),
                LexemeKind::Symbol if is_between_tokens(piece, before, rest) => {
                    self.gap.add(Separator::Sign)
                }
                LexemeKind::Letter if is_name(piece, rest) && !is_outside => {}
                LexemeKind::Letter if is_class(piece, rest) => {}
                _ => {
                    if is_outside && kind != LexemeKind::Digit {
                        most_text = most_text.max(text_of(piece, kind, rest));
                    }
                    self.push(PrintedToken::of_word(piece));
                }
            }
        }
        let atoms = start..self.output.atoms.len();
        let outside = Reverse(depth_at_start.min(self.depth()));
        let mut gaps = self.output.atoms[atoms.clone()].iter().skip(1).map(|atom| atom.gap_before);
        let is_bracketed = gaps.all(|gap| gap.brackets_around < outside);
        let label_end = label_end.filter(|&end| end > start);
        self.output.lines.push(OutputLine { text, atoms, label_end, most_text, is_bracketed });
    }

    fn push(&mut self, token: PrintedToken) {
        self.output.atoms.push(Atom { token, gap_before: self.gap });
        self.gap = Gap { brackets_around: Reverse(self.depth()), separator: Separator::None };
    }

    fn close(&mut self) {
        let Some(&Bracket { first_atom, levels }) = self.open.last() else { return };
        if first_atom == self.output.atoms.len() {
            self.push(PrintedToken::Missing);
        }
        self.open.pop();
        if let Some(outer) = self.open.last_mut() {
            outer.levels = outer.levels.max(levels + 1);
        }
        self.gap.brackets_around = self.gap.brackets_around.max(Reverse(self.depth()));
        let group = first_atom..self.output.atoms.len();
        if levels <= MOST_LEVELS_IN_A_GROUP && self.output.groups.last() != Some(&group) {
            self.output.groups.push(group);
        }
    }

    fn depth(&self) -> i16 {
        self.open.len().try_into().unwrap_or(i16::MAX)
    }
}

impl Gap {
    pub fn is_in_fewer_brackets_than(self, other: Gap) -> bool {
        self.brackets_around > other.brackets_around
    }

    /// A sign such as `:` or `=` joins the parts of a cell, or of a log line such as `1:4=>2`.
    pub fn may_part_cells(self) -> bool {
        self.separator != Separator::Sign
    }

    fn add(&mut self, separator: Separator) {
        // White space counts only where it stands alone.
        self.separator = match (self.separator, separator) {
            (Separator::None | Separator::Space, new) => new,
            (old, Separator::Space) => old,
            (old, new) => old.max(new),
        };
    }
}

fn kind_of(character: char) -> LexemeKind {
    match character {
        '0'..='9' => LexemeKind::Digit,
        '[' | '(' | '{' => LexemeKind::Open,
        ']' | ')' | '}' => LexemeKind::Close,
        ',' => LexemeKind::Separator(Separator::Comma),
        '|' | ';' | '\u{2500}'..='\u{257f}' => LexemeKind::Separator(Separator::Bar),
        ':' | '/' | '=' => LexemeKind::Separator(Separator::Sign),
        // Quotes enclose a marker, and the variation selector turns an arrow into an emoji.
        '\'' | '"' | '\u{fe0f}' => LexemeKind::Separator(Separator::Space),
        _ if character.is_whitespace() => LexemeKind::Separator(Separator::Space),
        _ if character.is_alphabetic() => LexemeKind::Letter,
        _ => LexemeKind::Symbol,
    }
}

/// A number, a word, a run of symbols, or one bracket or separator.
fn first_piece(text: &str, before: Option<char>) -> (&str, LexemeKind) {
    let is_digit = |character: char| character.is_ascii_digit();
    let starts_a_number =
        |text: &str| text.strip_prefix('-').is_some_and(|it| it.starts_with(is_digit));
    let first = text.chars().next().expect("the text is not empty");
    let is_sign = starts_a_number(text) && !before.is_some_and(is_digit);
    let kind = if is_sign { LexemeKind::Digit } else { kind_of(first) };
    let goes_on = |&(at, character): &(usize, char)| match kind {
        // `v<` is an arrow, and `fish_id` a name.
        LexemeKind::Letter => {
            kind_of(character) == kind || matches!((first, character), ('v', '<' | '>') | (_, '_'))
        }
        LexemeKind::Digit => is_digit(character),
        LexemeKind::Symbol => {
            kind_of(character) == kind
                && character.is_ascii()
                && first.is_ascii()
                && !starts_a_number(&text[at..])
        }
        _ => false,
    };
    let end = text.char_indices().skip(1).find(|it| !goes_on(it));
    (&text[..end.map_or(text.len(), |(at, _)| at)], kind)
}

fn text_of(piece: &str, kind: LexemeKind, after: &str) -> Text {
    let is_long = piece.chars().count() > LONGEST_PLAIN_MARKER;
    let is_korean = kind == LexemeKind::Letter && !piece.is_ascii();
    if is_long || is_korean || is_name(piece, after) { Text::Words } else { Text::ShortMarkers }
}

/// A line such as `=====` or `+---+---+`. A row of dots is a row of empty cells.
fn is_rule(line: &str) -> bool {
    line.chars().all(|character| "=-+*#~_".contains(character))
}

/// A symbol that touches a number or a bracket from outside is no cell, as in `2·3` or `*(1,4)`.
fn is_between_tokens(symbol: &str, before: Option<char>, after: &str) -> bool {
    let touches_left =
        before.is_some_and(|it| matches!(kind_of(it), LexemeKind::Digit | LexemeKind::Close));
    let touches_right =
        after.starts_with(|it| matches!(kind_of(it), LexemeKind::Digit | LexemeKind::Open));
    (touches_left || touches_right)
        && !matches!(PrintedToken::of_word(symbol), PrintedToken::Arrow(_))
}

/// As `dir` is in `{dir: 3}` or `dir=3`.
fn is_name(word: &str, after: &str) -> bool {
    let is_shark = word == "S";
    !is_shark && after.trim_start_matches(['\'', '"']).starts_with(['=', ':'])
}

/// As `Fish` is in `Fish [num=7]` or `Fish(7, 3)`.
fn is_class(word: &str, after: &str) -> bool {
    let is_open = |character| kind_of(character) == LexemeKind::Open;
    let has_fields = || {
        let inside = after.strip_prefix(' ').and_then(|it| it.strip_prefix(is_open));
        inside.is_some_and(|it| it.trim_start_matches(' ').starts_with(char::is_lowercase))
    };
    word.len() > LONGEST_PLAIN_MARKER
        && word.is_ascii()
        && (after.starts_with(is_open) || has_fields())
}
