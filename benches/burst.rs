//! How long fast typing in a large file holds up a hover in another, now and in the first release.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::editor::{Editor, URI, notification, request};
use crate::{BINARY, Bench, generated, in_repository, median, sample, timed};

const FIRST_RELEASE: &str = "934f85c";
const EDITS: usize = 20;
const OTHER: &str = "file:///other.shark";

pub fn hover_delay(bench: &mut Bench) {
    let cases =
        ["baby", "teen", "adult"].map(|it| generated(&format!("{it} --seed 1 --count 334")));
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } });
    let mut editors = [first_release(), BINARY.into()].map(|binary| {
        let mut editor =
            Editor::of(Command::new(binary), json!({ "textDocument": { "codeAction": literals } }));
        editor.open(&format!("# \n{}", cases.join("\n")));
        editor.open_at(OTHER, &sample("baby"));
        editor
    });
    let start = json!({ "line": 1, "character": 0 });
    let hover = request(
        "textDocument/hover",
        json!({ "textDocument": { "uri": OTHER }, "position": start }),
    );
    let burst = one_edit().repeat(EDITS) + &hover;
    let last_request = request("unknown", json!({}));
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..9 {
        for (editor, times) in editors.iter_mut().zip(&mut times) {
            // Only the hover has `contents`. The next burst waits until all else is answered too.
            let mut frames = burst.as_str();
            times.push(timed(|| {
                while !editor.exchange(std::mem::take(&mut frames), 1).contains("\"contents\"") {}
            }));
            let mut frames = last_request.as_str();
            while !editor.exchange(std::mem::take(&mut frames), 1).contains("\"error\"") {}
        }
    }
    let [then, now] = times.map(|times| median(times) * 1e3);
    let figure =
        format!("{now:.0} ms, {:.1}% of the first release's {then:.0} ms", 100.0 * now / then);
    bench.report(figure, "10%", now <= then / 10.0);
}

/// An edit, and all that VS Code asks after one. It includes the tokens of the whole file, which
/// VS Code asks only the first release for.
fn one_edit() -> String {
    let at = |line, character| json!({ "line": line, "character": character });
    let (cursor, screen) = (
        json!({ "start": at(0, 2), "end": at(0, 2) }),
        json!({ "start": at(0, 0), "end": at(60, 0) }),
    );
    let change = json!({ "textDocument": { "uri": URI, "version": 1 }, "contentChanges": [{ "range": cursor, "text": "x" }] });
    let ask = |(method, range): (&str, &Value)| {
        let params = json!({ "textDocument": { "uri": URI }, "range": range, "context": { "diagnostics": [], "triggerKind": 2 } });
        request(&format!("textDocument/{method}"), params)
    };
    let requests = [
        ("codeAction", &cursor),
        ("inlayHint", &screen),
        ("semanticTokens/range", &screen),
        ("semanticTokens/full", &screen),
        ("codeLens", &screen),
        ("documentSymbol", &screen),
        ("foldingRange", &screen),
    ];
    notification("textDocument/didChange", change) + &requests.map(ask).concat()
}

/// Builds it from the repository's history, the first time.
fn first_release() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(FIRST_RELEASE);
    let binary = folder.join("target/release/sharkls");
    if !binary.exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let script = r#"git -C "$0" archive "$1" | tar -x && cargo build --release --locked --target-dir target"#;
        let mut build = Command::new("sh");
        build.args(["-c", script]).arg(in_repository("")).arg(FIRST_RELEASE).current_dir(folder);
        assert!(build.status().unwrap().success(), "the first release does not build");
    }
    binary
}
