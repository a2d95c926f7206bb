//! The texts of `sharkls explain`.

use super::diagnostics::Source;
use super::markdown::{crop, wrap};
use crate::document::{Document, Options, rules};
use crate::model::{Message, Rule, Style, messages};
use crate::puzzles::{PUZZLES, Puzzle};

const COLUMNS: usize = 88;

/// Every name that can be explained.
pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    PUZZLES.iter().map(|puzzle| puzzle.name).chain(rules::all().map(|rule| rule.code))
}

pub(crate) fn topic(name: &str, style: Style) -> Option<String> {
    let rule = || rules::all().find(|rule| rule.code.eq_ignore_ascii_case(name));
    Puzzle::named(name).map(|it| puzzle(it, style)).or_else(|| Some(diagnostic(rule()?, style)))
}

pub(crate) fn list(style: Style) -> String {
    let entry = |name: &str, about: String| crop(&format!("  {name:<27}{about}"), 100) + "\n";
    let mut out = puzzles_heading().text(style) + "\n";
    for puzzle in PUZZLES {
        out += &entry(puzzle.name, format!("{} ({})", (puzzle.title)().text(style), puzzle.number));
    }
    out += &format!("\n{}\n", diagnostics_heading().text(style));
    out.extend(rules::all().map(|rule| entry(rule.code, (rule.explanation)().text(style))));
    out
}

/// A rule's example, read in the mode that the rule belongs to.
pub(crate) fn read_example(rule: &Rule) -> Document {
    let options = Options { strict: rule.code.starts_with("strict-"), ..Options::default() };
    Document::read(rule.example.into(), &options)
}

fn puzzle(puzzle: &Puzzle, style: Style) -> String {
    let example = Document::read(puzzle.example.into(), &Options::default());
    let answer = example.cases[0].answer().expect("a puzzle's example is valid");
    format!(
        "{}: {} ({})\n\n{}\n{}\n\n{}",
        puzzle.name,
        (puzzle.title)().text(style),
        puzzle.number,
        paragraphs((puzzle.explanation)(), style),
        example_heading().text(style),
        indented(&format!("{}= {answer}", puzzle.example)),
    )
}

fn diagnostic(rule: &Rule, style: Style) -> String {
    let explanation = paragraphs((rule.explanation)(), style);
    let mut out = format!("{} ({})\n\n{explanation}", rule.code, rule.severity.name());
    if !rule.example.is_empty() {
        let document = read_example(rule);
        let source = Source::new("example.shark", &document, style);
        out += &format!("\n{}\n\n{}\n", example_heading().text(style), indented(rule.example));
        out.extend(document.diagnostics.iter().map(|diagnostic| source.terminal(diagnostic)));
    }
    out
}

pub(crate) fn paragraphs(message: Message, style: Style) -> String {
    let text = message.text(style);
    text.lines().flat_map(|line| wrap(line, COLUMNS)).map(|line| line + "\n").collect()
}

pub(crate) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

messages! {
    puzzles_heading() => "Puzzles", "문제";
    diagnostics_heading() => "Diagnostics", "진단";
    example_heading() => "Example:", "예:";
}
