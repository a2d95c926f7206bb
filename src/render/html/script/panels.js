// The words beside the board: the step, the reasons behind it, and the list of events.

import { byId, create } from "./dom.js";
import { NONE, cellName, explainedMoves } from "./trace.js";
/** @import { Player } from "./player.js" */
/** @import { Trace } from "./trace.js" */

/** A step may have hundreds of rows. While steps fly by, only a screenful is built. */
const FIRST_ROWS = 16;
const SETTLE_MILLISECONDS = 150;

/**
 * @param {Trace} trace
 * @param {Player} player
 */
export function showDetails(trace, player) {
  const text = byId("step-text", HTMLElement);
  const details = byId("details", HTMLElement);
  const pinned = byId("followed", HTMLElement);
  const notes = byId("notes", HTMLElement);
  const moves = byId("moves", HTMLElement);
  const keys = byId("keys", HTMLElement);

  /** @param {ReturnType<typeof explainedMoves>[number]} move */
  const moveRow = ({ piece, to, reason }) => {
    const name = create("b", trace.pieces[piece].name);
    const goal = trace.labels.movesTo.replace("$cell", cellName(trace, to));
    // An arrow stays on the line of the word that it belongs to.
    const why = create("small", reason.replace(/([←-↙]) (?=\p{L})/gu, "$1\u00a0"));
    const button = create("button", name, ` ${goal}`, why);
    button.ariaPressed = `${piece === player.followed}`;
    button.addEventListener("click", () => {
      player.toggleFollowing(piece);
      // The rows were rebuilt, which dropped the focus.
      (pinned.querySelector("button") ?? details).focus();
    });
    return create("li", button);
  };
  const noteRow = (/** @type {string} */ note) => create("li", note);

  let timer = 0;
  let [shown, followed] = [NONE, NONE];
  player.watch(() => {
    // Announcing every step of a running game would drown a screen reader.
    text.ariaLive = player.playing ? "off" : "polite";
    if (player.index === shown && player.followed === followed) return;
    if (player.followed !== followed) details.scrollTop = 0;
    [shown, followed] = [player.index, player.followed];

    const step = trace.steps[shown];
    const explained = explainedMoves(trace, shown);
    const others = explained.filter((move) => move.piece !== followed);
    text.textContent = step.text;
    keys.hidden = shown > 0;
    pinned.replaceChildren(...explained.filter((move) => move.piece === followed).map(moveRow));
    notes.replaceChildren(...step.notes.slice(0, FIRST_ROWS).map(noteRow));
    moves.replaceChildren(...others.slice(0, FIRST_ROWS).map(moveRow));
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      notes.append(...step.notes.slice(FIRST_ROWS).map(noteRow));
      moves.append(...others.slice(FIRST_ROWS).map(moveRow));
    }, SETTLE_MILLISECONDS);
  });
}

/**
 * @param {Trace} trace
 * @param {Player} player
 */
export function showEvents(trace, player) {
  const list = byId("events", HTMLElement);
  // The end is listed too, so that the list is never empty and says how the game came out.
  const listed = [...new Set([...player.events, player.last])];
  const buttons = listed.map((index) => {
    const button = create("button", trace.steps[index].text);
    button.addEventListener("click", () => player.goTo(index));
    return button;
  });
  list.replaceChildren(...buttons.map((button) => create("li", button)));

  /** @type {HTMLElement | undefined} */
  let current;
  const reveal = () => {
    const row = current ?? buttons[0];
    const [top, room] = [row.offsetTop, list.clientHeight - row.offsetHeight];
    if (top < list.scrollTop || top > list.scrollTop + room) list.scrollTop = top - room / 3;
  };
  new ResizeObserver(reveal).observe(list);
  player.watch(() => {
    const latest = buttons[listed.filter((index) => index <= player.index).length - 1];
    current?.removeAttribute("aria-current");
    if (listed.includes(player.index)) latest.ariaCurrent = "true";
    if (latest === current) return;
    current = latest;
    reveal();
  });
}

/** A narrow page has room for one of the two lists. */
export function connectSwitch() {
  const names = ["details", "events"];
  const buttons = names.map((name) => byId(`show-${name}`, HTMLElement));
  buttons.forEach((button, index) => {
    button.addEventListener("click", () => {
      byId("panels", HTMLElement).dataset.shown = names[index];
      for (const other of buttons) other.ariaPressed = `${other === button}`;
    });
  });
}
