// A quick look for what any case needs, so that other files never start the server.
// It may say yes too often, as the server decides, but never no to a case. The Neovim plugin has
// the same search.

// prettier-ignore
const PUZZLE_NAMES = [
  "baby", "16236", "전투 로봇", "전투로봇", "fighting-robot",
  "teen", "19236", "술래잡기 체스", "술래잡기체스", "odd-chess2",
  "adult", "19237", "승자독식 모노폴리", "승자독식모노폴리", "odd-monopoly",
];
const HEADER = new RegExp(`\\[\\s*(${PUZZLE_NAMES.join("|")})\\s*\\]`, "i");

/** Any character beyond ASCII but a Korean syllable, or a character's escape. */
const ODD_CHARACTER = /[^\t-\r -~가-힣]|\\+[xu][\da-fA-F]{2,4}/g;
const BLANK_ESCAPE = /\\+[nrts\r\n]/g;
/** A table of steps, such as `{0, 1, 0, -1}`, which nearly every solution has. */
const OFFSETS = /[[({][\d, ]*-\d[-\d, ]*[\])}]/g;
/** Code never has two numbers with only a space between them. A judge's input always has. */
const SPACED_NUMBER = /\d[ \t]+\+?(?=\d)/g;
/** A number at the end of a string or a tag, or before the next one of a list or a table. */
const LISTED_NUMBER = /\d(?: *["'`]| *<\/| *,\s*(?=[+\d/#])| *[;|()[\]{}][;|()[\]{} ]*\+?(?=\d))/g;
const BABY_SHARK = /(?<![1-9])9(?!\d)/;
/** Two for each row of a 3×3 board. A smaller one counts only with spaces. */
const FEWEST_LISTED_WITH_A_SHARK = 6;
/** One for each fish of teen. */
const FEWEST_WITHOUT_A_SHARK = 16;

export function mayHaveCase(source: string): boolean {
  // An odd character may be a digit or a space, so it stands for both.
  const text = source
    .replaceAll(ODD_CHARACTER, " 9 ")
    .replaceAll(BLANK_ESCAPE, " ")
    .replaceAll(OFFSETS, "");
  const spaced = text.match(SPACED_NUMBER)?.length ?? 0;
  const listed = text.match(LISTED_NUMBER)?.length ?? 0;
  const mayBeBaby = BABY_SHARK.test(text) && (spaced > 0 || listed >= FEWEST_LISTED_WITH_A_SHARK);
  return mayBeBaby || spaced + listed >= FEWEST_WITHOUT_A_SHARK || HEADER.test(source);
}
