//! Hands messages to tower-lsp's service, one at a time and in order.
//!
//! tower-lsp's own loop runs handlers concurrently, dies with any of them, and ends at a bad
//! frame. With this one no edit can overtake another, and no handler ever waits for the editor.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;

use futures::{FutureExt, SinkExt, StreamExt};
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_service::Service;

use super::extensions;
use super::frames::Incoming;
use super::server::Server;
use super::transport::{Inbox, Outbox, QUEUE_LENGTH};
use crate::model::Language;
use crate::text::printable;

const EDIT: &str = "textDocument/didChange";

/// Runs until the editor says `exit` or goes away. Returns whether it said `shutdown` first.
pub(super) async fn run(mut inbox: Inbox, outbox: Outbox, system_language: Language) -> bool {
    let builder = LspService::build(|client| Server::new(client, system_language));
    let (mut service, socket) = extensions::register(builder).finish();
    let (own_messages, mut replies) = socket.split();
    let forward = outbox.clone();
    tokio::spawn(own_messages.for_each(move |message| {
        forward.send(&message);
        std::future::ready(())
    }));

    let mut queue = VecDeque::new();
    let mut was_shut_down = false;
    loop {
        while queue.len() < QUEUE_LENGTH
            && let Ok(message) = inbox.try_recv()
        {
            enqueue(&mut queue, message, &outbox);
        }
        // A burst of edits is analysed once, at its end.
        if !matches!(queue.front(), Some(Some(Incoming::Call(call))) if call.method() == EDIT) {
            settle(&service).await;
        }
        let Some(message) = queue.pop_front() else {
            enqueue(&mut queue, inbox.recv().await.flatten(), &outbox);
            continue;
        };
        match message {
            None => return was_shut_down,
            Some(Incoming::Call(call)) if call.method() == "exit" => return was_shut_down,
            Some(Incoming::Call(call)) => {
                let (is_shutdown, is_open) =
                    (call.method() == "shutdown", call.method() == "textDocument/didOpen");
                let response = handle(&mut service, call).await;
                was_shut_down |= is_shutdown && response.as_ref().is_some_and(Response::is_ok);
                response.inspect(|response| outbox.send(response));
                // An ordinary file is recognised as it was opened, before any edit breaks it.
                if is_open {
                    settle(&service).await;
                }
            }
            Some(Incoming::Reply(reply)) => _ = replies.send(reply).await,
            Some(Incoming::Refused(error)) => outbox.send(&error),
        }
    }
}

/// A cancellation overtakes the queue, and takes its request out of it.
fn enqueue(queue: &mut VecDeque<Option<Incoming>>, message: Option<Incoming>, outbox: &Outbox) {
    let cancelled: Option<Id> = match &message {
        Some(Incoming::Call(call)) if call.method() == "$/cancelRequest" && call.id().is_none() => {
            call.params().and_then(|params| serde_json::from_value(params.get("id")?.clone()).ok())
        }
        _ => return queue.push_back(message),
    };
    let Some(id) = cancelled else { return };
    let is_cancelled = |it: &_| matches!(it, Some(Incoming::Call(call)) if call.id() == Some(&id));
    if let Some(place) = queue.iter().position(is_cancelled) {
        queue.remove(place);
        outbox.send(&Response::from_error(id, Error::request_cancelled()));
    }
}

async fn handle(service: &mut LspService<Server>, call: Request) -> Option<Response> {
    let id = call.id().cloned();
    log::debug!("{} {id:?}", printable(call.method()));
    let error = match AssertUnwindSafe(async { service.call(call).await }).catch_unwind().await {
        Ok(Ok(Some(response))) => return Some(response),
        // tower-lsp leaves an unknown request that starts with `$/` unanswered.
        Ok(_) => Error::method_not_found(),
        Err(_) => Error::internal_error(),
    };
    Some(Response::from_error(id?, error))
}

async fn settle(service: &LspService<Server>) {
    _ = AssertUnwindSafe(service.inner().settle()).catch_unwind().await;
    // The forwarding task runs now, so diagnostics go out before the next reply.
    tokio::task::yield_now().await;
}
