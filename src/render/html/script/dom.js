// Access to the page. Text goes in as text nodes only, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function create(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function createButton(onClick, ...children) {
  const button = create("button", ...children);
  button.addEventListener("click", onClick);
  return button;
}

/**
 * Sizes and clears a square canvas, and returns a pen that draws sharply in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} side
 */
export function freshPen(canvas, side) {
  const pixels = Math.round(side * devicePixelRatio);
  if (canvas.width !== pixels || canvas.style.width !== `${side}px`) {
    canvas.width = canvas.height = pixels;
    canvas.style.width = canvas.style.height = `${side}px`;
  }
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the canvas cannot be drawn on");
  pen.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
  pen.clearRect(0, 0, side, side);
  return pen;
}
