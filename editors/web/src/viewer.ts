// The viewer beside the text. It is the page that `sharkls trace` writes, in a frame with no rights.

import { byId, create } from "./dom.ts";
import { label, language } from "./labels.ts";
import { oneAtATime, type Session } from "./session.ts";

/** The viewer's own record of where its reader is. */
export interface Place {
  step: string;
  line: string;
  follow: string;
}

/** Making a page costs more than anything else, so it waits for a pause. */
const DELAY_MILLISECONDS = 150;

export class Viewer {
  caseNumber = 1;
  place: Place | undefined;
  /** From a link. It holds until that case is shown. */
  #wanted: { caseNumber: number; place: Place } | undefined;
  /** All that the last page was made from. */
  #source = "";
  /** The last one. Until it has drawn itself, the one before it stays. */
  #frame: HTMLIFrameElement | undefined;
  #timer = 0;
  readonly #output = byId("output", HTMLTextAreaElement);
  readonly #comparing = byId("compare", HTMLDetailsElement);
  readonly #refresh = oneAtATime(() => this.#showCaseAtCursor());

  constructor(private readonly session: Session) {
    session.watch((update) => {
      if (!update || update.docChanged || update.selectionSet) this.#refreshSoon();
    });
    this.#output.addEventListener("input", () => {
      this.#refreshSoon();
    });
    this.#comparing.addEventListener("toggle", () => {
      this.#refreshSoon();
    });
    addEventListener("message", ({ source, data }: MessageEvent<Place>) => {
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      this.place = data;
      this.#reveal(this.#frame);
    });
  }

  openOn(caseNumber: number, place: Place): void {
    this.#wanted = { caseNumber, place };
    this.#source = "";
  }

  #refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#refresh, DELAY_MILLISECONDS);
  }

  async #showCaseAtCursor(): Promise<void> {
    const at = this.session.view.state.selection.main.head;
    const found = await this.session.ask({ type: "caseAt", at });
    if (found === undefined) return;
    if (found?.number !== this.caseNumber) this.place = undefined;
    this.caseNumber = found?.number ?? 1;
    if (found === null || "problem" in found) {
      this.#cover(found?.problem ?? label("noCase"));
      return;
    }

    const output = this.#comparing.open ? this.#output.value : "";
    const source = JSON.stringify([found, output, language()]);
    if (source === this.#source) return;
    const trace = await this.session.ask({ type: "trace", number: found.number, output });
    if (!trace) return;
    this.#source = source;
    this.#showReport(trace.report);
    if (this.#wanted?.caseNumber === found.number) {
      this.place = this.#wanted.place;
      this.#wanted = undefined;
    }
    this.#load(trace.page);
  }

  #showReport(text: string): void {
    const report = byId("report", HTMLElement);
    const heading = label("comparedWith", { case: this.caseNumber });
    const whole = text && `${heading}\n\n${text}`;
    // The page opens on a new wrong board.
    if (whole && whole !== report.textContent) this.place = undefined;
    report.textContent = whole;
  }

  #load(page: string): void {
    const frame = create("iframe", "loading");
    frame.sandbox.add("allow-scripts");
    frame.name = `sharkls:${JSON.stringify(this.place ?? null)}`;
    frame.title = label("viewer");
    frame.srcdoc = page;
    byId("frames", HTMLElement).querySelector(".loading")?.remove();
    byId("frames", HTMLElement).append(frame);
    this.#frame = frame;
  }

  #reveal(frame: HTMLIFrameElement): void {
    const frames = byId("frames", HTMLElement);
    for (const other of [...frames.children]) if (other !== frame) other.remove();
    frame.className = "";
    frames.inert = false;
    byId("cover", HTMLElement).hidden = true;
  }

  /** The last game stays in sight but dimmed, as a case is broken for a moment while it is edited. */
  #cover(reason: string): void {
    this.#source = "";
    this.#frame = undefined;
    this.#showReport("");
    byId("frames", HTMLElement).inert = true;
    Object.assign(byId("cover", HTMLElement), { textContent: reason, hidden: false });
  }
}
