import type * as vscode from "vscode";

export const LANGUAGE_ID = "shark";

/** Leaves out copies such as the old side of a diff, which would show each problem twice. */
export const PUZZLE_SELECTOR = [
  { language: LANGUAGE_ID, scheme: "file" },
  { language: LANGUAGE_ID, scheme: "untitled" },
];

/** Whether this is a `.in` or `.txt` file that is not known to hold a puzzle. */
export function isOrdinaryFile({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId !== LANGUAGE_ID && uri.scheme === "file" && /\.(in|txt)$/i.test(uri.path);
}

export function mayHoldPuzzle(document: vscode.TextDocument): boolean {
  return document.languageId === LANGUAGE_ID || isOrdinaryFile(document);
}
