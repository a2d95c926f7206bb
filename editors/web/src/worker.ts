// Runs the module off the page's thread, so that typing never waits for it.
// The first message is the packed module. Each later one is a request, and they are answered in turn.

import { Core } from "./core.ts";
import { fromBase64, unpack } from "./packing.ts";
import type { Request } from "./protocol.ts";

let core: Promise<Core> | undefined;

self.onmessage = ({ data }: MessageEvent<string | Request>) => {
  if (typeof data === "string") {
    core = unpack(fromBase64(data)).then((module) => Core.start(module));
    return;
  }
  // The page hears of an error as it would of an uncaught one.
  core
    ?.then((started) => {
      self.postMessage(started.ask(data));
    })
    .catch(reportError);
};
