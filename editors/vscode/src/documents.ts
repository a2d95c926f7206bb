import * as path from "node:path";
import * as vscode from "vscode";

export const LANGUAGE_ID = "shark";

/** Leaves out copies such as the old side of a diff, which would show each problem twice. */
export const PUZZLE_SELECTOR = [
  { language: LANGUAGE_ID, scheme: "file" },
  { language: LANGUAGE_ID, scheme: "untitled" },
];

const CELL_SCHEME = "vscode-notebook-cell";
export const SOURCE_FILE_SELECTOR = [
  { scheme: "file" },
  { scheme: "untitled" },
  { scheme: CELL_SCHEME },
];

/** The extensions that the server reads as source code or notes. */
// prettier-ignore
const SOURCE_EXTENSIONS = [
  "c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp",
  "java", "kt", "kts", "cs", "scala", "swift", "dart", "rs",
  "js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "go",
  "py", "pyw", "py3", "rb", "json", "jsonc", "jsonl", "prob", "ipynb", "md", "mdx", "markdown",
];

/** Whether this is a `.in` or `.txt` file that is not known to hold a puzzle. */
export function isPlainTextFile(document: vscode.TextDocument): boolean {
  return document.languageId !== LANGUAGE_ID && hasPlainTextName(document);
}

export function hasPlainTextName({ uri }: vscode.TextDocument): boolean {
  return uri.scheme === "file" && /\.(in|txt)$/i.test(uri.path);
}

export function isSourceOrNote({ languageId, uri }: vscode.TextDocument): boolean {
  const isFile = uri.scheme === "file" && SOURCE_EXTENSIONS.includes(extensionOf(uri.path));
  return languageId !== LANGUAGE_ID && (isFile || uri.scheme === CELL_SCHEME);
}

/** In lower case, and without the dot. */
export function extensionOf(file: string): string {
  return path.extname(file).slice(1).toLowerCase();
}

export function mayHoldPuzzle(document: vscode.TextDocument): boolean {
  return document.languageId === LANGUAGE_ID || isPlainTextFile(document);
}

/** The server may percent-encode a URI differently, so it is parsed first. */
export function documentAt(uri: string | vscode.Uri): vscode.TextDocument | undefined {
  const wanted = (typeof uri === "string" ? vscode.Uri.parse(uri) : uri).toString();
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === wanted);
}
