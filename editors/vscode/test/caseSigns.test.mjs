import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { mayHaveCase } from "../src/caseSigns.ts";
import { frame, unframe } from "./support/frames.mjs";
import { randomSource } from "./support/randomSources.mjs";

function read(...patterns) {
  const cwd = path.join(import.meta.dirname, "../../..");
  const names = globSync(patterns, { cwd }).filter((name) => !name.endsWith(".tsv"));
  assert.ok(names.length > 5);
  return names.map((name) => [name, readFileSync(path.join(cwd, name), "utf8")]);
}

test("every file with a case shows signs of it", () => {
  for (const [name, text] of read("tests/cases/embedded/*", "examples/*.shark")) {
    assert.ok(mayHaveCase(text), name);
  }
});

// A Rust test checks that the server finds a case in just those that are marked so.
test("awkward texts show signs of a case if they have one", () => {
  const file = path.join(import.meta.dirname, "../../fixtures/case-signs.json");
  const examples = JSON.parse(readFileSync(file, "utf8"));
  const wrong = examples.filter(({ text, hasCase }) => mayHaveCase(text) !== hasCase);
  assert.ok(examples.length > 0);
  assert.deepEqual(wrong, []);
});

test("solutions with no case show none", () => {
  for (const [name, text] of read("tests/solutions/*")) assert.ok(!mayHaveCase(text), name);
});

/** Opens each source in the real server, and keeps those in which it finds a case. */
function withCases(sources) {
  const capabilities = { experimental: { sharkls: { embedded: true } } };
  const opened = sources.map(({ extension, text }, index) => {
    const textDocument = { uri: `file:///${index}.${extension}`, languageId: "", version: 0, text };
    return { method: "textDocument/didOpen", params: { textDocument } };
  });
  const messages = [
    { id: 1, method: "initialize", params: { capabilities } },
    ...opened,
    { id: 2, method: "shutdown" },
  ];
  const input = frame(messages);
  const server = spawnSync(process.env.SHARKLS_BINARY, ["lsp"], { input, maxBuffer: Infinity });
  const found = unframe(server.stdout).filter(({ method }) => method === "sharkls/embedded");
  return found.map(({ params }) => sources[Number(/\d+/.exec(params.uri))].text);
}

function missedInNeovim(texts) {
  const search = path.join(import.meta.dirname, "../../nvim/lua/sharkls/case_signs.lua");
  const folder = mkdtempSync(path.join(tmpdir(), "sharkls-signs-"));
  const file = path.join(folder, "texts.json");
  writeFileSync(file, JSON.stringify(texts));
  const script = path.join(folder, "search.lua");
  const lua = `
    local may_have_case = dofile(arg[1]).may_have_case
    local missed = vim.iter(vim.json.decode(io.open(arg[2]):read("*a"))):filter(function(text)
      return not may_have_case(text)
    end)
    io.write(vim.json.encode(missed:totable()))`;
  writeFileSync(script, lua);
  const { stdout, stderr } = spawnSync("nvim", ["--clean", "-l", script, search, file]);
  rmSync(folder, { recursive: true });
  assert.equal(`${stderr}`, "");
  return JSON.parse(stdout);
}

test("neither client says no where the server finds a case", () => {
  const count = 3000;
  const texts = withCases(Array.from({ length: count }, randomSource));
  assert.ok(texts.length > count / 2, `only ${texts.length} have a case`);
  assert.deepEqual(
    texts.filter((text) => !mayHaveCase(text)),
    [],
  );
  assert.deepEqual(missedInNeovim([...texts, "no case"]), ["no case"]);
});
