// The game as payload.rs packs it. A cell is its place in reading order, a facing counts
// counter-clockwise from up, and NONE stands for an absent number.

export const NONE = -1;

/** A change is this many numbers: piece, cell (NONE if it leaves), facing and reason. */
export const CHANGE_WIDTH = 4;

/**
 * @typedef {object} Piece
 * @property {"shark" | "fish"} kind
 * @property {number | null} number
 * @property {string} name
 * @property {number} cell
 * @property {number} facing
 * @property {boolean} onBoard
 *
 * @typedef {"meal" | "collision" | "passed-over"} Mark
 *
 * @typedef {object} Step
 * @property {number | null} number
 * @property {string} text
 * @property {string[]} notes
 * @property {boolean} isEvent
 * @property {number[]} changes
 * @property {number[]} path
 * @property {[cell: number, mark: Mark][]} marks
 * @property {[cell: number, total: number, taken: boolean][]} choices
 *
 * @typedef {Mark | "path" | "choice" | "scent" | "water" | "movesTo" | "scentOf"} Label
 *
 * @typedef {object} Trace
 * @property {number} size
 * @property {number} origin
 * @property {number | null} scentLasts
 * @property {string[]} arrows
 * @property {Record<Label, string>} labels
 * @property {Piece[]} pieces
 * @property {string[]} reasons
 * @property {Step[]} steps
 */

/**
 * @param {string} packed Deflated JSON in base64.
 * @returns {Promise<Trace>}
 */
export function unpackTrace(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

/**
 * @param {Trace} trace
 * @param {number} cell
 */
export function cellName({ size, origin }, cell) {
  return `(${Math.floor(cell / size) + origin},${(cell % size) + origin})`;
}

/**
 * The moves of a step that have a reason, in the order in which they are made.
 * @param {Trace} trace
 * @param {number} index
 */
export function explainedMoves(trace, index) {
  const { changes } = trace.steps[index];
  const moves = [];
  for (let at = 0; at < changes.length; at += CHANGE_WIDTH) {
    const [piece, to, , reason] = changes.slice(at, at + CHANGE_WIDTH);
    if (reason !== NONE) moves.push({ piece, to, reason: trace.reasons[reason] });
  }
  return moves;
}
