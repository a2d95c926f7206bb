//! What JavaScript calls. Bytes go both ways through one buffer, which needs no glue library.

#![allow(unsafe_code, reason = "an export needs `no_mangle`; no other symbol has these names")]

use std::cell::RefCell;

use serde_json::Value;

use super::WebState;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static STATE: RefCell<WebState> = RefCell::default();
}

/// Gives the buffer a length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn sharkls_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request in the buffer.
#[unsafe(no_mangle)]
extern "C" fn sharkls_answer() -> usize {
    reply(|state, json| {
        state.answer(serde_json::from_slice(json).expect("the page sent a request"))
    })
}

/// Decodes the file in the buffer.
#[unsafe(no_mangle)]
extern "C" fn sharkls_open_file() -> usize {
    reply(WebState::open_file)
}

/// Puts the reply in the buffer, and returns its length.
fn reply(answer: impl FnOnce(&mut WebState, &[u8]) -> Value) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = STATE.with_borrow_mut(|state| answer(state, buffer)).to_string().into_bytes();
        buffer.len()
    })
}
