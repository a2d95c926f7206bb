// The WebAssembly module. `src/web/exports.rs` has its side of these calls.

import type { Reply, Request } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  sharkls_buffer(length: number): number;
  sharkls_answer(): number;
  sharkls_open_file(): number;
}

export class Core {
  readonly #exports: Exports;

  private constructor(exports: Exports) {
    this.#exports = exports;
  }

  static async start(module: BufferSource): Promise<Core> {
    const { instance } = await WebAssembly.instantiate(module);
    return new Core(instance.exports as unknown as Exports);
  }

  /** Throws if the module dies. It is of no more use then. */
  ask<Asked extends Request>(request: Asked): Reply<Asked> {
    const isFile = request.type === "openFile";
    const bytes = isFile ? request.bytes : new TextEncoder().encode(toJson(request));
    this.#buffer(bytes.length).set(bytes);
    const length = isFile ? this.#exports.sharkls_open_file() : this.#exports.sharkls_answer();
    return JSON.parse(new TextDecoder().decode(this.#buffer(length))) as Reply<Asked>;
  }

  #buffer(length: number): Uint8Array {
    // The call may grow the memory, which gives that another buffer.
    const start = this.#exports.sharkls_buffer(length);
    return new Uint8Array(this.#exports.memory.buffer, start, length);
  }
}

/** Rust has no place for half of a surrogate pair. */
function toJson(request: Request): string {
  return JSON.stringify(request, (_, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
}
