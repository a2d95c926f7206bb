// How large a cell is drawn, and which part of a board that outgrows its stage is in view.

import { byId } from "./dom.js";
/** @import { Point } from "./painter.js" */

/** The room for row and column numbers. */
export const AXIS = 18;
const MARGIN = 2;
const SMALLEST_CELL = 4;
const LARGEST_CELL = 136;
const LARGEST_NARROW_CELL = 84;
/** At this size everything is legible, and a phone can still hold the canvas of any board. */
const LARGEST_ZOOMED_CELL = 60;
const ZOOM_FACTOR = 2;

export class Zoom {
  /** A cell's side in pixels. 0 until the page is laid out. */
  side = 0;
  #level = 0;
  #stage = byId("stage", HTMLElement);
  #zoomIn = byId("zoom-in", HTMLElement);
  #zoomOut = byId("zoom-out", HTMLElement);

  /**
   * @param {number} size The number of rows.
   * @param {() => void} redraw Must resize the canvas at once.
   * @param {() => void} showAction Brings what matters into view.
   */
  constructor(size, redraw, showAction) {
    this.size = size;
    this.redraw = redraw;
    this.showAction = showAction;
    const limit = size * LARGEST_NARROW_CELL + AXIS + MARGIN;
    this.#stage.parentElement?.style.setProperty("--board-limit", `${limit}px`);
    new ResizeObserver(() => this.#fit()).observe(this.#stage, { box: "border-box" });
    this.#stage.addEventListener("scroll", redraw);
    this.#zoomIn.addEventListener("click", () => this.#change(this.#zoomIn, 1));
    this.#zoomOut.addEventListener("click", () => this.#change(this.#zoomOut, -1));
  }

  /** The side of the whole canvas. */
  get extent() {
    return this.side * this.size + AXIS + MARGIN;
  }

  /** @returns {Point} The top left of what is in view. */
  get corner() {
    return { x: this.#stage.scrollLeft, y: this.#stage.scrollTop };
  }

  /**
   * Scrolls to a cell, unless all of it is in view.
   * @param {Point} centre
   */
  reveal({ x, y }) {
    if (this.#level === 0) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#stage;
    const [left, top] = [x - scrollLeft, y - scrollTop];
    const nearestEdge = Math.min(left - AXIS, top - AXIS, clientWidth - left, clientHeight - top);
    if (nearestEdge >= this.side / 2) return;
    this.#stage.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
  }

  /**
   * Zooms about the middle of the view.
   * @param {HTMLElement} button
   * @param {number} levels
   */
  #change(button, levels) {
    if (button.ariaDisabled === "true") return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#stage;
    const before = this.extent;
    this.#level += levels;
    this.#fit();
    const middle = (/** @type {number} */ start, /** @type {number} */ room) =>
      ((start + Math.min(room, before) / 2) * this.extent) / before - room / 2;
    this.#stage.scrollTo(middle(scrollLeft, clientWidth), middle(scrollTop, clientHeight));
    this.showAction();
  }

  #fit() {
    const room = Math.min(this.#stage.offsetWidth, this.#stage.offsetHeight) - AXIS - MARGIN;
    const fitting = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(room / this.size)));
    const isLegible = fitting >= LARGEST_ZOOMED_CELL;
    if (isLegible) this.#level = 0;
    const zoomed = Math.min(fitting * ZOOM_FACTOR ** this.#level, LARGEST_ZOOMED_CELL);
    this.side = Math.max(fitting, zoomed);
    this.#zoomIn.hidden = this.#zoomOut.hidden = isLegible;
    this.#zoomIn.ariaDisabled = `${this.side >= LARGEST_ZOOMED_CELL}`;
    this.#zoomOut.ariaDisabled = `${this.#level === 0}`;
    this.redraw();
  }
}
