//! What LSP 3.17 asks of a server, beyond its features.

use serde_json::{Value, json};

use crate::support::client::{Client, URI, frame, range};
use crate::support::*;

#[test]
fn the_settings_are_asked_for_at_the_start_and_their_changes_registered() {
    let workspace =
        json!({ "configuration": true, "didChangeConfiguration": { "dynamicRegistration": true } });
    let mut client = Client::start(json!({ "capabilities": { "workspace": workspace } }));
    let registered = client.answer("client/registerCapability", Value::Null);
    assert_eq!(registered["registrations"][0]["method"], "workspace/didChangeConfiguration");
    client.open(BABY);
    client.answer("workspace/configuration", json!([{ "language": "ko" }]));
    client.diagnostics();
    assert!(client.hints().to_string().contains("답 8"));
}

#[test]
fn unknown_values_in_initialize_are_ignored() {
    let mut client = Client::start(json!({
        "rootUri": "",
        "workspaceFolders": [{ "uri": "", "name": "" }],
        "trace": "compact",
        "capabilities": {
            "workspace": { "workspaceEdit": { "resourceOperations": ["copy"], "failureHandling": "retry" } },
            "textDocument": { "hover": { "contentFormat": ["html", "markdown"] } },
        },
    }));
    client.open(BABY);
    assert_eq!(client.hover(1, 0)["contents"]["kind"], "markdown");
}

#[cfg(unix)]
#[test]
fn the_server_ends_with_the_process_of_its_flag() {
    let mut editor = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    let flag = format!("--clientProcessId={}", editor.id());
    let mut client = Client::spawn(command(BINARY).args(["lsp", &flag]));
    client.initialize(json!({ "capabilities": {} }));
    client.open(BABY);
    editor.kill().and_then(|()| editor.wait()).unwrap();
    assert_eq!(client.exit_status(), 1);
}

#[test]
fn the_command_of_the_lens_writes_the_page_and_shows_it() {
    let click = |capabilities: Value| {
        let mut client = Client::uninitialized();
        let server = client.initialize(json!({ "capabilities": capabilities }));
        client.open(BABY);
        let command = client.ask("textDocument/codeLens", json!({}))[0]["command"].clone();
        assert_eq!(server["executeCommandProvider"]["commands"][0], command["command"]);
        client.request("workspace/executeCommand", command);
        client
    };
    let mut client = click(json!({ "window": { "showDocument": { "support": true } } }));
    let shown = client.answer("window/showDocument", json!({ "success": true }));
    assert!(shown["external"] == true && shown["uri"].as_str().unwrap().ends_with(".html"));

    let mut client = click(json!({}));
    let told = client.wait_for(|it| it["method"] == "window/showMessage");
    let (_, page) = told["params"]["message"].as_str().unwrap().split_once("browser: ").unwrap();
    assert!(std::fs::read_to_string(page).unwrap().contains("id=\"slider\""));
    let id = client.send(
        "workspace/executeCommand",
        json!({ "command": "sharkls.openViewer", "arguments": [URI, 2] }),
    );
    assert_eq!(client.response(id)["error"]["message"], "the file has no valid case 2");
    client.notify("exit", Value::Null);
    client.exit_status();
    assert!(!std::fs::exists(page).unwrap());
}

#[test]
fn an_editor_that_can_ask_for_a_range_of_tokens_is_offered_no_more() {
    for by_range in [true, false] {
        let tokens =
            json!({ "semanticTokens": { "requests": { "range": by_range, "full": true } } });
        let server = Client::uninitialized()
            .initialize(json!({ "capabilities": { "textDocument": tokens } }));
        let offered = &server["semanticTokensProvider"];
        assert_eq!((offered["range"] == true, offered["full"] == true), (true, !by_range));
    }
}

#[test]
fn a_request_is_answered_though_an_edit_waits_behind_it() {
    let mut client = Client::plain();
    client.open_as("file:///other.shark", "shark", BABY);
    client.open(&std::fs::read_to_string(path("tests/cases/largest/adult.shark")).unwrap());
    let request = |id, method, uri| {
        let params = json!({ "textDocument": { "uri": uri }, "position": { "line": 2, "character": 0 }, "options": { "tabSize": 4, "insertSpaces": true } });
        json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
    };
    let change = json!({ "textDocument": { "uri": URI, "version": 9 }, "contentChanges": [{ "range": range(0, 6, 0, 6), "text": " T" }] });
    // The pages keep the server busy while the rest arrives.
    let messages = (100..110).map(|id| request(id, "sharkls/tracePage", URI)).chain([
        request(110, "textDocument/hover", URI),
        request(113, "textDocument/formatting", URI),
        request(111, "textDocument/hover", "file:///other.shark"),
        json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": change }),
        request(112, "textDocument/hover", URI),
    ]);
    client.write(&messages.flat_map(|it| frame(it.to_string())).collect::<Vec<u8>>());
    assert!(client.response(113)["result"].is_array());
    assert!([109, 110, 111, 112].iter().all(|&id| client.response(id)["result"].is_object()));
}

#[test]
fn the_settings_of_another_server_leave_ours_alone() {
    let mut client = Client::plain();
    client.open(BABY);
    let mut hints_after = |settings: Value| {
        client.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
        client.hints().to_string()
    };
    assert!(hints_after(json!({ "sharkls": { "language": "ko" } })).contains("답 8"));
    assert!(hints_after(json!({ "python": { "analysis": {} } })).contains("답 8"));
    assert!(hints_after(json!({ "sharkls": {} })).contains("answer 8"));
}
