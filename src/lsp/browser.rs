//! The command of the code lens, for an editor that has no viewer of its own: the page is written
//! to a temporary file, and opened in the browser.

use std::io;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{MessageType, ShowDocumentParams, Url};

use super::capabilities::ClientCapabilities;
use super::state::ServerState;
use crate::base::model::{Style, messages};
use crate::render::{Heading, html};

/// `arguments` are those of the lens.
pub(super) fn write_page(state: &mut ServerState, arguments: &[Value]) -> Result<PathBuf> {
    let style = state.style();
    let (uri, number) = <(Url, usize)>::deserialize(Value::from(arguments))
        .map_err(|_| Error::invalid_params("the arguments are a URI and the number of a case"))?;
    let page = state.view(&uri).and_then(|view| {
        let case = view.document.numbered_case(number)?;
        let (game, replay) = case.game().zip(view.document.replay(case))?;
        let heading = Heading::of(view.document, number, &replay.trace);
        Some(html::page(&heading, game, &replay.trace, None, style))
    });
    let page = page.ok_or_else(|| Error::invalid_params(no_valid_case(number).text(style)))?;
    save(state, &format!("case-{number}.html"), &page).map_err(|cause| Error {
        message: cannot_save(cause.to_string()).text(style).into(),
        ..Error::internal_error()
    })
}

fn save(state: &mut ServerState, name: &str, page: &str) -> io::Result<PathBuf> {
    let folder = match state.pages.take() {
        Some(folder) => folder,
        None => tempfile::TempDir::with_prefix("sharkls-")?,
    };
    let path = state.pages.insert(folder).path().join(name);
    std::fs::write(&path, page).map(|()| path)
}

/// Where the editor cannot open the page, the user is told where it is.
pub(super) async fn show(
    client: Client,
    client_capabilities: ClientCapabilities,
    page: PathBuf,
    style: Style,
) {
    if let Some(uri) =
        Url::from_file_path(&page).ok().filter(|_| client_capabilities.shows_documents)
    {
        let params =
            ShowDocumentParams { uri, external: Some(true), take_focus: None, selection: None };
        if client.show_document(params).await == Ok(true) {
            return;
        }
    }
    let message = open_in_a_browser(page.display().to_string()).text(style);
    client.show_message(MessageType::INFO, message).await;
}

messages! {
    no_valid_case(number) =>
        "the file has no valid case {number}",
        "이 파일에는 올바른 {number}번 케이스가 없습니다";
    cannot_save(cause) => "cannot write the viewer's page: {cause}", "뷰어 페이지를 저장할 수 없습니다: {cause}";
    open_in_a_browser(path) =>
        "To watch the game, open this page in a browser: {path}",
        "이동 과정을 보려면 브라우저에서 이 페이지를 여세요: {path}";
}
