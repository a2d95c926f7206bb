// Says what the cell under the pointer holds, and follows the piece that is clicked.

import { byId } from "./dom.js";
import { pieceAt, scentAt } from "./replay.js";
import { NONE, cellName, explainedMoves } from "./trace.js";
/** @import { Board } from "./board.js" */

const TIP_GAP = 14;

/** @param {Board} board */
export function connectPointer(board) {
  const { canvas, player } = board;
  const tip = byId("tip", HTMLElement);
  let cell = NONE;
  const refresh = () => {
    tip.hidden = cell === NONE;
    if (cell !== NONE) tip.textContent = describeCell(board, cell);
    canvas.style.cursor = pieceAt(board.frame, cell) === NONE ? "" : "pointer";
  };
  player.watch(refresh);
  canvas.addEventListener("pointermove", (event) => {
    cell = board.cellAt(event);
    refresh();
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - TIP_GAP;
    tip.style.left = `${Math.max(0, Math.min(event.clientX + TIP_GAP, rightmost))}px`;
    tip.style.top = `${event.clientY + TIP_GAP}px`;
  });
  canvas.addEventListener("pointerleave", () => {
    cell = NONE;
    refresh();
  });
  canvas.addEventListener("click", (event) => {
    player.toggleFollowing(pieceAt(board.frame, board.cellAt(event)));
  });
}

/**
 * @param {Board} board
 * @param {number} cell
 */
function describeCell({ trace, frame, player }, cell) {
  const [piece, scent] = [pieceAt(frame, cell), scentAt(frame, cell)];
  let content = trace.labels.water;
  if (piece !== NONE) {
    const move = explainedMoves(trace, player.index).find((move) => move.piece === piece);
    content = `${trace.pieces[piece].name} ${trace.arrows[frame.facings[piece]] ?? ""}`;
    if (move) content += `\n${move.reason}`;
  } else if (scent) {
    const owner = trace.pieces[scent.owner].name;
    content = trace.labels.scentOf.replace("$owner", owner).replace("$time", `${scent.timeLeft}`);
  }
  return `${cellName(trace, cell)} ${content}`;
}
