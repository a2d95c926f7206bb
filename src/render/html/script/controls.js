// The buttons, the slider and the keys.

import { byId } from "./dom.js";
import { NONE } from "./trace.js";
/** @import { Player } from "./player.js" */
/** @import { Trace } from "./trace.js" */

/** More would run together into a bar. */
const MOST_TICKS = 80;

/**
 * @param {Trace} trace
 * @param {Player} player
 */
export function connectControls(trace, player) {
  const targets = {
    "previous-event": () => player.previousEvent,
    previous: () => Math.max(player.index - 1, 0),
    next: () => Math.min(player.index + 1, player.last),
    "next-event": () => player.nextEvent,
  };
  for (const [id, target] of Object.entries(targets)) {
    const button = byId(id, HTMLElement);
    button.addEventListener("click", () => player.goTo(target()));
    // A button that is really disabled would lose the focus at either end.
    player.watch(() => (button.ariaDisabled = `${target() === player.index}`));
  }

  const play = byId("play", HTMLElement);
  play.addEventListener("click", () => player.togglePlaying());
  player.watch(() => (play.ariaPressed = `${player.playing}`));
  const speed = byId("speed", HTMLSelectElement);
  player.speed = Number(speed.value);
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));

  connectSlider(trace, player);
  document.addEventListener("keydown", (event) => handleKey(event, player));
  byId("controls", HTMLFieldSetElement).disabled = false;
}

/**
 * @param {Trace} trace
 * @param {Player} player
 */
function connectSlider(trace, player) {
  const slider = byId("slider", HTMLInputElement);
  const position = byId("position", HTMLElement);
  const ticks = player.events.map((index) => `M${index / player.last} 0v1`);
  if (ticks.length <= MOST_TICKS) byId("ticks", SVGElement).setAttribute("d", ticks.join(""));
  slider.max = `${player.last}`;
  position.style.minWidth = `${2 * slider.max.length + 2}ch`;
  slider.addEventListener("input", () => player.goTo(slider.valueAsNumber));
  player.watch(() => {
    slider.valueAsNumber = player.index;
    slider.style.setProperty("--played", `${player.index / player.last}`);
    slider.ariaValueText = trace.steps[player.index].text;
    position.textContent = `${player.index} / ${player.last}`;
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Player} player
 */
function handleKey(event, player) {
  const { key, shiftKey, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return;
  if (key === "ArrowRight") player.goTo(shiftKey ? player.nextEvent : player.index + 1);
  else if (key === "ArrowLeft") player.goTo(shiftKey ? player.previousEvent : player.index - 1);
  else if (key === "Home") player.goTo(0);
  else if (key === "End") player.goTo(player.last);
  else if (key === "Escape") player.toggleFollowing(NONE);
  else if (key === " " && !(target instanceof HTMLButtonElement)) player.togglePlaying();
  else return;
  event.preventDefault();
}
