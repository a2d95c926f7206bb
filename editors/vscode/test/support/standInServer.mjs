// Stands in for the language server of Java, Python or Markdown, in the tests of both editors.

const at = (line, character) => ({ line, character });
const START = { start: at(0, 0), end: at(0, 0) };
const REPLIES = {
  initialize: {
    capabilities: {
      positionEncoding: process.env.STAND_IN_ENCODING,
      textDocumentSync: 1,
      hoverProvider: true,
      inlayHintProvider: true,
      documentFormattingProvider: true,
      documentSymbolProvider: true,
    },
  },
  "textDocument/hover": { contents: "stand-in hover" },
  "textDocument/inlayHint": [{ position: at(0, 0), label: "stand-in hint" }],
  "textDocument/formatting": [{ range: START, newText: "// stand-in format\n" }],
  "textDocument/documentSymbol": [
    { name: "standIn", kind: 5, range: START, selectionRange: START },
  ],
};

let unread = Buffer.alloc(0);
process.stdin.on("data", (bytes) => {
  unread = Buffer.concat([unread, bytes]);
  for (;;) {
    const header = /^Content-Length: (\d+)\r\n\r\n/.exec(unread.toString("latin1", 0, 64));
    const end = header && header[0].length + Number(header[1]);
    if (!header || unread.length < end) return;
    const { id, method } = JSON.parse(unread.subarray(header[0].length, end));
    unread = unread.subarray(end);
    if (method === "exit") process.exit();
    if (id === undefined) continue;
    const body = JSON.stringify({ jsonrpc: "2.0", id, result: REPLIES[method] ?? null });
    process.stdout.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
  }
});
