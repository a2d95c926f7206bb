// Checks the crate and the extension against the rules of crates.io and of the Marketplace.
// Each would otherwise refuse them only after the tag is pushed.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

import { cargo } from "./notices.mjs";

/** The part of each registry's list that could fit this project. */
const CRATE_CATEGORIES = [
  "algorithms",
  "command-line-utilities",
  "development-tools",
  "simulation",
];
const EXTENSION_CATEGORIES = [
  "Education",
  "Formatters",
  "Linters",
  "Programming Languages",
  "Testing",
];
/** Where a PNG file has its width. */
const WIDTH_OFFSET = 16;

/** @param {string} name */
const read = (name) => readFileSync(path.join(import.meta.dirname, name));

const extension = JSON.parse(`${read("package.json")}`);
const [crate] = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")).packages;
/** @type {string[]} */
const keywords = crate.keywords;
const packed = cargo("package", "--list", "--allow-dirty", "--quiet").split(/\r?\n/);
const tracked = execFileSync("git", ["ls-files", "src"], {
  cwd: path.dirname(crate.manifest_path),
});

/** @type {(list: string[], allowed: string[]) => boolean} */
const areAmong = (list, allowed) => list.every((item) => allowed.includes(item));
/** @type {(pattern: RegExp, text: unknown) => boolean} */
const fits = (pattern, text) => typeof text === "string" && pattern.test(text);

const RULES = {
  "the crate's name is ASCII, starts with a letter and has at most 64 characters": fits(
    /^[a-z][\w-]{0,63}$/i,
    crate.name,
  ),
  "the crate has a description, a licence and a README":
    crate.description && crate.license && packed.includes(crate.readme),
  "the crate has at most five keywords, and five categories":
    keywords.length <= 5 && crate.categories.length <= 5,
  "each keyword is one ASCII word of at most 20 characters": keywords.every((word) =>
    fits(/^[a-z\d][\w+-]{0,19}$/i, word),
  ),
  "the crate's categories exist": areAmong(crate.categories, CRATE_CATEGORIES),
  "the crate has all of its source": areAmong(`${tracked}`.trim().split("\n"), packed),
  "the extension's name and publisher are plain": [extension.name, extension.publisher].every(
    (name) => fits(/^[a-z\d][a-z\d-]*$/i, name),
  ),
  "the extension's version is three numbers": fits(/^\d+\.\d+\.\d+$/, extension.version),
  "the extension's categories exist": areAmong(extension.categories, EXTENSION_CATEGORIES),
  "the extension has at most 30 keywords": (extension.keywords ?? []).length <= 30,
  "its icon is a PNG of at least 128 pixels":
    extension.icon.endsWith(".png") && read(extension.icon).readUInt32BE(WIDTH_OFFSET) >= 128,
  "its README has no SVG picture, and no relative link": !/\]\((?!https:)|\.svg\)/.test(
    `${read("README.md")}`,
  ),
  "both have the same version": crate.version === extension.version,
  "both have the same address, or none":
    (crate.repository ?? undefined) === extension.repository?.url,
};

const broken = Object.entries(RULES).filter(([, isKept]) => !isKept);
for (const [rule] of broken) console.error(`This does not hold: ${rule}`);
process.exitCode = broken.length > 0 ? 1 : 0;
