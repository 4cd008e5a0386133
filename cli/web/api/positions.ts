// A position is asked for by the moves that led to it, since repetitions are part of it.
import { useQuery } from "@tanstack/react-query";
import type { Tree } from "../model/types";
import { get } from "./client";
import { queryClient } from "./queries";
import type { Position } from "./schema.generated";

/** Moves, and the position that they begin from. */
export interface Played {
  game: string;
  fen: string;
  move: string[];
}

export const playedIn = ({ game, start }: Tree, move: string[]): Played => ({
  game,
  fen: start.fen ?? "",
  move,
});

const MOVES_KEPT = 100;

const asking = (played: Played) => ({
  queryKey: ["position", played],
  queryFn: () => positionAfter(played),
  staleTime: Infinity,
});

/** A long game's last hundred moves or more, from the FEN before them, to fit in an address. */
export async function shortened({ game, fen, move }: Played): Promise<Played> {
  let skipped = 0;
  for (; move.length - skipped >= 2 * MOVES_KEPT; skipped += MOVES_KEPT) {
    const stretch = { game, fen, move: move.slice(skipped, skipped + MOVES_KEPT) };
    ({ fen } = await fetchPosition(stretch));
  }
  return { game, fen, move: move.slice(skipped) };
}

async function positionAfter(played: Played): Promise<Position> {
  return get("/api/position", { query: await shortened(played) });
}

export const fetchPosition = (played: Played) => queryClient.fetchQuery(asking(played));

export const usePosition = (played: Played) => useQuery(asking(played));
