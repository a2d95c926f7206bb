// Keeps the text over a reload, and keeps each text that another replaces, for the way back.

import { byId, onClick } from "./dom.ts";
import { isTheExamples, label } from "./labels.ts";
import { closeNotice, notify } from "./notice.ts";
import type { Session } from "./session.ts";
import { load, loadShared, save, saveShared } from "./storage.ts";

export interface Draft {
  text: string;
  name: string;
}

const SAVE_DELAY_MILLISECONDS = 300;
const MOST_EARLIER_DRAFTS = 20;

export class Drafts {
  #timer = 0;
  /** Stands in for the storage, when that has refused them. */
  #unsaved: Draft[] | undefined;

  constructor(private readonly session: Session) {
    session.watch((update) => {
      if (!update?.docChanged) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#save();
      }, SAVE_DELAY_MILLISECONDS);
    });
    addEventListener("pagehide", () => {
      if (this.#timer !== 0) this.#save();
    });
    onClick("go-back", () => {
      this.#goBack();
    });
  }

  get current(): Draft {
    return { text: this.session.view.state.doc.toString(), name: this.session.name };
  }

  /** Shows the text of the last visit, or else the examples. */
  restore(): void {
    const [saved] = parse(load("draft"));
    this.#show(saved && !isTheExamples(saved.text) ? saved : examples());
  }

  replace(draft: Draft): void {
    closeNotice();
    this.#keep([this.current, ...this.#earlier()], draft);
    this.#show(draft);
    this.#save();
  }

  /** The text that is left goes to the far end, so that going back comes round to it again. */
  #goBack(): void {
    const [earlier, ...others] = this.#earlier();
    if (!earlier) return;
    closeNotice();
    this.#keep([...others, this.current], earlier);
    this.#show(earlier);
    this.#save();
    this.session.view.focus();
  }

  #show({ text, name }: Draft): void {
    this.session.open(text, name);
    byId("file-name", HTMLElement).textContent = name;
    byId("go-back", HTMLElement).hidden = this.#earlier().length === 0;
  }

  #earlier(): Draft[] {
    return this.#unsaved ?? parse(loadShared("earlier"));
  }

  #keep(drafts: Draft[], shown: Draft): void {
    const isWorthKeeping = ({ text }: Draft, index: number) =>
      text.trim() !== "" &&
      text !== shown.text &&
      !isTheExamples(text) &&
      index === drafts.findIndex((draft) => draft.text === text);
    const kept = drafts.filter(isWorthKeeping).slice(0, MOST_EARLIER_DRAFTS);
    this.#unsaved = saveShared("earlier", JSON.stringify(kept)) ? undefined : kept;
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const isSaved = save("draft", JSON.stringify([this.current]));
    if (!isSaved || this.#unsaved) notify(label("notSaved"), { isError: true });
  }
}

export function examples(): Draft {
  return { text: label("examples"), name: "" };
}

function parse(json = "[]"): Draft[] {
  const isDraft = (it: Partial<Draft>): it is Draft =>
    typeof it.text === "string" && typeof it.name === "string";
  try {
    return (JSON.parse(json) as Partial<Draft>[]).filter(isDraft);
  } catch {
    // Other pages on the same host share the storage.
    return [];
  }
}
