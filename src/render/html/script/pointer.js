// Says what the cell under the pointer or finger holds. A click takes a choice or follows a piece.

import { byId } from "./dom.js";
import { pieceAt, scentAt } from "./replay.js";
import { NONE, cellName, explainedChanges } from "./trace.js";
/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

const TIP_GAP = 14;

/** @param {Board} board */
export function connectPointer(board) {
  const { canvas, player } = board;
  const tip = byId("tip", HTMLElement);
  let cell = NONE;
  const refresh = () => {
    tip.hidden = cell === NONE;
    if (cell !== NONE) tip.textContent = describeCell(player, cell);
    canvas.style.cursor = pieceAt(player.frame, cell) === NONE ? "" : "pointer";
  };
  const read = (/** @type {MouseEvent} */ event) => {
    cell = board.cellAt(event);
    refresh();
    placeTip(tip, event);
  };
  const forget = () => {
    cell = NONE;
    refresh();
  };
  player.watch(refresh);
  // A finger leaves as soon as it has tapped, so its tip stays until the next touch.
  canvas.addEventListener("pointermove", (event) => event.pointerType !== "touch" && read(event));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && forget());
  window.addEventListener("pointerdown", forget);
  canvas.addEventListener("click", (event) => {
    const clicked = board.cellAt(event);
    const piece = pieceAt(player.frame, clicked);
    const choice = player.step.choices.find((choice) => choice.cell === clicked);
    if (choice && !(choice.taken && player.step.isEvent)) player.choose(choice);
    // A tap on water only reads it.
    else if (piece !== NONE) player.toggleFollowing(piece);
    read(event);
  });
}

/**
 * Below the pointer, or above it where the window ends.
 * @param {HTMLElement} tip
 * @param {MouseEvent} event
 */
function placeTip(tip, { clientX, clientY }) {
  const { clientWidth, clientHeight } = document.documentElement;
  const rightmost = clientWidth - tip.offsetWidth - TIP_GAP;
  const fitsBelow = clientY + TIP_GAP + tip.offsetHeight <= clientHeight;
  tip.style.left = `${Math.max(0, Math.min(clientX + TIP_GAP, rightmost))}px`;
  tip.style.top = `${fitsBelow ? clientY + TIP_GAP : clientY - TIP_GAP - tip.offsetHeight}px`;
}

/**
 * @param {Player} player
 * @param {number} cell
 */
function describeCell({ trace, frame, step }, cell) {
  const { labels } = trace;
  const [piece, scent] = [pieceAt(frame, cell), scentAt(frame, cell)];
  const lines = [];
  if (piece !== NONE) {
    const { name, kind } = trace.pieces[piece];
    const hasSize = kind === "shark" && step.sharkSize !== null;
    const size = hasSize ? labels.size.replace("$size", `${step.sharkSize}`) : "";
    lines.push(`${name} ${trace.arrows[frame.facings[piece]] ?? size}`);
    const move = explainedChanges(trace, step).find((change) => change.piece === piece);
    if (move) lines.push(move.reason);
  }
  if (scent) {
    const owner = trace.pieces[scent.owner].name;
    lines.push(labels.scentOf.replace("$owner", owner).replace("$time", `${scent.timeLeft}`));
    if (scent.timeLeft === 0) lines.push(labels["scent-ran-out"]);
  }
  if (lines.length === 0) lines.push(labels.water);
  const isWrong = step.marks.some(([at, mark]) => at === cell && mark === "differs");
  if (isWrong) lines.push(`✕ ${labels.differs}`);
  return `${cellName(trace, cell)} ${lines.join("\n")}`;
}
