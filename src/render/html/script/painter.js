// Draws the things that a board can hold.

import { SHAPES } from "./shapes.js";
import { NONE } from "./trace.js";
/** @import { Mark, Piece } from "./trace.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {{ x: number, y: number }} Point The centre of a cell. */

const LEFT = 2;
const SMALL_CELL = 56;
/** Below this, a shark leaves no room for the time of its scent. */
const TINY_CELL = 28;
/** In pixels. On a smaller badge, the cross would be a dot. */
const SMALLEST_BADGE = 9;

export class Painter {
  #font = "";

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Palette} palette
   * @param {number} side A cell's side in pixels.
   */
  constructor(pen, palette, side) {
    this.pen = pen;
    this.palette = palette;
    this.side = side;
    this.isSmall = side < SMALL_CELL;
    pen.textAlign = "center";
    pen.lineCap = pen.lineJoin = "round";
  }

  /**
   * @param {Point} at
   * @param {string} colour
   */
  tile({ x, y }, colour) {
    const { pen, side } = this;
    const inner = side - (this.isSmall ? 1 : 3);
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x - inner / 2, y - inner / 2, inner, inner, side * 0.1);
    pen.fill();
    if (!this.palette.outline) return;
    pen.strokeStyle = this.palette.outline;
    pen.lineWidth = 0.5;
    pen.stroke();
  }

  /**
   * Writes the owner above the time left, so that colour is never the only sign of whose it is.
   * All owners go first, because changing the font is slow.
   * @param {{ at: Point, owner: Piece, timeLeft: number }[]} scents
   */
  scentLabels(scents) {
    const { side, palette } = this;
    const size = Math.min(side * 0.36, 8 + side * 0.09);
    for (const { at, owner } of scents) {
      const above = { x: at.x, y: at.y - size * 0.58 };
      this.text(`${owner.number ?? ""}`, above, size, palette.shark(owner), 600);
    }
    for (const { at, timeLeft } of scents) {
      const [time, below] = [`${timeLeft}`, { x: at.x, y: at.y + size * 0.58 }];
      if (!this.isSmall) {
        const hourglass = { x: at.x - size * (time.length * 0.32 + 0.15), y: below.y };
        this.#fill(SHAPES.hourglass, hourglass, palette.muted, 0, (size * 0.8) / side);
        below.x += size * 0.35;
      }
      this.text(time, below, size, palette.muted);
    }
  }

  /**
   * The time left of the scents that sharks stand on, each in a corner of its cell.
   * @param {{ at: Point, timeLeft: number }[]} scents
   */
  timesUnderSharks(scents) {
    const { pen, side, palette } = this;
    if (side < TINY_CELL) return;
    const size = Math.min(side * 0.26, 7 + side * 0.06);
    for (const { at, timeLeft } of scents) {
      const width = size * (`${timeLeft}`.length * 0.6 + 0.4);
      const centre = { x: at.x + (side - width) / 2 - 2, y: at.y + (side - size) / 2 - 2 };
      pen.fillStyle = palette.page;
      pen.fillRect(centre.x - width / 2, centre.y - size / 2, width, size);
      this.text(`${timeLeft}`, centre, size, palette.muted);
    }
  }

  /**
   * @param {Point} at
   * @param {Piece} piece
   * @param {number} facing
   * @param {number | null} sharkSize
   */
  shark(at, piece, facing, sharkSize) {
    const { palette, isSmall } = this;
    const body = facing === NONE ? SHAPES.disc : isSmall ? SHAPES.smallShark : SHAPES.shark;
    this.#fill(body, at, palette.shark(piece), Math.max(facing, 0));
    if (body === SHAPES.shark) this.#fill(SHAPES.sharkEyes, at, palette.onShark, facing);
    const number = piece.number ?? sharkSize;
    if (number === null) return;
    const hasFin = body === SHAPES.disc && !isSmall;
    const sizeByDigits = isSmall ? [0.48, 0.43, 0.35] : [0.25, 0.22, 0.16];
    const size = this.side * sizeByDigits[`${number}`.length - 1];
    const shifted = (/** @type {number} */ part) => ({ x: at.x, y: at.y + part * this.side });
    if (hasFin) this.#fill(SHAPES.fin, shifted(-0.15), palette.onShark, 0, 0.65);
    this.text(`${number}`, shifted(hasFin ? 0.17 : 0), size, palette.onShark, 600);
  }

  /**
   * @param {Point} at
   * @param {number | null} number
   * @param {number} facing
   * @param {number} weight From 0 for the lowest number to 1 for the highest.
   */
  fish(at, number, facing, weight) {
    const { palette, side } = this;
    const scale = facing === NONE ? (this.isSmall ? 1.12 : 0.92) + weight * 0.16 : 1;
    this.#fill(SHAPES.fish, at, palette.fish(weight), facing === NONE ? LEFT : facing, scale);
    if (facing !== NONE) this.#fill(SHAPES.heading, at, palette.ink, facing);
    const size = side * (this.isSmall && facing === NONE ? 0.42 : 0.22);
    this.text(`${number ?? ""}`, at, size, palette.onFish, 600);
  }

  /**
   * Each mark has a shape of its own.
   * @param {Point} at
   * @param {Mark | "followed"} mark
   */
  mark(at, mark) {
    const { palette } = this;
    if (mark === "meal") this.#stroke(SHAPES.ring, at, palette.meal);
    else if (mark === "collision") this.#stroke(SHAPES.burst, at, palette.collision);
    else if (mark === "scent-ran-out") this.#stroke(SHAPES.ring, at, palette.accent, [0, 14]);
    else if (mark === "differs") this.#wrongCell(at);
    else if (mark === "followed") this.#stroke(SHAPES.frame, at, palette.ink);
    else this.#stroke(SHAPES.frame, at, palette.muted, this.isSmall ? [10, 16] : [6, 8]);
  }

  /**
   * A thick frame, with a cross in the corner that no number uses.
   * @param {Point} at
   */
  #wrongCell(at) {
    const { pen, palette, side } = this;
    const width = Math.max(2, side * 0.03);
    const inner = side - width - 1;
    pen.strokeStyle = palette.wrong;
    pen.lineWidth = width;
    pen.strokeRect(at.x - inner / 2, at.y - inner / 2, inner, inner);
    const badge = Math.max(SMALLEST_BADGE, side * 0.24);
    const corner = { x: at.x - side / 2 + badge * 0.4, y: at.y - side / 2 + badge * 0.4 };
    this.#fill(SHAPES.badge, corner, palette.wrong, 0, badge / side);
    this.#fill(SHAPES.cross, corner, palette.page, 0, badge / side);
  }

  /**
   * A line from a dot at the start.
   * @param {Point[]} points
   */
  path(points) {
    const { pen } = this;
    const width = Math.max(2, this.side * 0.03);
    pen.strokeStyle = pen.fillStyle = this.palette.accent;
    pen.lineWidth = width;
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.stroke();
    pen.beginPath();
    pen.arc(points[0].x, points[0].y, width * 1.8, 0, 2 * Math.PI);
    pen.fill();
  }

  /**
   * A choice's total, in the corner of its cell.
   * @param {Point} at
   * @param {string} total
   * @param {boolean} taken
   */
  choice(at, total, taken) {
    const { pen, palette, side } = this;
    const label = taken ? `✓ ${total}` : total;
    const size = Math.max(10, side * 0.125);
    const [width, height] = [size * (label.length * 0.58 + 1), size * 1.6];
    const centre = { x: at.x + (side - width) / 2, y: at.y - (side - height) / 2 };
    pen.fillStyle = taken ? palette.meal : palette.muted;
    pen.beginPath();
    pen.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, height / 2);
    pen.fill();
    this.text(label, centre, size, palette.page, 600);
  }

  /**
   * @param {string} text
   * @param {Point} at
   * @param {number} size
   * @param {string} colour
   */
  text(text, { x, y }, size, colour, weight = 400) {
    const font = `${weight} ${size.toFixed(1)}px ${this.palette.font}`;
    if (font !== this.#font) this.pen.font = this.#font = font;
    this.pen.fillStyle = colour;
    // Digits are about 0.72 em high; the "middle" baseline sets them too high.
    this.pen.fillText(text, x, y + size * 0.36);
  }

  /**
   * @param {Path2D} outline
   * @param {Point} at
   * @param {string} colour
   */
  #fill(outline, at, colour, facing = 0, scale = 1) {
    this.#enterCell(at, facing, scale);
    this.pen.fillStyle = colour;
    this.pen.fill(outline);
    this.pen.restore();
  }

  /**
   * @param {Path2D} outline
   * @param {Point} at
   * @param {string} colour
   * @param {number[]} dashes
   */
  #stroke(outline, at, colour, dashes = []) {
    this.#enterCell(at, 0, 1);
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = Math.max(2, 180 / this.side);
    this.pen.setLineDash(dashes);
    this.pen.stroke(outline);
    this.pen.restore();
  }

  /**
   * @param {Point} at
   * @param {number} facing
   * @param {number} scale
   */
  #enterCell({ x, y }, facing, scale) {
    const unit = (this.side / 100) * scale;
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate((-facing * Math.PI) / 4);
    this.pen.scale(unit, unit);
  }
}
