"""An outside client, which checks each reply against the capabilities that it declared."""

import os
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types

EXAMPLES = Path(__file__).parents[2] / "examples"
URI = "file:///cases/all.shark"
BROKEN = "2\n9 9\n0, 0\n\n2\n9,  1\n0  0\n"

# pytest-lsp reports a violation as a warning.
pytestmark = pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")


@pytest_lsp.fixture(
    params=["visual-studio-code", "neovim"],
    config=pytest_lsp.ClientServerConfig(server_command=[os.environ["SHARKLS_BINARY"], "lsp"]),
)
async def client(request, lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities(request.param)
    # pytest-lsp has no handlers for the registration and the refreshes that these editors declare.
    if capabilities.workspace.did_change_configuration.dynamic_registration:
        lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda _: None)
    for method, name in [("inlayHint", "inlay_hint"), ("codeLens", "code_lens")]:
        if getattr(getattr(capabilities.workspace, name), "refresh_support", False):
            lsp_client.feature(f"workspace/{method}/refresh")(lambda _: None)
    await lsp_client.initialize_session(types.InitializeParams(capabilities=capabilities))
    yield
    await lsp_client.shutdown_session()


def lines(start, end):
    return types.Range(types.Position(start, 0), types.Position(end, 0))


async def diagnostics(client):
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return [diagnostic.code for diagnostic in client.diagnostics[URI]]


@pytest.mark.asyncio
async def test_a_whole_session(client):
    file = types.TextDocumentIdentifier(URI)
    text = (EXAMPLES / "adult.shark").read_text(encoding="utf-8")
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(URI, "shark", 1, text))
    )
    assert await diagnostics(client) == []

    shark, blank = types.Position(4, 0), types.Position(1, 0)
    hover = await client.text_document_hover_async(types.HoverParams(file, shark))
    assert "answer 1" in hover.contents.value
    replies = [
        await client.text_document_inlay_hint_async(types.InlayHintParams(file, lines(0, 60))),
        await client.text_document_completion_async(types.CompletionParams(file, blank)),
        await client.text_document_definition_async(types.DefinitionParams(file, shark)),
        await client.text_document_document_highlight_async(
            types.DocumentHighlightParams(file, shark)
        ),
        await client.text_document_document_symbol_async(types.DocumentSymbolParams(file)),
        await client.text_document_folding_range_async(types.FoldingRangeParams(file)),
        await client.text_document_code_lens_async(types.CodeLensParams(file)),
        (
            await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(file))
        ).data,
    ]
    assert all(replies)

    change = types.TextDocumentContentChangePartial(lines(0, 99), BROKEN)
    client.text_document_did_change(
        types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, URI), [change])
    )
    assert await diagnostics(client) == ["extra-shark", "separators"]
    actions = await client.text_document_code_action_async(
        types.CodeActionParams(file, lines(0, 7), types.CodeActionContext([]))
    )
    assert {action.kind for action in actions} == {"quickfix", "source.fixAll.sharkls"}
    edits = await client.text_document_formatting_async(
        types.DocumentFormattingParams(file, types.FormattingOptions(4, True))
    )
    assert [edit.new_text for edit in edits] == ["0 0"]

    client.set_configuration({"language": "ko"}, section="sharkls")
    client.workspace_did_change_configuration(types.DidChangeConfigurationParams({}))
    await diagnostics(client)
    assert "아기 상어" in client.diagnostics[URI][0].message

    client.text_document_did_close(types.DidCloseTextDocumentParams(file))
    assert await diagnostics(client) == []
