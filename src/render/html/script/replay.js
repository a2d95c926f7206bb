// Rebuilds the board at any step from the nearest saved one, so a jump costs as little as a step.

import { CHANGE_WIDTH, NONE } from "./trace.js";
/** @import { Step, Trace } from "./trace.js" */

const KEYFRAME_GAP = 32;

/**
 * @typedef {object} Frame The board after a step.
 * @property {number} now The number of the last numbered step.
 * @property {Int16Array} cells By piece. One that has left keeps its last cell.
 * @property {Int16Array} origins By piece: its cell before its last move.
 * @property {Int8Array} facings By piece.
 * @property {Uint8Array} onBoard By piece.
 * @property {Int16Array} leftAt By piece: the place of the step in which it left, or NONE.
 * @property {number[]} ranOut The cells whose scent is shown though it has just run out.
 * @property {Int16Array} scentOwners By cell.
 * @property {Int32Array} scentEnds By cell: the step number at which the scent is gone.
 */

export class Replay {
  /** @type {Frame[]} */
  #keyframes = [];

  /**
   * @param {Trace} trace
   * @param {Step[]} steps
   */
  constructor(trace, steps) {
    this.scentLasts = trace.scentLasts;
    this.steps = steps;
    const frame = {
      now: 0,
      cells: Int16Array.from(trace.pieces, (piece) => piece.cell),
      origins: Int16Array.from(trace.pieces, (piece) => piece.cell),
      facings: Int8Array.from(trace.pieces, (piece) => piece.facing),
      onBoard: Uint8Array.from(trace.pieces, (piece) => Number(piece.onBoard)),
      leftAt: Int16Array.from(trace.pieces, () => NONE),
      ranOut: [],
      scentOwners: new Int16Array(trace.size ** 2),
      scentEnds: new Int32Array(trace.size ** 2),
    };
    for (const index of steps.keys()) {
      this.#apply(index, frame);
      if (index % KEYFRAME_GAP === 0) this.#keyframes.push(structuredClone(frame));
    }
  }

  /** @param {number} index */
  after(index) {
    const key = Math.floor(index / KEYFRAME_GAP);
    const frame = structuredClone(this.#keyframes[key]);
    for (let step = key * KEYFRAME_GAP + 1; step <= index; step++) this.#apply(step, frame);
    return frame;
  }

  /**
   * @param {number} index
   * @param {Frame} frame
   */
  #apply(index, frame) {
    const { changes, number, marks } = this.steps[index];
    for (let at = 0; at < changes.length; at += CHANGE_WIDTH) {
      const piece = changes[at];
      const stays = changes[at + 1] !== NONE;
      frame.onBoard[piece] = Number(stays);
      if (!stays) {
        frame.leftAt[piece] = index;
        continue;
      }
      frame.origins[piece] = frame.cells[piece];
      frame.cells[piece] = changes[at + 1];
      frame.facings[piece] = changes[at + 2];
    }
    frame.now = number ?? frame.now;
    frame.ranOut = marks.filter(([, mark]) => mark === "scent-ran-out").map(([cell]) => cell);
    const lasts = this.scentLasts;
    if (lasts === null) return;
    frame.cells.forEach((cell, piece) => {
      if (!frame.onBoard[piece]) return;
      frame.scentOwners[cell] = piece;
      frame.scentEnds[cell] = frame.now + lasts;
    });
  }
}

/**
 * The piece that stands in a cell, or NONE.
 * @param {Frame} frame
 * @param {number} cell
 */
export function pieceAt(frame, cell) {
  return frame.cells.findIndex((at, piece) => at === cell && frame.onBoard[piece] === 1);
}

/**
 * @param {Frame} frame
 * @param {number} cell
 */
export function scentAt(frame, cell) {
  const timeLeft = frame.scentEnds[cell] - frame.now;
  const isShown = timeLeft > 0 || frame.ranOut.includes(cell);
  return isShown ? { owner: frame.scentOwners[cell], timeLeft } : null;
}
