//! Hands messages to tower-lsp's service, one at a time, in the order of a [`Queue`].
//!
//! tower-lsp's own loop runs handlers concurrently, dies with any of them, and ends at a bad
//! frame. With this one no edit can overtake another, and no handler ever waits for the editor.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Request, Response};
use tower_service::Service;

use super::framing::Incoming;
use super::queue::Queue;
use super::server::Server;
use super::transport::{Inbox, Outbox};
use super::{capabilities, extensions};
use crate::base::model::Language;
use crate::base::text::printable;

/// How often an idle server looks for a changed answer file or encoding. Few editors can be asked
/// to watch files, and none outside its workspace.
const DISK_INTERVAL: Duration = Duration::from_millis(500);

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

    let mut queue = Queue::new(outbox.clone());
    let mut was_shut_down = false;
    loop {
        while queue.has_room()
            && let Ok(message) = inbox.try_recv()
        {
            queue.push(message);
        }
        // A burst of edits is analysed once, at its end.
        if !queue.starts_with_an_edit() {
            analyze_changed_files(&service).await;
        }
        let Some(message) = queue.pop() else {
            let longest_wait =
                if service.inner().depends_on_disk() { DISK_INTERVAL } else { Duration::MAX };
            match tokio::time::timeout(longest_wait, inbox.recv()).await {
                Ok(message) => queue.push(message.flatten()),
                Err(_) => service.inner().look_at_disk(),
            }
            continue;
        };
        match message {
            None => return was_shut_down,
            Some(Incoming::Call(call)) if call.method() == "exit" => return was_shut_down,
            Some(Incoming::Call(call)) => {
                let is_shutdown = call.method() == "shutdown";
                let is_open = call.method() == "textDocument/didOpen";
                let response = handle(&mut service, call).await;
                was_shut_down |= is_shutdown && response.as_ref().is_some_and(Response::is_ok);
                if let Some(response) = response {
                    outbox.send(&response);
                }
                // A plain text file is recognised as it was opened, before any edit breaks it.
                if is_open {
                    analyze_changed_files(&service).await;
                }
            }
            Some(Incoming::Reply(reply)) => _ = replies.send(reply).await,
            Some(Incoming::Refused(error)) => outbox.send(&error),
        }
    }
}

async fn handle(service: &mut LspService<Server>, call: Request) -> Option<Response> {
    let id = call.id().cloned();
    let call = match (call.method(), call.params(), &id) {
        ("initialize", Some(params), Some(id)) => {
            Request::build("initialize").id(id.clone()).params(capabilities::wrap(params)).finish()
        }
        _ => call,
    };
    log::debug!("{} {id:?}", printable(call.method()));
    let error = match AssertUnwindSafe(async { service.call(call).await }).catch_unwind().await {
        Ok(Ok(Some(response))) => return Some(response),
        // tower-lsp leaves an unknown request that starts with `$/` unanswered.
        Ok(_) => Error::method_not_found(),
        Err(_) => Error::internal_error(),
    };
    Some(Response::from_error(id?, error))
}

async fn analyze_changed_files(service: &LspService<Server>) {
    _ = AssertUnwindSafe(service.inner().analyze_changed_files()).catch_unwind().await;
    // The forwarding task runs now, so diagnostics go out before the next reply.
    tokio::task::yield_now().await;
}
