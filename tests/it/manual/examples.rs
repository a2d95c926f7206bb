//! Finds the commands that a doc shows, in blocks and in sentences.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::Doc;

pub struct Example {
    /// Without a comment, and without the variables before it.
    pub words: Vec<String>,
    /// What the doc says that it prints.
    pub output: String,
    pub is_in_a_block: bool,
}

pub fn examples(doc: &Doc) -> Vec<Example> {
    let example = |line: &str, is_in_a_block| {
        let words = line.split(" #").next().unwrap().split_whitespace();
        let words = words.skip_while(|word| word.contains('=')).map(String::from).collect();
        Example { words, output: String::new(), is_in_a_block }
    };
    let mut found: Vec<Example> = Vec::new();
    let mut language = String::new();
    for event in doc.events() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                language = name.into_string()
            }
            Event::End(TagEnd::CodeBlock) => language.clear(),
            Event::Code(code) => found.push(example(&code, false)),
            Event::Text(text) => {
                for line in text.lines() {
                    let marked = line.strip_prefix("$ ").or(line.strip_prefix("- run: "));
                    match (language.as_str(), marked) {
                        ("sh", _) => found.push(example(line, true)),
                        ("console" | "yaml", Some(command)) => found.push(example(command, true)),
                        ("console", None) => {
                            found.last_mut().unwrap().output += &format!("{line}\n")
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    found.retain(|it| !it.words.is_empty());
    found
}

impl Example {
    /// Those that sharkls gets, also by way of `cargo run`.
    pub fn arguments(&self) -> Option<Vec<&str>> {
        match &self.words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["sharkls", arguments @ ..] | ["cargo", "run", "--", arguments @ ..] => {
                Some(arguments.into())
            }
            _ => None,
        }
    }
}
