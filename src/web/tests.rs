//! The module's replies. `editors/web/test` has the page in a browser.

use serde_json::{Value, json};

use super::WebState;

fn ask(state: &mut WebState, request: Value) -> Value {
    state.answer(serde_json::from_value(request).unwrap())
}

fn read(state: &mut WebState, text: &Value) -> Value {
    ask(state, json!({ "type": "read", "text": text, "name": "", "language": "en" }));
    ask(state, json!({ "type": "problems" }))
}

#[test]
fn offsets_count_as_in_javascript() {
    let mut state = WebState::default();
    let text = "# 상어 🦈\n2\n9 7\n0 0\n";
    let seven = text.encode_utf16().position(|unit| unit == u16::from(b'7')).unwrap();
    let problem = &read(&mut state, &text.into())["problems"][0];
    assert_eq!([&problem["from"], &problem["to"]], [seven, seven + 1]);
    assert_eq!(ask(&mut state, json!({ "type": "hover", "at": seven }))["from"], seven);
    for at in 0..30 {
        assert_eq!(ask(&mut state, json!({ "type": "caseAt", "at": at }))["number"], 1);
    }
}

#[test]
fn a_first_visit_has_a_valid_case_of_each_puzzle() {
    let mut state = WebState::default();
    for language in ["en", "ko"] {
        let labels = ask(&mut state, json!({ "type": "labels", "language": language }));
        let found = read(&mut state, &labels["examples"]);
        assert_eq!(found, json!({ "problems": [], "caseCount": 3, "hasSafeFix": false }));
    }
}

#[test]
fn the_encoding_of_a_file_counts_until_its_text_is_edited() {
    let mut state = WebState::default();
    let utf16 = "\u{feff}2\r\n9 1\r\n0 0\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let text = state.open_file(&utf16.collect::<Vec<u8>>());
    assert_eq!(text, "2\n9 1\n0 0\n");
    assert!(read(&mut state, &text)["problems"].to_string().contains("UTF-16"));
    assert_eq!(read(&mut state, &"2\n9 2\n0 0\n".into())["problems"], json!([]));
}
