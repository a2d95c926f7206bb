// The hints at the ends of lines, and the colours of the numbers.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

import { create } from "./dom.ts";
import { oneAtATime, type Session } from "./session.ts";

class Hint extends WidgetType {
  constructor(readonly label: string) {
    super();
  }

  override eq(other: Hint): boolean {
    return other.label === this.label;
  }

  toDOM(): HTMLElement {
    const text = this.label.trimStart();
    const hint = create("span", "hint", text);
    // The padding that lines hints up stays outside their background.
    return create("span", "padded", " ".repeat(this.label.length - text.length), hint);
  }

  /** A click on a hint puts the cursor on its line. */
  override ignoreEvent(): boolean {
    return false;
  }
}

const replaceAll = StateEffect.define<DecorationSet>();

/** They move along with an edit until the new ones come. */
const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(replaceAll))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function showDecorations(session: Session): void {
  const { view } = session;
  const refresh = oneAtATime(async () => {
    const reply = await session.ask({ type: "decorations", ...view.viewport });
    if (!reply) return;
    const hints = reply.hints.map(({ at, label }) =>
      Decoration.widget({ widget: new Hint(label), side: 1 }).range(at),
    );
    const colours = reply.colours.map(({ from, to, role }) =>
      Decoration.mark({ class: role }).range(from, to),
    );
    view.dispatch({ effects: replaceAll.of(Decoration.set([...hints, ...colours], true)) });
  });
  session.extensions.push(decorations);
  session.watch((update) => {
    if (!update || update.docChanged || update.viewportMoved) refresh();
  });
}
