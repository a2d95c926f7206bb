//! What text that is not a valid file costs, beside a valid file.

use std::path::Path;
use std::process::{Command, Stdio};

use fastrand::Rng;
use serde_json::json;

use crate::editor::{Editor, URI, notification, request};
use crate::{BINARY, Bench, median, timed, usual_file, with_many_typos};

const ROUNDS: usize = 41;
const MOST_TIMES_VALID: f64 = 5.0;

/// The median seconds of two actions that take turns.
pub fn in_turns(mut first: impl FnMut(), mut second: impl FnMut()) -> (f64, f64) {
    let (firsts, seconds) = (0..ROUNDS).map(|_| (timed(&mut first), timed(&mut second))).unzip();
    (median(firsts), median(seconds))
}

fn run(arguments: &[&str], path: &Path) {
    let mut command = Command::new(BINARY);
    command.args(arguments).arg(path).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(matches!(command.status().unwrap().code(), Some(0 | 1)));
}

/// Valid cases of all three puzzles, as many as fit in so many bytes.
pub fn valid_file(bytes: usize) -> String {
    let usual = usual_file();
    let mut cases: Vec<&str> = usual.split("\n\n").collect();
    Rng::with_seed(1).shuffle(&mut cases);
    let mut text = String::new();
    for case in cases.iter().cycle().take(bytes / 10) {
        if text.len() + case.len() < bytes {
            text += &format!("{}\n\n", case.trim_end());
        }
    }
    text
}

/// Inputs of other problems, in the shapes that come closest to ours.
fn foreign_files(rows: usize) -> [(&'static str, String); 5] {
    let mut random = Rng::with_seed(1);
    let mut table = |rows, widths: std::ops::RangeInclusive<usize>, most: u32| -> String {
        let mut row = || -> Vec<String> {
            (0..random.usize(widths.clone())).map(|_| random.u32(1..=most).to_string()).collect()
        };
        (0..rows).map(|_| row().join(" ") + "\n").collect()
    };
    [
        ("8 columns to 99", table(rows, 8..=8, 99)),
        ("8 columns to 8", table(rows, 8..=8, 8)),
        ("3 columns to 20", table(rows, 3..=3, 20)),
        ("ragged rows", table(rows, 1..=10, 9)),
        ("10x10 grids", (0..rows / 10).map(|_| format!("10\n{}", table(10, 10..=10, 9))).collect()),
    ]
}

/// From opening a `.txt` file until the server answers about it.
fn open(text: &str) -> impl FnMut() + use<> {
    let uri = "file:///input.txt";
    let document = json!({ "uri": uri, "languageId": "plaintext", "version": 0, "text": text });
    let at_start = json!({ "line": 0, "character": 0 });
    let frames = notification("textDocument/didOpen", json!({ "textDocument": document }))
        + &request(
            "textDocument/definition",
            json!({ "textDocument": { "uri": uri }, "position": at_start }),
        );
    let mut editor = Editor::start();
    move || {
        let mut reply = editor.exchange(&frames, 1);
        while !reply.contains("\"result\"") {
            reply = editor.exchange("", 1);
        }
    }
}

pub fn foreign(bench: &mut Bench) {
    for rows in [500, 50_000] {
        for (name, text) in foreign_files(rows) {
            let valid = valid_file(text.len());
            let (opened, opened_valid) = in_turns(open(&text), open(&valid));
            let (text, valid) = (bench.file("foreign.txt", &text), bench.file("valid.txt", &valid));
            let (checked, checked_valid) =
                in_turns(|| run(&["check"], &text), || run(&["check"], &valid));
            let (server, check) = (opened / opened_valid, checked / checked_valid);
            let figure =
                format!("{rows} rows, {name}: server {server:.1}x a valid file, check {check:.1}x");
            bench.report(figure, "5x", server.max(check) <= MOST_TIMES_VALID);
        }
    }
}

pub fn broken(bench: &mut Bench) {
    let usual = usual_file() + "\n";
    let without_last_row =
        |case: &str| format!("{}\n\n", case.trim_end().rsplit_once('\n').unwrap().0);
    let short: String = usual.split_terminator("\n\n").map(without_last_row).collect();
    for (name, text) in
        [("many typos", with_many_typos(&usual)), ("a row missing in each case", short)]
    {
        for times in [1, 10, 100] {
            let broken = bench.file("broken.shark", &text.repeat(times));
            let valid = bench.file("valid.shark", &usual.repeat(times));
            let (seconds, valid_seconds) =
                in_turns(|| run(&["check"], &broken), || run(&["check"], &valid));
            let ratio = seconds / valid_seconds;
            let figure =
                format!("{name}, {times}x: {:.1} ms, {ratio:.1}x the valid file", seconds * 1e3);
            bench.report(figure, "5x", ratio <= MOST_TIMES_VALID);
        }
    }
}

pub fn fixes(bench: &mut Bench) {
    let with_commas = |cases| "2\n9, 1\n0, 0\n\n".repeat(cases);
    let (few, many) = (
        bench.file("few.shark", &with_commas(3000)),
        bench.file("many.shark", &with_commas(30_000)),
    );
    let fix = |path| run(&["fmt", "--fix", "--check"], path);
    let (few, many) = in_turns(|| fix(&few), || fix(&many));
    let figure = format!("30,000 fixes: {:.0} ms, {:.1}x as long as 3,000", many * 1e3, many / few);
    bench.report(figure, "12x", many / few <= 12.0);

    let kinds = json!({ "codeActionKind": { "valueSet": ["quickfix", "source"] } });
    let actions = json!({ "codeActionLiteralSupport": kinds, "dataSupport": true, "resolveSupport": { "properties": ["edit"] } });
    let mut editor = Editor::declaring(json!({ "textDocument": { "codeAction": actions } }));
    editor.open(&with_commas(30_000));
    let at = json!({ "line": 1, "character": 1 });
    let params = json!({ "textDocument": { "uri": URI }, "range": { "start": at, "end": at }, "context": { "diagnostics": [] } });
    let offer = request("textDocument/codeAction", params);
    let resolve = request("codeAction/resolve", json!({ "title": "", "data": { "uri": URI } }));
    let mut time = |frame: &str, reply: &str| {
        median(
            (0..5).map(|_| timed(|| assert!(editor.exchange(frame, 1).contains(reply)))).collect(),
        )
    };
    let (offered, resolved) = (time(&offer, "source.fixAll"), time(&resolve, "newText"));
    let figure = format!(
        "offering fix-all there: {:.2} ms, {:.2}% of computing it",
        offered * 1e3,
        offered / resolved * 100.0
    );
    bench.report(figure, "1%", offered * 100.0 <= resolved);
}
