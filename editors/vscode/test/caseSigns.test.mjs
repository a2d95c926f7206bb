import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { mayHaveCase } from "../src/caseSigns.ts";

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
  assert.ok(mayHaveCase("/*\n3\n9 O 2\n3 0 0\n1 0 1\n*/"));
});

test("solutions with no case show none", () => {
  for (const [name, text] of read("tests/solutions/*")) assert.ok(!mayHaveCase(text), name);
});
