import * as vscode from "vscode";

import { askAboutCase } from "./askAboutCase";
import { TRACE_PAGE } from "./protocol";
import type { Server } from "./server";

const REFRESH_DELAY_MS = 250;

interface ShownCase {
  panel: vscode.WebviewPanel;
  uri: vscode.Uri;
  case: number;
}

/** One panel that shows the server's page for a case, and follows edits to its file. */
export class Viewer implements vscode.Disposable {
  private shown: ShownCase | undefined;
  private refreshTimer: NodeJS.Timeout | undefined;
  private readonly editListener = vscode.workspace.onDidChangeTextDocument(({ document }) => {
    if (document.uri.toString() === this.shown?.uri.toString()) this.refreshSoon();
  });

  constructor(private readonly server: Server) {}

  /** A code lens gives the URI as text, and the title bar's button as an object. */
  async open(target?: string | vscode.Uri, caseNumber?: number): Promise<void> {
    const uri = typeof target === "string" ? vscode.Uri.parse(target) : target;
    const page = await askAboutCase(this.server, TRACE_PAGE, uri, caseNumber);
    if (!page) return;

    // A page remembers its step for as long as its panel lives, so each case gets a new one.
    const previous = this.shown?.panel;
    const panel = vscode.window.createWebviewPanel(
      "sharkls.viewer",
      page.title,
      { viewColumn: previous?.viewColumn ?? vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, localResourceRoots: [] },
    );
    panel.webview.html = page.html;
    panel.onDidDispose(() => {
      if (this.shown?.panel === panel) this.shown = undefined;
    });
    this.shown = { panel, uri: page.uri, case: page.case };
    previous?.dispose();
  }

  refreshSoon(): void {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = setTimeout(() => void this.refresh(), REFRESH_DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.refreshTimer);
    this.editListener.dispose();
    this.shown?.panel.dispose();
  }

  private async refresh(): Promise<void> {
    const { shown, refreshTimer } = this;
    if (!shown) return;
    const page = await this.server.ask(TRACE_PAGE, shown.uri, shown.case);
    const isStale = this.shown !== shown || this.refreshTimer !== refreshTimer;
    if (!page || isStale) return;
    if (page.problem === null) {
      shown.panel.title = page.title;
      shown.panel.webview.html = page.html;
    } else {
      shown.panel.webview.html = problemPage(page.problem);
    }
  }
}

function problemPage(problem: string): string {
  const text = problem.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">
<p id="problem" role="status">${text}</p>`;
}
