// The plain editor, before it knows of any puzzle. Tab leaves it, as it does any field.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
} from "@codemirror/view";

import { create } from "./dom.ts";
import { label } from "./labels.ts";

export function plainEditing(): Extension {
  const invitation = () => {
    const element = create("span", "", label("placeholder"));
    element.dataset.label = "placeholder";
    return element;
  };
  return [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    placeholder(invitation),
    // There a hover may reach over the edge of the editor.
    tooltips({ parent: document.body }),
    EditorView.contentAttributes.of({ "aria-labelledby": "editor-name" }),
  ];
}
