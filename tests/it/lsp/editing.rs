//! The life of a document, ordinary files, and settings.

use serde_json::{Value, json};

use crate::support::client::{Client, URI, range};
use crate::support::{BABY, Folder};

#[test]
fn open_break_undo_hint_hover_close_and_exit() {
    for (encoding, width) in [("utf-8", 10), ("utf-16", 4), ("utf-32", 3)] {
        let mut client = Client::uninitialized();
        let capabilities = json!({
            "general": { "positionEncodings": [encoding] },
            "textDocument": { "publishDiagnostics": { "relatedInformation": true }, "hover": { "contentFormat": ["markdown"] } },
        });
        let server = client.initialize(json!({ "capabilities": capabilities }));
        assert_eq!(
            (&server["positionEncoding"], &server["textDocumentSync"]["change"]),
            (&encoding.into(), &2.into())
        );
        assert!(client.open("# 반례 🦈\r\n3\r\n9 0 2\r\n3 0 0\r\n1 0 1\r\n").is_empty());

        client.edit(range(3, 0, 3, 1), "상어🦈");
        assert_eq!(client.diagnostics()[0]["range"], range(3, 0, 3, width));
        client.edit(range(3, width + 1, 3, width + 2), "9");
        let second = client.diagnostics().remove(1);
        assert_eq!(
            (&second["code"], &second["range"]),
            (&"extra-shark".into(), &range(3, width + 1, 3, width + 2))
        );
        assert_eq!(
            second["relatedInformation"][0]["location"],
            json!({ "uri": URI, "range": range(2, 0, 2, 1) })
        );
        assert_eq!(client.hints(), json!([]));

        client.edit(range(3, 0, 3, width + 2), "3 0");
        assert!(client.diagnostics().is_empty());
        let hint = client.hints()[0].clone();
        assert!(
            hint["label"].as_str().unwrap().contains("answer 8")
                && hint["position"] == json!({ "line": 1, "character": 1 })
        );
        assert!(
            client.hover(4, 0)["contents"]["value"].as_str().unwrap().starts_with("**answer 8")
        );

        client.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
        assert_eq!(
            client.wait_for(|it| it["method"].is_string())["params"],
            json!({ "uri": URI, "diagnostics": [] })
        );
        assert_eq!((client.hints(), client.hover(1, 0)), (Value::Null, Value::Null));
        client.request("shutdown", Value::Null);
        client.notify("exit", Value::Null);
        assert_eq!(client.exit_status(), 0);
    }
}

#[test]
fn an_ordinary_file_is_served_from_when_it_holds_a_puzzle() {
    let mut client = Client::start(
        json!({ "capabilities": { "experimental": { "sharkls": { "recognized": true } } } }),
    );
    let uri = "file:///project/input.txt";
    client.open_as("file:///project/Main.java", "java", BABY);
    client.open_as(uri, "plaintext", "3\n0 1 1\n1 0 1\n1 1 0\n");
    let hints = client.request(
        "textDocument/inlayHint",
        json!({ "textDocument": { "uri": uri }, "range": range(0, 0, 9, 0) }),
    );
    assert!(hints.is_null() && client.unread.is_empty());

    client.edit_in(uri, range(1, 0, 1, 1), "9");
    assert!(client.diagnostics().is_empty());
    assert_eq!(client.wait_for(|it| it["method"] == "sharkls/recognized")["params"]["uri"], uri);
    client.edit_in(uri, range(0, 0, 9, 0), "gone");
    assert_eq!(client.diagnostics()[0]["code"], "no-puzzle");
}

#[cfg(unix)]
#[test]
fn the_answer_beside_a_file_is_compared() {
    let folder = Folder::with(&[("상어 1.out", "9\n")]);
    let mut client = Client::plain();
    client.open_as(&format!("file://{}", folder.path("상어 1.in").display()), "plaintext", BABY);
    assert_eq!(client.diagnostics()[0]["code"], "answer-file-differs");
}

#[test]
fn settings_take_effect_at_once() {
    let capabilities =
        json!({ "workspace": { "configuration": true, "inlayHint": { "refreshSupport": true } } });
    let mut client = Client::start(
        json!({ "capabilities": capabilities, "locale": "ko", "initializationOptions": { "origin": 0 } }),
    );
    client.open(BABY.trim_end());
    assert!(client.hints().to_string().contains("(2,0) 4초"));

    let settings = json!({ "language": "en", "strict": true, "hints": { "trace": false } });
    client
        .notify("workspace/didChangeConfiguration", json!({ "settings": { "sharkls": settings } }));
    assert_eq!(client.diagnostics()[0]["code"], "strict-line-end");
    client.wait_for(|it| it["method"] == "workspace/inlayHint/refresh");
    assert_eq!(client.hints().as_array().unwrap().len(), 1);

    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "sharkls": { "origin": 5 } } }),
    );
    assert!(
        client.wait_for(|it| it["method"] == "window/showMessage").to_string().contains("origin")
    );

    client.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    let id = client.wait_for(|it| it["method"] == "workspace/configuration")["id"].clone();
    client.write(&crate::support::client::frame(
        json!({ "jsonrpc": "2.0", "id": id, "result": [{ "ascii": true }] }).to_string(),
    ));
    assert!(client.diagnostics().is_empty());
    assert!(client.hints().to_string().contains("-> (2,0) 4초"));
}

#[test]
fn an_editor_gets_only_what_it_declared() {
    let mut client = Client::plain();
    assert!(client.open("2\n9 9\n0 0\n")[0]["relatedInformation"].is_null());
    assert_eq!(client.hover(1, 0)["contents"]["kind"], "plaintext");
    assert!(client.ask("textDocument/documentSymbol", json!({}))[0]["location"].is_object());
    let context = json!({ "range": range(1, 2, 1, 3), "context": { "diagnostics": [] } });
    assert!(client.ask("textDocument/codeAction", context).is_null());
    client.open_as("file:///input.txt", "plaintext", BABY);
    client.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    client.notify("workspace/didChangeConfiguration", json!({ "settings": { "ascii": true } }));
    client.hints();
    assert!(client.unread.iter().all(|it| it["method"] == "textDocument/publishDiagnostics"));
}
