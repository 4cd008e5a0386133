import { Link } from "wouter";
import type { Game } from "../../api/schema.generated";
import { urlOf } from "../../model/query";
import { dateOf, known, outcomeText, ratingsText } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { useAddress } from "../../ui/address";
import { useIsNarrow } from "../../ui/useIsNarrow";

const COLUMNS = [
  { key: "id", title: "No." },
  { key: "white", title: "White" },
  { key: "black", title: "Black" },
  { key: "Result", title: "Result" },
  { key: "elo", title: "Ratings" },
  { key: "date", title: "Date" },
  { key: "Event", title: "Event" },
  { key: "ECO", title: "Opening" },
  { key: "moves", title: "Moves" },
];

function SortingHeader({ column }: { column: (typeof COLUMNS)[number] }) {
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

function Cells({ game }: { game: Game }) {
  const { tags } = game;
  const kind = useArchive().kinds.find(({ name }) => name === game.game);
  const opening = [game.eco, game.opening].filter(Boolean).join(" ") || kind?.title;
  return (
    <>
      <td className="id">{game.id}</td>
      <td className="white">
        <Link
          className="covers-row"
          href={
            game.at ? urlOf(linkToGame(game.id), { at: game.at }) : linkToGame(game.id, game.move)
          }
        >
          {known(tags.White) || tags.ChapterName || `Game ${game.id}`}
        </Link>
      </td>
      <td className="black">{known(tags.Black)}</td>
      <td className="result">{outcomeText(game.result || "*", kind?.sides)}</td>
      <td className="ratings">{ratingsText(tags)}</td>
      <td className="date">{dateOf(tags)}</td>
      <td className="event">{known(tags.Event)}</td>
      <td className="opening">{opening}</td>
      <td className="length">{game.moves}</td>
    </>
  );
}

interface Props {
  games: Game[];
  /** Two lines to a game, for a narrow place. A phone always gets this. */
  isCompact?: boolean;
  isSortable?: boolean;
  selection?: { ids: number[]; toggle: (id: number) => void };
}

export function GameTable({ games, isCompact, isSortable, selection }: Props) {
  const isNarrow = useIsNarrow();
  return (
    <table className={isCompact || isNarrow ? "games compact" : "games"} aria-label="Games">
      <thead>
        <tr>
          {selection && <th scope="col" aria-label="Selected" />}
          {isSortable
            ? COLUMNS.map((column) => <SortingHeader key={column.key} column={column} />)
            : COLUMNS.map(({ title }) => (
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
                  onChange={() => selection.toggle(game.id)}
                />
              </td>
            )}
            <Cells game={game} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
