import { QueryObserver } from "@tanstack/react-query";
import { expect, test, vi } from "vitest";
import { worded } from "./labels";
import { queryClient, refresh } from "./queries";
import { eventsOf } from "./streams";

test("changes during a slow question let it finish, and ask it once more", async () => {
  const asked: ((answer: string) => void)[] = [];
  const queryFn = () => new Promise<string>((answer) => asked.push(answer));
  const observer = new QueryObserver(queryClient, { queryKey: ["live", "slow"], queryFn });
  const leave = observer.subscribe(() => undefined);
  refresh();
  refresh();
  asked[0]("old");
  await vi.waitFor(() => expect(observer.getCurrentResult().data).toBe("old"));
  asked[1]("new");
  await vi.waitFor(() => expect(observer.getCurrentResult().data).toBe("new"));
  expect(asked).toHaveLength(2);
  leave();
});

test("events may be cut anywhere, even within a letter", async () => {
  const bytes = new TextEncoder().encode(':\n\nid: 1\ndata: "Réti"\n\nevent: done\ndata: {}\n\n');
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => bytes.forEach((byte) => stream.enqueue(Uint8Array.of(byte))),
  });
  const events = [];
  for await (const event of eventsOf(body)) events.push(event);
  expect(events).toEqual(["Réti"]);
});

test("a parameter is called by its field's label, but not where the user wrote it", () => {
  expect(worded('‹elo› "‹elo›" needs ‹min-games›')).toBe(
    '“Both ratings” "‹elo›" needs “Min games”',
  );
});
