import * as vscode from "vscode";

import { copyJudgeInput } from "./commands/copyJudgeInput";
import { testSolution } from "./commands/testSolution";
import { toggleHints } from "./commands/toggleHints";
import { mayHoldPuzzle } from "./documents";
import { Server } from "./server";
import { Viewer } from "./viewer";

let runningServer: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (runningServer = new Server(context.extensionPath));
  const viewer = new Viewer(server);
  const report = vscode.window.createOutputChannel(vscode.l10n.t("sharkls Test Report"));
  const startFor = (document: vscode.TextDocument) => {
    if (mayHoldPuzzle(document)) void server.start();
  };

  const { registerCommand } = vscode.commands;
  context.subscriptions.push(
    viewer,
    report,
    registerCommand("sharkls.openViewer", (uri?: string | vscode.Uri, caseNumber?: unknown) =>
      viewer.open(uri, typeof caseNumber === "number" ? caseNumber : undefined),
    ),
    registerCommand("sharkls.copyJudgeInput", () => copyJudgeInput(server)),
    registerCommand("sharkls.toggleHints", toggleHints),
    registerCommand("sharkls.testSolution", () => testSolution(context, viewer, report)),
    registerCommand("sharkls.restartServer", () => server.restart()),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (!change.affectsConfiguration("sharkls")) return;
      await (change.affectsConfiguration("sharkls.path")
        ? server.restart()
        : server.sendSettings());
      viewer.refreshSoon();
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  await runningServer?.dispose();
}
