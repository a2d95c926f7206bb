//! What cases in a note cost, and source files at the size limit, beside a `.shark` file.

use fastrand::Rng;
use serde_json::json;

use crate::command_line::time_and_memory;
use crate::editor::{Editor, notification, request};
use crate::reading::{in_turns, valid_file};
use crate::{Bench, PUZZLES, generated};

const CASES: usize = 1000;
const SIZE_LIMIT: usize = 16 * 1024 * 1024;

pub fn keystroke(bench: &mut Bench) {
    for puzzle in PUZZLES {
        let cases = generated(&format!("{puzzle} --seed 1 --count {CASES}"));
        let fenced = |case: &str| format!("## A case\n\n```\n{}\n```\n\n", case.trim_end());
        let note: String = cases.split("\n\n").map(fenced).collect();
        for (name, ending) in [("LF", "\n"), ("CRLF", "\r\n")] {
            let [note, cases] = [&note, &cases].map(|text| text.replace('\n', ending));
            let (in_note, in_puzzle_file) = in_turns(typing("md", &note), typing("shark", &cases));
            let ratio = in_note / in_puzzle_file;
            let figure =
                format!("{puzzle}, {name}: {:.1} ms, {ratio:.1}x a .shark file", in_note * 1e3);
            bench.report(figure, "3x", ratio <= 3.0);
        }
    }
}

/// Types a letter into a title above the text, and waits for the diagnostics and the hints.
fn typing(extension: &str, text: &str) -> impl FnMut() + use<> {
    let uri = format!("file:///cases.{extension}");
    let document =
        json!({ "uri": uri, "languageId": "", "version": 0, "text": format!("# \n{text}") });
    let mut editor = Editor::start();
    editor.exchange(&notification("textDocument/didOpen", json!({ "textDocument": document })), 1);

    let at = |line, character| json!({ "line": line, "character": character });
    let change = json!({ "range": { "start": at(0, 2), "end": at(0, 2) }, "text": "x" });
    let edit = json!({ "textDocument": { "uri": uri, "version": 1 }, "contentChanges": [change] });
    let screen = json!({ "start": at(0, 0), "end": at(60, 0) });
    let frames = notification("textDocument/didChange", edit)
        + &request(
            "textDocument/inlayHint",
            json!({ "textDocument": { "uri": uri }, "range": screen }),
        );
    move || {
        let replies = editor.exchange(&frames, 2);
        assert!(replies.contains("\"diagnostics\":[]") && replies.contains("answer"), "{replies}");
    }
}

pub fn at_the_limit(bench: &mut Bench) {
    let (valid_seconds, valid_megabytes) =
        time_and_memory(&bench.file("valid.shark", &valid_file(SIZE_LIMIT)));
    println!("  a valid .shark file: {valid_seconds:.2} s, {valid_megabytes:.0} MB");
    let files = [
        ("empty strings", "py", "''\n"),
        ("strings of a row", "py", "a = '? ? ? ? ?'\n"),
        ("strings of a 2×2 board", "py", "a = '2\\n? ?\\n? 7'\n"),
        ("strings of a 3×3 board", "py", "a = '3\\n? ? ?\\n7 8 ?\\n? ? ?'\n"),
        ("one list of strings", "py", "'? ?',"),
        ("small lists", "py", "a = [[?, ?], [?, ?], [?, ?]]\n"),
        ("lists nested on one line", "md", "- "),
        ("nested lists", "md", "- - - - - - - - - - ? ?\n"),
    ];
    for (name, extension, pattern) in files {
        let (seconds, megabytes) =
            time_and_memory(&bench.file(&format!("large.{extension}"), &filled(pattern)));
        let (time, memory) = (seconds / valid_seconds, megabytes / valid_megabytes);
        let figure = format!("{name} (.{extension}): {time:.1}x the time, {memory:.1}x the memory");
        bench.report(figure, "5x", time.max(memory) <= 5.0);
    }
}

/// The pattern over and over, with a random digit for each `?`.
fn filled(pattern: &str) -> String {
    let mut random = Rng::with_seed(1);
    let text = pattern.repeat(SIZE_LIMIT / pattern.len());
    text.chars().map(|it| if it == '?' { random.digit(10) } else { it }).collect()
}
