//! The messages that wait their turn. Those about one document keep their order.

use std::collections::VecDeque;

use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

use super::framing::Incoming;
use super::transport::{Outbox, QUEUE_LENGTH};

pub(super) struct Queue {
    /// `None` says that the editor is gone.
    messages: VecDeque<Option<Incoming>>,
    outbox: Outbox,
}

impl Queue {
    pub fn new(outbox: Outbox) -> Queue {
        Queue { messages: VecDeque::new(), outbox }
    }

    pub fn has_room(&self) -> bool {
        self.messages.len() < QUEUE_LENGTH
    }

    pub fn starts_with_an_edit(&self) -> bool {
        self.messages.front().and_then(as_call).is_some_and(is_edit)
    }

    pub fn push(&mut self, message: Option<Incoming>) {
        match as_call(&message) {
            Some(call) if call.method() == "$/cancelRequest" && call.id().is_none() => {
                let id = call.params().and_then(|params| params.get("id"));
                if let Some(Ok(id)) = id.cloned().map(serde_json::from_value) {
                    self.cancel(id);
                }
            }
            _ => self.messages.push_back(message),
        }
    }

    pub fn pop(&mut self) -> Option<Option<Incoming>> {
        self.messages.remove(self.request_to_let_ahead().unwrap_or(0))
    }

    fn cancel(&mut self, id: Id) {
        let has_the_id = |it| as_call(it).and_then(Request::id) == Some(&id);
        if let Some(index) = self.messages.iter().position(has_the_id) {
            self.messages.remove(index);
            self.outbox.send(&Response::from_error(id, Error::request_cancelled()));
        }
    }

    /// Fast typing in a large file piles up requests, and the protocol wants each answered. A
    /// request about another document need not wait for them.
    fn request_to_let_ahead(&self) -> Option<usize> {
        let edits = self.messages.iter().filter_map(as_call).filter(|call| is_edit(call));
        let mut edited: Vec<&Value> = edits.filter_map(uri_of).collect();
        edited.dedup();
        for (index, message) in self.messages.iter().enumerate() {
            let call = as_call(message)?;
            if !edited.contains(&uri_of(call)?) {
                return call.id().map(|_| index);
            }
        }
        None
    }
}

fn as_call(message: &Option<Incoming>) -> Option<&Request> {
    if let Some(Incoming::Call(call)) = message { Some(call) } else { None }
}

fn is_edit(call: &Request) -> bool {
    call.method() == "textDocument/didChange"
}

fn uri_of(call: &Request) -> Option<&Value> {
    call.params()?.get("textDocument")?.get("uri")
}
