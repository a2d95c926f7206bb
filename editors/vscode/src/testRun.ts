import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import * as path from "node:path";

export interface TestOutcome {
  /** The verdict, or why the test could not be run. */
  report: string;
  /** The text of a puzzle file that the solution gets wrong. */
  counterexample?: string;
}

/** Runs `sharkls test`, without a shell. A cancelled run has no outcome. */
export async function runTest(
  binary: string,
  source: string,
  language: string,
  signal: AbortSignal,
): Promise<TestOutcome | undefined> {
  const folder = await mkdtemp(path.join(tmpdir(), "sharkls-vscode-"));
  const saved = path.join(folder, "counterexample.shark");
  const args = ["--lang", language, "test", source, "--save", saved];
  try {
    const report = await new Promise<string>((resolve) => {
      execFile(binary, args, { cwd: path.dirname(source), signal }, (error, stdout, stderr) => {
        resolve(stdout + stderr || (error?.message ?? ""));
      });
    });
    if (signal.aborted) return undefined;
    if (!existsSync(saved)) return { report };
    // The report says where the case was saved, but that file is about to go.
    const lines = report.split("\n").filter((line) => !line.includes(saved));
    return { report: lines.join("\n"), counterexample: await readFile(saved, "utf8") };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
