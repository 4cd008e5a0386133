// Answers that come piece by piece. An EventSource would not send the pass.

export async function* linesOf(body: ReadableStream<Uint8Array> | null | undefined) {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** The data of each server-sent event, up to the event `done`. */
export async function* eventsOf<Data>(body: ReadableStream<Uint8Array> | null | undefined) {
  for await (const line of linesOf(body)) {
    if (line === "event: done") return;
    if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length)) as Data;
  }
}
