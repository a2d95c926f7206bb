// What a number means and what becomes of it: under the pointer, on a tap, or by a key.

import { Prec } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";

import { create } from "./dom.ts";
import type { Session } from "./session.ts";

export function showHovers(session: Session): void {
  const explain = async (_: EditorView, at: number): Promise<Tooltip | null> => {
    const hover = await session.ask({ type: "hover", at });
    if (!hover) return null;
    const blocks = hover.blocks.map(({ tag, text }) => create(tag, "", text));
    const dom = create("div", "hover", ...blocks);
    dom.role = "status";
    return { pos: hover.from, end: hover.to, create: () => ({ dom }) };
  };

  const openAt = (view: EditorView, at: number) => {
    // The side matters only at the edge of an error.
    const side = at === view.state.doc.lineAt(at).to ? -1 : 1;
    activateHover(view, at, side, { until: ({ docChanged }) => docChanged });
    return true;
  };
  const close = (view: EditorView) => {
    const isOpen = hasHoverTooltips(view.state);
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  };

  const keys = keymap.of([
    { key: "Mod-i", run: (view) => openAt(view, view.state.selection.main.head) },
    { key: "Escape", run: close },
  ]);
  const taps = EditorView.domEventHandlers({
    click(event, view) {
      if (event.pointerType !== "touch") return;
      const at = view.posAtCoords({ x: event.clientX, y: event.clientY });
      if (at !== null) openAt(view, at);
    },
    blur(_, view) {
      close(view);
    },
  });
  session.extensions.push(hoverTooltip(explain, { hideOnChange: true }), Prec.high(keys), taps);
}
