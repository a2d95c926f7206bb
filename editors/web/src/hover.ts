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
  const explain = async (at: number): Promise<Tooltip | null> => {
    const hover = await session.ask({ type: "hover", at });
    if (!hover) return null;
    const blocks = hover.blocks.map(({ tag, text }) => create(tag, "", text));
    const dom = create("div", "hover", ...blocks);
    dom.role = "status";
    return { pos: hover.from, end: hover.to, create: () => ({ dom }) };
  };

  // CodeMirror drops a hover that is not ready when the editor is redrawn, and tries again under
  // the pointer. So a key or a tap gets its answer first, and hands it over here.
  let ready: { tooltip: Tooltip | null } | undefined;
  const source = (_: EditorView, at: number) => (ready ? ready.tooltip : explain(at));

  const openAt = async (view: EditorView, at: number) => {
    const text = view.state.doc;
    const tooltip = await explain(at);
    if (view.state.doc !== text) return;
    // The side matters only at the edge of an error.
    const side = at === text.lineAt(at).to ? -1 : 1;
    ready = { tooltip };
    activateHover(view, at, side, { until: ({ docChanged }) => docChanged });
    ready = undefined;
  };
  const openAtCursor = (view: EditorView) => {
    void openAt(view, view.state.selection.main.head);
    return true;
  };
  const close = (view: EditorView) => {
    const isOpen = hasHoverTooltips(view.state);
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  };

  const keys = keymap.of([
    { key: "Mod-i", run: openAtCursor },
    { key: "Escape", run: close },
  ]);
  const taps = EditorView.domEventHandlers({
    click(event, view) {
      if (event.pointerType !== "touch") return;
      const at = view.posAtCoords({ x: event.clientX, y: event.clientY });
      if (at !== null) void openAt(view, at);
    },
    blur(_, view) {
      close(view);
    },
  });
  session.extensions.push(hoverTooltip(source, { hideOnChange: true }), Prec.high(keys), taps);
}
