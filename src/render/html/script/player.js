// What is being shown: the line, its step, the followed piece and whether the game is playing.

import { Replay } from "./replay.js";
import { NONE } from "./trace.js";
/** @import { Choice, Line, Trace } from "./trace.js" */

const STEP_MILLISECONDS = 800;

export class Player {
  index = 0;
  followed = NONE;
  speed = 1;
  playing = false;
  /** While this is set, a playing game waits. */
  isHeld = false;
  #timer = 0;
  #replay;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.line = trace.lines[trace.openingLine];
    this.#replay = new Replay(trace, this.line.steps);
    this.frame = this.#replay.after(0);
  }

  get step() {
    return this.line.steps[this.index];
  }

  get last() {
    return this.line.steps.length - 1;
  }

  get events() {
    return this.line.steps.flatMap((step, index) => (step.isEvent ? [index] : []));
  }

  get stepMilliseconds() {
    return STEP_MILLISECONDS / this.speed;
  }

  get nextEvent() {
    return this.events.find((event) => event > this.index) ?? this.last;
  }

  get previousEvent() {
    return this.events.findLast((event) => event < this.index) ?? 0;
  }

  /**
   * Calls the listener now, and after every change.
   * @param {() => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /**
   * Calls the listener now, and whenever another line is shown.
   * @param {() => void} listener
   */
  watchLine(listener) {
    /** @type {Line | undefined} */
    let known;
    this.watch(() => {
      if (known !== this.line) listener();
      known = this.line;
    });
  }

  /**
   * @param {number} index
   * @param {Line} line
   */
  goTo(index, line = this.line) {
    if (line !== this.line) this.#replay = new Replay(this.trace, line.steps);
    this.line = line;
    this.#show(index, false);
  }

  /**
   * Shows the jump of one of this step's choices.
   * @param {Choice} choice
   */
  choose(choice) {
    const line = choice.taken ? this.line : this.trace.lines[choice.line];
    this.goTo(this.step.isEvent ? this.index : this.index + 1, line);
  }

  /** Goes back no further than to where this line leaves the best. */
  returnToBestLine() {
    const [best] = this.trace.lines;
    const fork = best.steps.findIndex((step, index) => step !== this.line.steps[index]);
    this.goTo(Math.min(this.index, fork), best);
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
    this.frame = this.#replay.after(this.index);
    this.playing = playing && this.index < this.last;
    if (this.playing) this.#advanceSoon();
    this.#notify();
  }

  #advanceSoon() {
    const advance = () => (this.isHeld ? this.#advanceSoon() : this.#show(this.index + 1, true));
    this.#timer = window.setTimeout(advance, this.stepMilliseconds);
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
