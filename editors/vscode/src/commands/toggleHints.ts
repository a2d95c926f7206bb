import * as vscode from "vscode";

import { LANGUAGE_ID } from "../documents";

const KEY = "inlayHints.enabled";

/** Flips VS Code's own switch for our language, which keeps the user's choice of hint kinds. */
export async function toggleHints(): Promise<void> {
  const target = vscode.ConfigurationTarget.Global;
  await editorSettings().update(KEY, areHintsShown() ? "off" : "on", target, true);
}

export function areHintsShown(): boolean {
  return editorSettings().get(KEY, "on").startsWith("on");
}

function editorSettings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("editor", { languageId: LANGUAGE_ID });
}
