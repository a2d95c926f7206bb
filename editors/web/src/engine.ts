// The worker that runs the module. If it dies or hangs, the next request starts another.

import { byId } from "./dom.ts";
import type { Reply, Request } from "./protocol.ts";

declare const WORKER_SCRIPT: string;

/** A file at the size limit takes some seconds. */
const PATIENCE_MILLISECONDS = 60_000;

const SCRIPT_ADDRESS = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export class Engine {
  #worker: Worker | undefined;
  /** In the order of their requests. */
  #waiting: ((reply: unknown) => void)[] = [];
  #timer = 0;

  constructor(private readonly onDeath: () => void) {}

  /** Gives `undefined` if the worker dies first. */
  ask<Asked extends Request>(request: Asked): Promise<Reply<Asked> | undefined> {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    return new Promise((resolve) => {
      this.#waiting.push(resolve as (reply: unknown) => void);
      if (this.#waiting.length === 1) this.#watch();
    });
  }

  #start(): Worker {
    const worker = new Worker(SCRIPT_ADDRESS);
    worker.onmessage = ({ data }) => {
      this.#waiting.shift()?.(data);
      this.#watch();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#giveUp();
    };
    worker.postMessage(byId("module", HTMLScriptElement).text);
    return worker;
  }

  #watch(): void {
    clearTimeout(this.#timer);
    if (this.#waiting.length === 0) return;
    this.#timer = setTimeout(() => {
      this.#giveUp();
    }, PATIENCE_MILLISECONDS);
  }

  #giveUp(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve(undefined);
    this.onDeath();
  }
}
