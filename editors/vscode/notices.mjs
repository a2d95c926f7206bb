// The licences of the code of others that ships in the server and in the extension.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense|third-?party)/i;

/** What the extension may bundle. The crates are checked by cargo-deny. */
const ALLOWED_IN_A_BUNDLE = ["MIT", "ISC", "BlueOak-1.0.0"];

/** The output of `cargo metadata` is several megabytes. */
const MOST_CARGO_OUTPUT = 64 << 20;

/** @typedef {{ name: string, version: string, license: string }} Manifest */
/** @typedef {Manifest & { folder: string }} Package */

/** @param {string[]} args */
export function cargo(...args) {
  return execFileSync("cargo", [...args, "--locked"], {
    cwd: path.join(import.meta.dirname, "..", ".."),
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: MOST_CARGO_OUTPUT,
  });
}

/**
 * @param {string} triple
 * @param {string[]} systemNotices Files with the licences of system libraries.
 */
export function crateNotices(triple, systemNotices) {
  const tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", triple);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Manifest & { manifest_path: string, source: string | null })[] }} */
  const metadata = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", triple));
  const crates = metadata.packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path) }));
  const system = systemNotices.map((file) => section("System library", readFileSync(file, "utf8")));
  const standard = section(
    "The Rust standard library (MIT OR Apache-2.0)",
    "Copyright (c) The Rust Project Contributors. Both licences are given in full below.",
  );
  return [standard, ...sections(crates), ...system].join("\n");
}

/** @param {string[]} files Every source file of the bundle. */
export function bundleNotices(files) {
  const inPackage = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
  const folders = new Set(files.flatMap((file) => inPackage.exec(file)?.[0] ?? []));
  /** @type {Package[]} */
  const packages = [...folders].map((folder) => ({
    ...JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")),
    folder,
  }));
  const refused = packages.filter(({ license }) => !ALLOWED_IN_A_BUNDLE.includes(license));
  if (refused.length > 0) {
    throw new Error(`These licences are not allowed: ${refused.map(title).join(", ")}`);
  }
  return sections(packages).join("\n");
}

/**
 * Each text once, under all the packages that have it.
 * @param {Package[]} packages
 */
function sections(packages) {
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const one of packages) {
    for (const text of licenceTexts(one.folder)) {
      titlesByText.set(text, [...(titlesByText.get(text) ?? []), title(one)]);
    }
  }
  return [...titlesByText].map(([text, titles]) => section(titles.join("\n"), text));
}

/** @param {string} folder */
function licenceTexts(folder) {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(folder, entry.name), "utf8").trim());
  return texts.length > 0 ? texts : ["Published under the licence named, with no file of its own."];
}

/** @param {Manifest} manifest */
function title({ name, version, license }) {
  return `${name} ${version} (${license})`;
}

/**
 * @param {string} heading
 * @param {string} text
 */
function section(heading, text) {
  const rule = "=".repeat(80);
  return `${rule}\n${heading}\n${rule}\n\n${text}\n`;
}
