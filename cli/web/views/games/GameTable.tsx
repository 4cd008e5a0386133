import { Link } from "wouter";
import type { Game } from "../../api/schema.generated";
import { urlOf } from "../../model/query";
import {
  counted,
  known,
  lookOf,
  outcomeText,
  resultText,
  strengthsOf,
  strengthsText,
} from "../../model/wording";
import { useArchive, useKind } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { useAddress } from "../../ui/address";
import { useIsNarrow } from "../../ui/useIsNarrow";

interface Column {
  key: string;
  title: string;
}

const columnsFor = ([first, second]: string[]): Column[] => [
  { key: "id", title: "No." },
  { key: "first", title: first },
  { key: "second", title: second },
  { key: "Result", title: "Result" },
  { key: "elo", title: "Ratings" },
  { key: "date", title: "Date" },
  { key: "Event", title: "Event" },
  { key: "ECO", title: "Opening" },
  { key: "length", title: "Moves" },
];

/** The names of the sides, if all the games agree on them. */
function useSidesOf(games: Game[]): string[] {
  const kinds = useArchive().kinds.filter(({ name }) => games.some(({ game }) => game === name));
  const agree = new Set(kinds.map(({ sides }) => sides.join())).size === 1;
  return agree ? kinds[0].sides : ["First player", "Second player"];
}

function SortingHeader({ column }: { column: Column }) {
  const { pathname, searchParams } = useAddress();
  const isSorted = (searchParams.get("sort") ?? "id") === column.key;
  const isReversed = searchParams.get("reverse") === "true";
  const order = { sort: column.key, reverse: isSorted && !isReversed ? "true" : "", offset: null };
  const direction = isReversed ? "descending" : "ascending";
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <Link href={urlOf(pathname, order, searchParams)}>{column.title}</Link>
    </th>
  );
}

function Cells({ game, isCompact }: { game: Game; isCompact: boolean }) {
  const { tags, distance } = game;
  const kind = useKind(game.game);
  const instead = (isCompact && known(tags.Event)) || kind.title;
  const opening = [game.eco, game.opening].filter(Boolean).join(" ") || instead;
  const [first, second] = game.players.map(known);
  const dot = (side: number) => (
    <span className={`side ${lookOf(kind.sides, side)}`} title={kind.sides[side]} />
  );
  // A result in words would stretch the column.
  const score = kind.has_own_results && /^\S{1,9}$/.exec(tags.Result ?? "")?.[0];
  const cell = kind.layout === "grid" ? "square" : "place";
  return (
    <>
      <td className="id">{game.id}</td>
      <td className="first">
        {dot(0)}
        <Link
          className="covers-row"
          href={
            game.at ? urlOf(linkToGame(game.id), { at: game.at }) : linkToGame(game.id, game.move)
          }
        >
          {first || tags.ChapterName || `Game ${game.id}`}
        </Link>
      </td>
      <td className="second">
        {second && dot(1)}
        {second}
      </td>
      <td className="result">
        {score ? resultText(score) : outcomeText(game.result || "*", kind)}
      </td>
      <td className="ratings">{strengthsText(strengthsOf(game, kind))}</td>
      <td className="date">{known(game.date)}</td>
      <td className="event">{known(tags.Event)}</td>
      <td className="opening">
        {distance !== undefined && (
          <span className="distance">
            {distance === 0 ? "Same board" : `Differs on ${counted(distance, cell)}`}
          </span>
        )}{" "}
        {opening}
      </td>
      <td className="length">{game.length}</td>
    </>
  );
}

interface Props {
  games: Game[];
  /** Two lines to a game, for a narrow place. A phone always gets this. */
  isCompact?: boolean;
  isSortable?: boolean;
  selection?: { ids: number[]; toggle: (game: Game) => void };
}

export function GameTable({ games, isSortable, selection, ...props }: Props) {
  const isCompact = useIsNarrow() || Boolean(props.isCompact);
  const sortKey = useAddress().searchParams.get("sort");
  const columns = columnsFor(useSidesOf(games));
  return (
    <table className={isCompact ? "games compact" : "games"} data-sort={sortKey} aria-label="Games">
      <thead>
        <tr>
          {selection && <th scope="col" aria-label="Selected" />}
          {isSortable
            ? columns.map((column) => <SortingHeader key={column.key} column={column} />)
            : columns.map(({ title }) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id}>
            {selection && (
              <td className="pick">
                <input
                  type="checkbox"
                  aria-label={`Select game ${game.id}`}
                  checked={selection.ids.includes(game.id)}
                  onChange={() => selection.toggle(game)}
                />
              </td>
            )}
            <Cells game={game} isCompact={isCompact} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
