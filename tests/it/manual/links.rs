//! Every link leads to a file and a heading that exist.

use std::path::Path;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Doc;

/// A test cannot follow these, so a new one is listed here by whoever has opened it.
const OUTSIDE: [&str; 2] = ["https://rustup.rs", "https://winlibs.com"];

/// As GitHub makes them.
fn anchors(doc: &Doc) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut words = String::new();
    for event in doc.events() {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => {
                words.retain(|it| it.is_alphanumeric() || " -_".contains(it));
                anchors.push(words.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(from: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { from.into() } else { from.with_file_name(file) };
    let has_anchor = || anchors(&Doc::at(target.clone())).iter().any(|it| it == anchor);
    OUTSIDE.contains(&link) || (target.exists() && (anchor.is_empty() || has_anchor()))
}

#[test]
fn no_link_is_dead() {
    let mut dead = Vec::new();
    let mut count = 0;
    for doc in Doc::all() {
        for event in doc.events() {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
                count += 1;
                if !leads_somewhere(&doc.path, &dest_url) {
                    dead.push(format!("{}: {dest_url}", doc.path.display()));
                }
            }
        }
    }
    assert!(count > 50 && dead.is_empty(), "{dead:#?}");
}
