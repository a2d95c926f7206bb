// Builds sharkls.vsix with the server inside. SHARKLS_BINARY names a server that is already built.

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import path from "node:path";

const here = import.meta.dirname;
const repository = path.join(here, "..", "..");
const binaryName = process.platform === "win32" ? "sharkls.exe" : "sharkls";

function buildServer() {
  execFileSync("cargo", ["build", "--release", "--locked"], { cwd: repository, stdio: "inherit" });
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], {
    cwd: repository,
  });
  return path.join(JSON.parse(metadata).target_directory, "release", binaryName);
}

const server = process.env.SHARKLS_BINARY ?? buildServer();
rmSync(path.join(here, "server"), { recursive: true, force: true });
cpSync(server, path.join(here, "server", binaryName), { dereference: true });
cpSync(path.join(repository, "LICENSE"), path.join(here, "LICENSE"));

await build({
  absWorkingDir: here,
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  external: ["vscode"],
  platform: "node",
  target: "node20",
});

await createVSIX({
  cwd: here,
  packagePath: path.join(here, "sharkls.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
