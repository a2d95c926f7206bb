import * as path from "node:path";
import * as vscode from "vscode";

import { findBinary } from "../binary";
import { LANGUAGE_ID, mayHoldPuzzle } from "../documents";
import { t } from "../messages";
import { messageLanguage } from "../settings";
import { runTest, type TestOutcome } from "../testRun";
import type { Viewer } from "../viewer";

/** Tests the source file in the active editor, and opens the counterexample if there is one. */
export async function testSolution(
  context: vscode.ExtensionContext,
  viewer: Viewer,
  report: vscode.OutputChannel,
): Promise<void> {
  if (!vscode.workspace.isTrusted) {
    void vscode.window.showWarningMessage(
      t("Testing runs your program, so it needs a trusted workspace."),
    );
    return;
  }
  const source = activeSource();
  if (!source) {
    void vscode.window.showWarningMessage(t("Open the saved source file of your solution first."));
    return;
  }
  if (source.isDirty && !(await source.save())) return;
  const binary = await findBinary(context.extensionPath);
  if (!binary) return;

  const outcome = await runWithProgress(context, binary, source.fileName);
  if (!outcome) return;
  report.replace(outcome.report);
  report.show(true);
  if (outcome.counterexample !== undefined) {
    const content = outcome.counterexample;
    const puzzle = await vscode.workspace.openTextDocument({ language: LANGUAGE_ID, content });
    await vscode.window.showTextDocument(puzzle, { preview: false });
    await viewer.open(puzzle.uri);
  }
}

/** The report of an earlier test may have the focus, and it counts as an editor. */
function activeSource(): vscode.TextDocument | undefined {
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(tab instanceof vscode.TabInputText) || tab.uri.scheme !== "file") return undefined;
  return vscode.workspace.textDocuments.find(
    (document) => document.uri.toString() === tab.uri.toString() && !mayHoldPuzzle(document),
  );
}

function runWithProgress(
  context: vscode.ExtensionContext,
  binary: string,
  source: string,
): Thenable<TestOutcome | undefined> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: t("Testing {0}", path.basename(source)),
    cancellable: true,
  };
  return vscode.window.withProgress(options, (_progress, token) => {
    const cancellation = new AbortController();
    const cancel = () => {
      cancellation.abort();
    };
    token.onCancellationRequested(cancel);
    // Closing the window ends the test too.
    context.subscriptions.push({ dispose: cancel });
    return runTest(binary, source, messageLanguage(), cancellation.signal);
  });
}
