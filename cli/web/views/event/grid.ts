// A crosstable's cells: by opponent where all play all, and otherwise by round.
import type { Standing } from "../../api/schema.generated";

type Meeting = Standing["against"][number];
export type Row = Pick<Standing, "rank" | "name" | "against">;

export interface Entry {
  id: number;
  text: string;
  meaning: string;
}

export interface Grid {
  headings: string[];
  /** For each player, and each column. Null stands where a player would meet themselves. */
  cells: (Entry[] | null)[][];
}

const MOST_IN_A_SQUARE = 24;

export function pointsText(points: number): string {
  if (points % 1 !== 0.5) return String(points);
  return `${Math.floor(points) || ""}½`;
}

function resultOf({ points, played, opponent }: Meeting): string {
  if (points === null) return "*";
  if (played || opponent === null || points % 1 !== 0) return pointsText(points);
  return points > 0 ? "+" : "−";
}

const roundOf = ({ round }: Meeting) => round?.split(".")[0].trim() || "?";

function entryOf(meeting: Meeting, lead = ""): Entry {
  const { id, opponent, colour } = meeting;
  const game = opponent === null ? "a bye" : `as ${colour} against ${opponent}`;
  return { id, text: lead + resultOf(meeting), meaning: `Round ${roundOf(meeting)}: ${game}` };
}

/** By the game, since two players may have one name. */
function opponentsRanks(rows: Row[]): (meeting: Meeting) => number | undefined {
  const ranks = new Map<string, number>();
  for (const { rank, against } of rows)
    for (const { id, colour } of against) ranks.set(`${id} ${colour === "white"}`, rank);
  return ({ id, colour }) => ranks.get(`${id} ${colour !== "white"}`);
}

export function gridOf(rows: Row[], isSwiss: boolean): Grid {
  const rankAgainst = opponentsRanks(rows);
  const meetings = rows.flatMap(({ against }) => against);
  if (!isSwiss && rows.length <= MOST_IN_A_SQUARE) {
    const columns: (number | undefined)[] = rows.map(({ rank }) => rank);
    if (meetings.some(({ opponent }) => opponent === null)) columns.push(undefined);
    const cellOf = (row: Row, rank: number | undefined) => {
      const games = row.against.filter((meeting) => rankAgainst(meeting) === rank);
      return rank === row.rank && games.length === 0 ? null : games.map((game) => entryOf(game));
    };
    return {
      headings: columns.map((rank) => String(rank ?? "Bye")),
      cells: rows.map((row) => columns.map((rank) => cellOf(row, rank))),
    };
  }
  const headings = [...new Set(meetings.map(roundOf))];
  headings.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const withOpponent = (meeting: Meeting) => {
    const rank = rankAgainst(meeting);
    return entryOf(meeting, rank === undefined ? "bye " : `${rank}${meeting.colour[0]}`);
  };
  return {
    headings,
    cells: rows.map(({ against }) =>
      headings.map((round) => against.filter((each) => roundOf(each) === round).map(withOpponent)),
    ),
  };
}

const LARGEST_LIKELY_ROUND_ROBIN = 10;

/** The games cannot tell an unfinished round robin from a Swiss, but a small field is mostly one. */
export function looksLikeASwiss({
  is_swiss,
  standings,
}: {
  is_swiss: boolean;
  standings: Row[];
}): boolean {
  const hasBye = standings.some(({ against }) => against.some((game) => game.opponent === null));
  return is_swiss && (hasBye || standings.length > LARGEST_LIKELY_ROUND_ROBIN);
}
