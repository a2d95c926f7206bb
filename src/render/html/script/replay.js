// Rebuilds the board at any step from the nearest saved one, so a jump costs as little as a step.

import { CHANGE_WIDTH, NONE } from "./trace.js";
/** @import { Step, Trace } from "./trace.js" */

const KEYFRAME_GAP = 32;

/**
 * @typedef {object} Frame The board after a step.
 * @property {number} now The number of the last numbered step.
 * @property {Int16Array} cells By piece. One that has left keeps its last cell.
 * @property {Int8Array} facings By piece.
 * @property {Uint8Array} onBoard By piece.
 * @property {Int16Array} scentOwners By cell.
 * @property {Int32Array} scentEnds By cell: the step number at which the scent is gone.
 */

export class Replay {
  /** @type {Frame[]} */
  #keyframes = [];

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    const frame = {
      now: 0,
      cells: Int16Array.from(trace.pieces, (piece) => piece.cell),
      facings: Int8Array.from(trace.pieces, (piece) => piece.facing),
      onBoard: Uint8Array.from(trace.pieces, (piece) => Number(piece.onBoard)),
      scentOwners: new Int16Array(trace.size ** 2),
      scentEnds: new Int32Array(trace.size ** 2),
    };
    trace.steps.forEach((step, index) => {
      this.#apply(step, frame);
      if (index % KEYFRAME_GAP === 0) this.#keyframes.push(structuredClone(frame));
    });
  }

  /** @param {number} index */
  after(index) {
    const key = Math.floor(index / KEYFRAME_GAP);
    const frame = structuredClone(this.#keyframes[key]);
    for (const step of this.trace.steps.slice(key * KEYFRAME_GAP + 1, index + 1)) {
      this.#apply(step, frame);
    }
    return frame;
  }

  /**
   * @param {Step} step
   * @param {Frame} frame
   */
  #apply({ changes, number }, frame) {
    for (let at = 0; at < changes.length; at += CHANGE_WIDTH) {
      const piece = changes[at];
      const stays = changes[at + 1] !== NONE;
      frame.onBoard[piece] = Number(stays);
      if (!stays) continue;
      frame.cells[piece] = changes[at + 1];
      frame.facings[piece] = changes[at + 2];
    }
    frame.now = number ?? frame.now;
    const lasts = this.trace.scentLasts;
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
  return timeLeft > 0 ? { owner: frame.scentOwners[cell], timeLeft } : null;
}
