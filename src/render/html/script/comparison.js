// What the boards that the user's program printed came to: the sentence, the marks on the first
// wrong board, and the way back to it.

import { byId } from "./dom.js";
import { NONE } from "./trace.js";
/** @import { Player } from "./player.js" */
/** @import { Line, Trace, WrongBoard } from "./trace.js" */

/**
 * Opens on the wrong board, if there is one.
 * @param {Player} player
 */
export function showComparison(player) {
  const { comparison } = player.trace;
  if (!comparison) return;
  const { text, wrongBoard } = comparison;
  byId("comparison", HTMLElement).hidden = false;
  byId("comparison-text", HTMLElement).textContent = text;
  byId("no-wrong-board", HTMLElement).hidden = wrongBoard !== null;
  if (!wrongBoard) return;

  const steps = markWrongCells(player.trace, wrongBoard);
  const goBack = () => {
    const line = steps.has(player.line) ? player.line : [...steps.keys()][0];
    player.goTo(steps.get(line) ?? 0, line);
  };
  const button = byId("wrong-board", HTMLElement);
  button.hidden = false;
  byId("comparison", HTMLElement).classList.add("has-wrong-board");
  button.addEventListener("click", goBack);
  goBack();
  player.watch(() => (button.ariaDisabled = `${steps.get(player.line) === player.index}`));
  player.watchLine(() => {
    const index = steps.get(player.line);
    const tick = index === undefined ? "" : `M${index / player.last} 0v1.5`;
    byId("wrong-tick", SVGElement).setAttribute("d", tick);
  });
}

/**
 * Gives the place of the wrong board in each line that passes it, the best line first.
 * @param {Trace} trace
 * @param {WrongBoard} wrongBoard
 */
function markWrongCells(trace, { step: name, line: fish, cells }) {
  /** @type {Map<Line, number>} */
  const places = new Map();
  for (const line of trace.lines) {
    if (!fish.every((eaten, meal) => line.fish[meal] === eaten)) continue;
    const index = line.steps.findIndex((step) => step.name === name);
    if (index === NONE) continue;
    places.set(line, index);
    const step = line.steps[index];
    // Lines share their first steps.
    if (step.marks.some(([, mark]) => mark === "differs")) continue;
    for (const cell of cells) step.marks.push([cell, "differs"]);
    step.focus = cells[0];
  }
  return places;
}
