// A Korean file from Windows is often in CP949, which VS Code opens as UTF-8 and destroys on saving.

import { isUtf8 } from "node:buffer";
import * as vscode from "vscode";

import { documentAt } from "../documents";
import { t } from "../messages";

const WARNING_CODE = "wrong-encoding";
/** VS Code reads this as CP949. */
const KOREAN = "euckr";

const warned = new WeakSet<vscode.TextDocument>();

/** A squiggle is easy to miss, and one save loses the words. */
export async function offerToReopen(
  uri: vscode.Uri,
  diagnostics: vscode.Diagnostic[],
): Promise<void> {
  const document = documentAt(uri);
  const isMisread = diagnostics.some(({ code }) => code === WARNING_CODE);
  if (!isMisread || !document || warned.has(document)) return;
  warned.add(document);
  if (!(await isStoredInAnotherEncoding(uri))) return;
  const message = t(
    "{0} is not UTF-8, and saving it now would destroy its Korean.",
    vscode.workspace.asRelativePath(uri),
  );
  if (await vscode.window.showWarningMessage(message, t("Reopen as Korean (CP949)")))
    await reopen(uri);
}

export async function reopen(target: string | vscode.Uri): Promise<void> {
  const document = documentAt(target);
  if (!document) return;
  await vscode.window.showTextDocument(document);
  // Only VS Code 1.100 and later can be told the encoding, and only for a file with no changes.
  if ("encoding" in document && !document.isDirty) {
    const open = vscode.workspace.openTextDocument as (
      uri: vscode.Uri,
      options: object,
    ) => Thenable<unknown>;
    await open(document.uri, { encoding: KOREAN });
  } else {
    await vscode.commands.executeCommand("workbench.action.editor.changeEncoding");
  }
}

/** Otherwise the damage is in the file already, and reopening cannot mend it. */
async function isStoredInAnotherEncoding(uri: vscode.Uri): Promise<boolean> {
  return uri.scheme === "file" && !isUtf8(await vscode.workspace.fs.readFile(uri));
}
