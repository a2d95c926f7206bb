import * as vscode from "vscode";

import { LANGUAGE_ID } from "../documents";

const KEY = "inlayHints.enabled";

/** Flips VS Code's own switch for this language, which keeps the user's choice of hint kinds. */
export async function toggleHints(): Promise<void> {
  const editor = vscode.workspace.getConfiguration("editor", { languageId: LANGUAGE_ID });
  const areShown = editor.get(KEY, "on").startsWith("on");
  await editor.update(KEY, areShown ? "off" : "on", vscode.ConfigurationTarget.Global, true);
}
