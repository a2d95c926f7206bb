import * as vscode from "vscode";

import type { CaseRequest } from "./protocol";
import type { Server } from "./server";

/** Asks about a case, by default the one at the cursor. If it fails, the user is told why. */
export async function askAboutCase<Content>(
  server: Server,
  request: CaseRequest<Content>,
  uri = vscode.window.activeTextEditor?.document.uri,
  caseNumber?: number,
): Promise<({ uri: vscode.Uri; case: number } & Content) | undefined> {
  const result = uri && (await server.ask(request, uri, caseNumber ?? cursorIn(uri)));
  if (uri && result?.problem === null) return { ...result, uri };
  void vscode.window.showWarningMessage(
    result?.problem ?? vscode.l10n.t("Open a puzzle file first."),
  );
  return undefined;
}

function cursorIn(uri: vscode.Uri): vscode.Position {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = [activeTextEditor, ...visibleTextEditors].find(
    (it) => it?.document.uri.toString() === uri.toString(),
  );
  return editor?.selection.active ?? new vscode.Position(0, 0);
}
