import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

const root = path.join(import.meta.dirname, "..");
const read = (name) => readFileSync(path.join(root, name), "utf8");
const keysOf = (name) => new Set(Object.keys(JSON.parse(read(name))));
const captures = (text, pattern) => new Set([...text.matchAll(pattern)].map((match) => match[1]));

test("the manifest's texts exist in English and Korean", () => {
  const used = captures(read("package.json"), /"%(.+?)%"/g);
  assert.deepEqual(keysOf("package.nls.json"), used);
  assert.deepEqual(keysOf("package.nls.ko.json"), used);
});

test("each message has a Korean text with the same arguments", () => {
  const source = globSync("src/**/*.ts", { cwd: root }).map(read).join("");
  assert.deepEqual(keysOf("src/korean.json"), captures(source, /\bt\(\s*"(.+?)"/g));
  for (const [english, korean] of Object.entries(JSON.parse(read("src/korean.json")))) {
    assert.deepEqual(captures(korean, /\{(\d)\}/g), captures(english, /\{(\d)\}/g), english);
  }
});
