// Source files and notes with a case in them, whole or broken, in many forms. They are the same in
// every run.

import { readFileSync } from "node:fs";

const MODULUS = 2 ** 31 - 1;
let state = 1;
/** The generator of Park and Miller. */
const below = (limit) => (state = (state * 48271) % MODULUS) % limit;
const pick = (choices) => choices[below(choices.length)];
const times = (count, make) => Array.from({ length: count }, make);

const rowsOf = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}.shark`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split(" "));

function babyRows() {
  const size = pick([2, 2, 3, 3, 3, 4, 6]);
  const rows = times(size, () => times(size, () => `${below(7)}`));
  rows[below(size)][below(size)] = "9";
  return below(4) === 0 ? rows : [[`${size}`], ...rows];
}

function withTypo(rows) {
  const row = pick(rows);
  row.splice(below(row.length), 1, ...pick([["O"], ["7"], ["10"], ["-1"], ["x"], [], ["0", "0"]]));
  return rows;
}

const fullWidth = (number) => number.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
const SPELLINGS = [
  ...times(6, () => (number) => number),
  fullWidth,
  (it) => `0${it}`,
  (it) => `+${it}`,
];
const SPACES = [" ", " ", " ", "  ", "\t", "\u00a0", "\u3000", ",", ", ", ";", " | ", "]["];
const NOTES = ["", "", "", "", "\n", "a note between two rows, ".repeat(4) + "\n", "다음 줄\n"];
const NEIGHBOURS = [
  "",
  "print(solve(10, 20))",
  "dx = [-1, 0, 1, 0]",
  "f(-1, 70, 80)",
  "x = 9",
  "// 상어",
];

const lines = (rows, space) => rows.map((row) => row.join(space));
const prose = (rows, before = "") => {
  const note = pick(NOTES);
  const between = note && before + note;
  return lines(rows, pick(SPACES))
    .map((line) => `${before}${line}\n`)
    .join(between);
};
const escaped = (rows) => lines(rows, pick([" ", " ", "\\t", "\\x20", "\\u00a0", ","]));
const quoted = (texts, quote = '"') => texts.map((text) => quote + text + quote);
const lists = (rows, open, close, comma = pick([",", ", ", " ,", ", /* a cell */ "])) =>
  lines(rows, comma)
    .map((row) => open + row + close)
    .join(pick([", ", ",\n", ", // a row\n"]));
const pairs = (rows) =>
  rows.flatMap((row) => times(row.length / 2, (_, at) => row.slice(2 * at, 2 * at + 2)));

const FORMS = [
  ["cpp", (rows) => `/*\n${prose(rows)}*/`],
  ["cpp", (rows) => `auto text = R"in(${prose(rows)})in";`],
  ["cpp", (rows) => `#if 0\n${prose(rows)}#endif`],
  ["cpp", (rows) => `int sea[][9] = {${lists(rows, "{", "}")}};`],
  ["cpp", (rows) => `int all[] = {${lists(rows, "", "")}};`],
  ["cs", (rows) => `var text = @"${prose(rows)}";`],
  ["rs", (rows) => `let text: &'static str = r#"${prose(rows)}"#;`],
  ["java", (rows) => prose(rows, "    // ")],
  ["java", (rows) => `/**\n${prose(rows, " * ")} */`],
  [
    "java",
    (rows) =>
      escaped(rows)
        .map((row) => `${" ".repeat(70)}input.append("${row}\\n");`)
        .join("\n"),
  ],
  [
    "java",
    (rows) =>
      `String text = ${lines(
        rows.map((row) => quoted(row)),
        ' + " " + ',
      ).join(' + "\\n" + ')};`,
  ],
  ["java", (rows) => `int[][] sea = {${lists(rows, "new int[]{", "}")}};`],
  ["kt", (rows) => `val fish = listOf(${lists(pairs(rows), "listOf(", ")")})`],
  ["js", (rows) => `const rows = [${quoted(escaped(rows), pick(["'", '"', "`"])).join(",\n")}];`],
  [
    "js",
    (rows) =>
      `const cells = [${lists(
        rows.map((row) => quoted(row, "'")),
        "[",
        "]",
      )}];`,
  ],
  ["py", (rows) => `text = "${escaped(rows).join(pick(["\\n", "\\r\\n", " "]))}"`],
  ["py", (rows) => `"""\n${prose(rows)}"""`],
  ["py", (rows) => `check([${lists(rows, "(", ")", ", ")}], -1)`],
  ["py", (rows) => `# [${pick(["baby", " teen ", "19237", "전투 로봇"])}]\n${prose(rows, "# ")}`],
  ["md", (rows) => `## Input\n\n\`\`\`\n${prose(rows)}\`\`\``],
  ["md", (rows) => `| input |\n|---|\n| ${lines(rows, " ").join("<br>")} |`],
  [
    "md",
    (rows) =>
      `<pre>${lines(
        rows.map((row) => row.map((it) => `<b>${it}</b>`)),
        " ",
      ).join("\n")}</pre>`,
  ],
  ["json", (rows) => JSON.stringify({ input: prose(rows) })],
  ["json", (rows) => JSON.stringify({ board: rows.map((row) => row.map(Number)) }, null, below(2))],
  [
    "ipynb",
    (rows) => JSON.stringify({ cell_type: "code", source: [`s = "${escaped(rows).join("\\n")}"`] }),
  ],
];

export function randomSource() {
  const whole = pick([babyRows, babyRows, () => rowsOf("teen"), () => rowsOf("adult")])();
  const spell = pick(SPELLINGS);
  const rows = (below(3) === 0 ? withTypo(whole) : whole).map((row) => row.map(spell));
  const [extension, write] = pick(FORMS);
  const text = [pick(NEIGHBOURS), write(rows), pick(NEIGHBOURS)].join("\n");
  return { extension, text: text.replaceAll("\n", pick(["\n", "\r\n"])) };
}
