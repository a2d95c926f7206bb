//! Each of these ends, hangs or corrupts a server that uses tower-lsp as it comes.

use serde_json::{Value, json};

use crate::support::client::{Client, URI, frame, range};
use crate::support::{BABY, path};

fn serving() -> Client {
    let mut client = Client::plain();
    client.open(BABY);
    client
}

#[track_caller]
fn assert_still_serving(client: &mut Client) {
    assert!(client.hints().to_string().contains("answer 8"));
}

fn error_code(client: &mut Client, method: &str, params: Value) -> Value {
    let id = client.send(method, params);
    client.response(id)["error"]["code"].clone()
}

#[test]
fn edits_queued_behind_a_request_to_the_editor_land_in_order() {
    let mut client =
        Client::start(json!({ "capabilities": { "workspace": { "configuration": true } } }));
    client.open("");
    // The server's request for the settings is never answered.
    client.notify("workspace/didChangeConfiguration", json!({ "settings": null }));
    for character in BABY.repeat(50).chars() {
        client.edit(range(999, 0, 999, 0), &character.to_string());
    }
    assert!(client.diagnostics().is_empty());
    assert_eq!(client.hints().to_string().matches("answer 8").count(), 50);
    let versions: Vec<_> =
        client.unread.iter().filter_map(|it| it["params"]["version"].as_i64()).collect();
    assert!(versions.is_sorted());
}

#[test]
fn a_cancellation_overtakes_slow_requests() {
    let mut client = Client::plain();
    client.open(&std::fs::read_to_string(path("tests/cases/largest/adult.shark")).unwrap());
    let params =
        json!({ "textDocument": { "uri": URI }, "position": { "line": 2, "character": 0 } });
    let hover = |id| json!({ "jsonrpc": "2.0", "id": id, "method": "textDocument/hover", "params": params });
    let cancel = json!({ "jsonrpc": "2.0", "method": "$/cancelRequest", "params": { "id": 199 } });
    let frames: Vec<u8> =
        (100..200).map(hover).chain([cancel]).flat_map(|it| frame(it.to_string())).collect();
    client.write(&frames);
    assert_eq!(client.response(199)["error"]["code"], -32800);
    assert!(client.response(100)["result"].is_object());
}

#[test]
fn exit_ends_the_server_while_its_input_is_open() {
    let mut client = serving();
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_status(), 1);
}

#[test]
fn the_server_ends_with_its_input() {
    let mut client = serving();
    client.write(b"Content-Length: 99\r\n\r\n{");
    client.stdin = None;
    assert_eq!(client.exit_status(), 1);
}

#[cfg(unix)]
#[test]
fn the_server_ends_with_its_editor_even_if_the_pipe_stays_open() {
    let mut editor = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    let mut client = Client::start(json!({ "capabilities": {}, "processId": editor.id() }));
    client.open(BABY);
    editor.kill().and_then(|()| editor.wait()).unwrap();
    assert_eq!(client.exit_status(), 1);
}

#[test]
fn a_bad_frame_gets_an_error_and_loses_nothing() {
    let mut client = serving();
    let bad_frames = [
        (frame("{not json"), -32700),
        (frame(b"\xff\xfe"), -32700),
        (frame(""), -32700),
        (frame("[".repeat(100_000)), -32700),
        (frame("[]"), -32600),
        (frame(r#"{"id":1.5,"method":"shutdown"}"#), -32600),
        (b"Content-Length: many\r\n\r\n{}".into(), -32700),
        (b"Content-Type: text\r\n\r\n{}".into(), -32700),
        (b"Content-Length: 3\r\n\r\n{\"longer\": true}".into(), -32700),
        ([b"Content-Length: 99999999999\r\n\r\n", &[b'x'; 100_000][..]].concat(), -32700),
    ];
    for (bytes, code) in bad_frames {
        client.write(&bytes);
        assert_still_serving(&mut client);
        let reply = client.unread.pop_front().unwrap();
        assert_eq!((&reply["id"], &reply["error"]["code"]), (&Value::Null, &code.into()));
    }
}

#[test]
fn broken_text_and_repeated_keys_are_repaired() {
    let mut client = Client::plain();
    let start = format!(
        r#"{{"jsonrpc":"2.0","method":"x","method":"textDocument/didOpen","params":{{"textDocument":{{"uri":"{URI}","languageId":"shark","version":0,"text":"2\n"#
    );
    client.write(&frame(
        [start.as_bytes(), br"\ud800", b"\xff", br#"\ud83e\udd88\\ud800 9\n0 0\n"}}}"#].concat(),
    ));
    client.edit(range(1, 0, 1, 10), "1");
    assert!(client.diagnostics().is_empty());
    assert!(client.hints().to_string().contains("answer 1"));
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_in_a_handler_gets_an_error_and_loses_nothing() {
    let mut client = serving();
    assert_eq!(
        error_code(&mut client, "sharkls/panic", json!({ "textDocument": { "uri": URI } })),
        -32603
    );
    assert_still_serving(&mut client);
}

#[test]
fn every_request_gets_a_reply() {
    let mut client = serving();
    assert_eq!(error_code(&mut client, "$/unknown", json!({})), -32601);
    assert_eq!(error_code(&mut client, "textDocument/hover", json!({ "position": -1 })), -32602);
    client.write(&frame(r#"{"jsonrpc":"2.0","id":12345,"result":null}"#));
    assert_still_serving(&mut client);
    assert_eq!(error_code(&mut client, "shutdown", Value::Null), Value::Null);
    assert_eq!(error_code(&mut client, "textDocument/hover", json!({})), -32600);
}

#[test]
fn messages_sent_before_the_initialize_reply_are_kept() {
    let mut client = Client::uninitialized();
    assert_eq!(error_code(&mut client, "shutdown", Value::Null), -32002);
    client.send("initialize", json!({ "capabilities": {} }));
    client.notify("initialized", json!({}));
    client.open_as(URI, "shark", BABY);
    assert_still_serving(&mut client);
}

#[test]
fn a_uri_with_raw_korean_and_spaces_names_the_same_file_as_its_encoded_form() {
    let mut client = Client::plain();
    client.open_as("file:///상어 [1].shark", "shark", BABY);
    let echoed = client.wait_for(|it| it["method"].is_string())["params"]["uri"].clone();
    assert_eq!(echoed, "file:///%EC%83%81%EC%96%B4%20[1].shark");
    assert_eq!(
        client.request("sharkls/judgeInput", json!({ "textDocument": { "uri": echoed } }))["text"],
        BABY
    );
}
