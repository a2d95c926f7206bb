import * as vscode from "vscode";
import {
  type ClientCapabilities,
  DidChangeTextDocumentNotification as DidChange,
  DidCloseTextDocumentNotification as DidClose,
  DidOpenTextDocumentNotification as DidOpen,
  type FeatureState,
  type LanguageClient,
  type StaticFeature,
} from "vscode-languageclient/node";

import type { Candidates } from "./candidates";
import { documentAt, hasPlainTextName, LANGUAGE_ID } from "./documents";
import { EXTRA_CAPABILITIES, RECOGNIZED, RELEASED } from "./protocol";

/** The earlier language of each document that was switched. One that the user switches back stays. */
const switched = new WeakMap<vscode.TextDocument, string>();

/**
 * Shows the candidates to the server, and switches a text file's language while it holds a puzzle.
 * In the client's document selector, every such file would get a formatter and menu entries.
 */
export class OfferedFiles implements StaticFeature {
  private readonly shown = new Set<vscode.TextDocument>();
  private listeners: vscode.Disposable[] = [];

  constructor(
    private readonly client: LanguageClient,
    private readonly candidates: Candidates,
  ) {
    client.onNotification(RECOGNIZED, ({ uri }) => switchToPuzzle(documentAt(uri)));
    client.onNotification(RELEASED, ({ uri }) => switchBack(documentAt(uri)));
  }

  fillClientCapabilities(capabilities: ClientCapabilities): void {
    capabilities.experimental = EXTRA_CAPABILITIES;
  }

  initialize(): void {
    const { client, shown } = this;
    const convert = client.code2ProtocolConverter;
    const show = async (document: vscode.TextDocument) => {
      if (switched.has(document)) return;
      shown.add(document);
      await client.sendNotification(DidOpen.type, convert.asOpenTextDocumentParams(document));
    };
    this.listeners = [
      this.candidates.onDidFind(show),
      vscode.workspace.onDidOpenTextDocument(inheritSwitch),
      vscode.workspace.onDidChangeTextDocument(async (change) => {
        const { document, contentChanges } = change;
        if (!shown.has(document) || contentChanges.length === 0) return;
        const params = convert.asChangeTextDocumentParams(change, document.uri, document.version);
        await client.sendNotification(DidChange.type, params);
      }),
      vscode.workspace.onDidCloseTextDocument(async (document) => {
        if (!shown.delete(document)) return;
        await client.sendNotification(DidClose.type, convert.asCloseTextDocumentParams(document));
      }),
    ];
    for (const document of this.candidates.documents) void show(document);
  }

  getState(): FeatureState {
    return { kind: "static" };
  }

  clear(): void {
    for (const listener of this.listeners.splice(0)) listener.dispose();
    this.shown.clear();
  }
}

async function switchToPuzzle(document: vscode.TextDocument | undefined): Promise<void> {
  if (!document || document.languageId === LANGUAGE_ID) return;
  switched.set(document, document.languageId);
  await vscode.languages.setTextDocumentLanguage(document, LANGUAGE_ID);
}

/** Save As hands the language of a tab on to the new file, which the user did not choose either. */
function inheritSwitch(saved: vscode.TextDocument): void {
  if (saved.languageId !== LANGUAGE_ID || !hasPlainTextName(saved) || switched.has(saved)) return;
  const isOriginal = (document: vscode.TextDocument) =>
    switched.has(document) && document.getText() === saved.getText();
  if (vscode.workspace.textDocuments.some(isOriginal)) switched.set(saved, "plaintext");
}

/** A document that the user gave our language keeps it. */
async function switchBack(document: vscode.TextDocument | undefined): Promise<void> {
  const language = document && switched.get(document);
  if (!document || !language) return;
  switched.delete(document);
  await vscode.languages.setTextDocumentLanguage(document, language);
}
