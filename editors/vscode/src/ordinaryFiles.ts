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

import { isOrdinaryFile, LANGUAGE_ID } from "./documents";
import { RECOGNIZED } from "./protocol";

/** A document that is switched once, and then back by the user, is left alone. */
const switched = new WeakSet<vscode.TextDocument>();

/**
 * Shows `.in` and `.txt` files to the server, and switches those that hold a puzzle.
 * In the client's document selector, every text file would get a formatter and menu entries.
 */
export class OrdinaryFiles implements StaticFeature {
  private readonly shown = new Set<vscode.TextDocument>();
  private listeners: vscode.Disposable[] = [];

  constructor(private readonly client: LanguageClient) {
    client.onNotification(RECOGNIZED, ({ uri }) => this.switchToPuzzle(uri));
  }

  fillClientCapabilities(capabilities: ClientCapabilities): void {
    capabilities.experimental = { sharkls: { recognized: true } };
  }

  initialize(): void {
    const { client, shown } = this;
    const convert = client.code2ProtocolConverter;
    const show = async (document: vscode.TextDocument) => {
      if (!isOrdinaryFile(document) || switched.has(document)) return;
      shown.add(document);
      await client.sendNotification(DidOpen.type, convert.asOpenTextDocumentParams(document));
    };
    this.listeners = [
      vscode.workspace.onDidOpenTextDocument(show),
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
    for (const document of vscode.workspace.textDocuments) void show(document);
  }

  getState(): FeatureState {
    return { kind: "static" };
  }

  clear(): void {
    for (const listener of this.listeners.splice(0)) listener.dispose();
    this.shown.clear();
  }

  private async switchToPuzzle(uri: string): Promise<void> {
    // The server may percent-encode a path differently, so the text is parsed first.
    const wanted = vscode.Uri.parse(uri).toString();
    const document = [...this.shown].find((it) => it.uri.toString() === wanted);
    if (!document) return;
    switched.add(document);
    await vscode.languages.setTextDocumentLanguage(document, LANGUAGE_ID);
  }
}
