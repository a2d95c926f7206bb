import * as path from "node:path";
import * as vscode from "vscode";

import { findBinary } from "../binary";
import { t } from "../messages";
import { messageLanguage } from "../settings";
import { type Found, runTest, type TestOutcome, type TestRequest } from "./testRun";

/** Runs one test at a time, with its progress in a notification and its report in the panel. */
export class Report implements vscode.Disposable {
  private readonly channel = vscode.window.createOutputChannel(t("sharkls Test Report"));
  private latest: { cancellation: AbortController; end: Promise<unknown> } | undefined;
  private text = "";
  // The panel follows the end of its text, but a report starts with what matters most.
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(() => {
      this.scrollToTop();
    }),
    vscode.window.onDidChangeVisibleTextEditors(() => {
      this.scrollToTop();
    }),
  );
  private isAtTop = true;

  constructor(private readonly extensionPath: string) {}

  /** Cancels the test before it. A test that is cancelled has no outcome. */
  test(request: TestRequest, onFound?: (found: Found) => void): Promise<TestOutcome | undefined> {
    const [previous, cancellation] = [this.latest, new AbortController()];
    previous?.cancellation.abort();
    const run = () => this.run(request, cancellation, onFound);
    const end = Promise.allSettled([previous?.end]).then(run);
    this.latest = { cancellation, end };
    return end;
  }

  /** Says why nothing was run, in place of the last report, which could be taken for the result. */
  async refuse(reason: string): Promise<void> {
    this.latest?.cancellation.abort();
    await Promise.allSettled([this.latest?.end]);
    this.write(`${t("Nothing was run.")} ${reason}\n`);
  }

  /** Closing the window ends the test too. */
  dispose(): void {
    this.latest?.cancellation.abort();
    this.listeners.dispose();
    this.channel.dispose();
  }

  private async run(
    request: TestRequest,
    cancellation: AbortController,
    onFound?: (found: Found) => void,
  ): Promise<TestOutcome | undefined> {
    const name = path.basename(request.source);
    const title = t("Testing {0}", name);
    this.write(`${title}…\n`);
    const binary = await findBinary(this.extensionPath);
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    let finding = "";
    const showFound = (found: Found) => {
      if (cancellation.signal.aborted) return;
      finding = `${found.text}\n`;
      this.write(`${title}…\n${finding}`);
      this.channel.show(true);
      onFound?.(found);
    };
    const outcome =
      binary &&
      (await vscode.window.withProgress(options, (progress, token) => {
        token.onCancellationRequested(() => {
          cancellation.abort();
        });
        return runTest(binary, messageLanguage(), request, cancellation.signal, {
          onProgress: (message) => {
            progress.report({ message });
          },
          onFound: showFound,
        });
      }));
    if (!outcome || cancellation.signal.aborted) {
      this.write(`${t("The test of {0} was cancelled.", name)}\n${finding}`);
      return undefined;
    }
    this.write(outcome.report);
    this.channel.show(true);
    return outcome;
  }

  private write(text: string): void {
    [this.text, this.isAtTop] = [text, false];
    this.channel.replace(text);
  }

  private scrollToTop(): void {
    if (this.isAtTop) return;
    const editor = vscode.window.visibleTextEditors.find(
      ({ document }) =>
        document.uri.scheme === "output" && document.getText().replaceAll("\r", "") === this.text,
    );
    if (!editor) return;
    this.isAtTop = true;
    editor.selection = new vscode.Selection(0, 0, 0, 0);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.AtTop);
  }
}
