// The language server's wire format, for tests that send it all their messages at once.

export function frame(messages) {
  const bodies = messages.map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));
  return bodies.map((it) => `Content-Length: ${Buffer.byteLength(it)}\r\n\r\n${it}`).join("");
}

export function unframe(output) {
  const [, ...bodies] = `${output}`.split(/Content-Length: \d+\r\n\r\n/);
  return bodies.map((body) => JSON.parse(body));
}
