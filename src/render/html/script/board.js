// Draws the player's step on the board.

import { byId, freshPen } from "./dom.js";
import { Painter } from "./painter.js";
import { onThemeChange, readPalette } from "./palette.js";
import { scentAt } from "./replay.js";
import { NONE } from "./trace.js";
import { AXIS, Zoom } from "./zoom.js";
/** @import { Point } from "./painter.js" */
/** @import { Player } from "./player.js" */
/** @import { Frame } from "./replay.js" */

const GLIDE_MILLISECONDS = 320;
const SHORTEST_GLIDE = 50;

export class Board {
  canvas = byId("board", HTMLCanvasElement);
  #palette = readPalette();
  #zoom;
  #shown = NONE;
  #request = 0;
  /** @type {{ from: Frame, start: number, duration: number } | null} */
  #glide = null;

  /** @param {Player} player */
  constructor(player) {
    this.trace = player.trace;
    this.player = player;
    this.frame = player.frame;
    const fish = this.trace.pieces.filter((piece) => piece.kind === "fish");
    this.highestFish = Math.max(2, ...fish.map((piece) => piece.number ?? 0));

    const showAction = () => this.#showAction();
    this.#zoom = new Zoom(this.trace.size, () => this.#draw(), showAction);
    onThemeChange(() => {
      this.#palette = readPalette();
      this.#drawSoon();
    });
    player.watch(() => {
      if (player.frame !== this.frame || this.#shown === NONE) this.#moveTo(player.frame);
      this.#drawSoon();
      showAction();
    });
  }

  get #side() {
    return this.#zoom.side;
  }

  /**
   * The cell under the pointer, or NONE.
   * @param {MouseEvent} event
   */
  cellAt({ offsetX, offsetY }) {
    const { size } = this.trace;
    const [row, column] = [offsetY, offsetX].map((at) => Math.floor((at - AXIS) / this.#side));
    return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : NONE;
  }

  /** @param {Frame} frame */
  #moveTo(frame) {
    const { index, playing, stepMilliseconds } = this.player;
    const duration = Math.min(GLIDE_MILLISECONDS, playing ? stepMilliseconds * 0.7 : Infinity);
    const calm = duration < SHORTEST_GLIDE || matchMedia("(prefers-reduced-motion)").matches;
    const glides = index === this.#shown + 1 && index > 0 && !calm;
    this.#glide = glides ? { from: this.frame, start: performance.now(), duration } : null;
    this.frame = frame;
    this.#shown = index;
  }

  #showAction() {
    const { followed, step } = this.player;
    const cell = followed === NONE ? step.focus : this.frame.cells[followed];
    if (cell !== null) this.#zoom.reveal(this.#centre(cell));
  }

  #drawSoon() {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    if (this.#side === 0) return;
    const pen = freshPen(this.canvas, this.#zoom.extent);
    const painter = new Painter(pen, this.#palette, this.#side);
    const { step } = this.player;
    const elapsed = this.#glide
      ? (performance.now() - this.#glide.start) / this.#glide.duration
      : 1;
    if (elapsed >= 1) this.#glide = null;
    else this.#drawSoon();

    const scents = this.#drawWater(painter);
    painter.scentLabels(scents.filter((scent) => !scent.isCovered));
    if (step.path.length > 1) painter.path(step.path.map((cell) => this.#centre(cell)));
    this.#drawPieces(painter, (1 - Math.cos(Math.PI * Math.min(elapsed, 1))) / 2);
    painter.timesUnderSharks(scents.filter((scent) => scent.isCovered));
    for (const [cell, mark] of step.marks) painter.mark(this.#centre(cell), mark);
    for (const { cell, total, taken } of step.choices) {
      painter.choice(this.#centre(cell), `${total}`, taken);
    }
    this.#drawAxes(painter);
  }

  /**
   * They stay in view when the board is scrolled.
   * @param {Painter} painter
   */
  #drawAxes(painter) {
    const { corner, extent } = this.#zoom;
    painter.pen.fillStyle = this.#palette.page;
    if (corner.y > 0) painter.pen.fillRect(0, corner.y, extent, AXIS);
    if (corner.x > 0) painter.pen.fillRect(corner.x, 0, AXIS, extent);
    const size = Math.min(11, this.#side * 0.5);
    for (let line = 0; line < this.trace.size; line++) {
      const [along, across] = [this.#centre(line).x, AXIS / 2 - 1];
      const label = `${line + this.trace.origin}`;
      const write = (/** @type {Point} */ at) => painter.text(label, at, size, this.#palette.muted);
      if (along > corner.x + AXIS) write({ x: along, y: corner.y + across });
      if (along > corner.y + AXIS) write({ x: corner.x + across, y: along });
    }
  }

  /**
   * Gives the scents, for their numbers to be written.
   * @param {Painter} painter
   */
  #drawWater(painter) {
    const { cells, onBoard } = this.frame;
    const occupied = new Set(cells.filter((_, piece) => onBoard[piece]));
    const scents = [];
    for (let cell = 0; cell < this.trace.size ** 2; cell++) {
      const [at, scent] = [this.#centre(cell), scentAt(this.frame, cell)];
      if (!scent) {
        painter.tile(at, this.#palette.water);
        continue;
      }
      const owner = this.trace.pieces[scent.owner];
      painter.tile(at, scent.timeLeft > 0 ? this.#palette.scent(owner) : this.#palette.water);
      scents.push({ at, owner, timeLeft: scent.timeLeft, isCovered: occupied.has(cell) });
    }
    return scents;
  }

  /**
   * @param {Painter} painter
   * @param {number} progress From 0 at the step before to 1 at this one.
   */
  #drawPieces(painter, progress) {
    const { frame, trace } = this;
    const before = this.#glide?.from ?? frame;
    // Backwards, so that the first pieces, which stay when pieces meet, end up on top.
    for (let index = trace.pieces.length - 1; index >= 0; index--) {
      const [was, is] = [before.onBoard[index], frame.onBoard[index]];
      if (!was && !is) continue;
      const piece = trace.pieces[index];
      const at = this.#between(before.cells[index], frame.cells[index], progress);
      const facing = frame.facings[index];
      painter.pen.globalAlpha = was + (is - was) * progress ** 2;
      if (piece.kind === "shark") painter.shark(at, piece, facing, this.player.step.sharkSize);
      else
        painter.fish(at, piece.number, facing, ((piece.number ?? 1) - 1) / (this.highestFish - 1));
      painter.pen.globalAlpha = 1;
    }
    const { followed } = this.player;
    if (frame.onBoard[followed] || frame.leftAt[followed] === this.#shown) {
      const at = this.#between(before.cells[followed], frame.cells[followed], progress);
      painter.mark(at, "followed");
    }
  }

  /**
   * A point on the way between two cells: along the step's path if that joins them.
   * @param {number} from
   * @param {number} to
   * @param {number} progress
   */
  #between(from, to, progress) {
    const { path } = this.player.step;
    const route = path[0] === from && path.at(-1) === to ? path : [from, to];
    const distance = progress * (route.length - 1);
    const [a, b] = [Math.floor, Math.ceil].map((round) => this.#centre(route[round(distance)]));
    const part = distance % 1;
    return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  #centre(cell) {
    const { size } = this.trace;
    const middle = (/** @type {number} */ line) => AXIS + (line + 0.5) * this.#side;
    return { x: middle(cell % size), y: middle(Math.floor(cell / size)) };
  }
}
