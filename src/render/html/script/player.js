// What is being shown: the step, the followed piece and whether the game is playing.

import { NONE } from "./trace.js";
/** @import { Trace } from "./trace.js" */

const STEP_MILLISECONDS = 800;

export class Player {
  index = 0;
  followed = NONE;
  speed = 1;
  playing = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Trace} trace */
  constructor(trace) {
    this.last = trace.steps.length - 1;
    this.events = trace.steps.flatMap((step, index) => (step.isEvent ? [index] : []));
  }

  get stepMilliseconds() {
    return STEP_MILLISECONDS / this.speed;
  }

  get nextEvent() {
    return this.events.find((event) => event > this.index) ?? this.last;
  }

  get previousEvent() {
    return this.events.filter((event) => event < this.index).pop() ?? 0;
  }

  /**
   * Calls the listener now, and after every change.
   * @param {() => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {number} index */
  goTo(index) {
    this.#show(index, false);
  }

  togglePlaying() {
    const restarts = !this.playing && this.index === this.last;
    if (this.playing) this.goTo(this.index);
    else this.#show(restarts ? 0 : this.index + 1, true);
  }

  /** @param {number} piece */
  toggleFollowing(piece) {
    this.followed = piece === this.followed ? NONE : piece;
    this.#notify();
  }

  /**
   * @param {number} index
   * @param {boolean} playing
   */
  #show(index, playing) {
    clearTimeout(this.#timer);
    this.index = Math.max(0, Math.min(index, this.last));
    this.playing = playing && this.index < this.last;
    if (this.playing) {
      const advance = () => this.#show(this.index + 1, true);
      this.#timer = window.setTimeout(advance, this.stepMilliseconds);
    }
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
