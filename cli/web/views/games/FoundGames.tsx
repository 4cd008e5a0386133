import type { ReactNode } from "react";
import { useLive } from "../../api/queries";
import type { Game } from "../../api/schema.generated";
import type { Filter } from "../../filters/fields";
import { TakenIn } from "../../filters/TakenIn";
import { Pager, useOffset } from "../../forms/Pager";
import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { ExportMenu } from "./ExportMenu";
import { GameTable } from "./GameTable";

const PAGE_SIZE = 12;

interface Props {
  filter: Filter;
  /** Without it, the filter has a pattern. */
  fen: string;
  /** Every game, by how near it came to the position. */
  similar?: boolean;
  /** Where the view shows them already. */
  hidesSpellings?: boolean;
  /** Buttons to stand beside the count. */
  children?: ReactNode;
}

function Export({ filter, fen, similar, total, games }: Props & { total: number; games: Game[] }) {
  if (similar) {
    const what = `these ${counted(games.length, "game")}`;
    return <ExportMenu what={what} filter={{ sort: "given" }} games={games} />;
  }
  const reached = [...(filter.reached ?? []), fen];
  return <ExportMenu what={counted(total, "game")} filter={{ ...filter, reached }} />;
}

/** The games that reached a position or a pattern, each linked at the move where it did. */
export function FoundGames(props: Props) {
  const { filter, fen, similar, hidesSpellings } = props;
  const order = similar && { sort: undefined, reverse: undefined };
  const query = { ...filter, ...order, fen, similar, offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal, isStale } = useLive("/api/search", { query });
  if (refusal) {
    const { column, text } = refusal.facts;
    return (
      <Notice isFault>
        {refusal.message.split("\n")[0]}
        {column && text && <pre aria-hidden="true">{`${text}\n${"^".padStart(column)}`}</pre>}
      </Notice>
    );
  }
  const games = counted(answer?.total ?? 0, "game");
  const title = similar ? `The nearest of ${games}` : `${games} found`;
  return (
    <section className="card flush found" aria-busy={isStale}>
      <div className="row card-head">
        <h2 className="grow" aria-live="polite">
          {answer ? title : "Searching…"}
        </h2>
        {props.children}
        {answer && answer.games.length > 0 && (
          <Export {...props} total={answer.total} games={answer.games} />
        )}
      </div>
      {!hidesSpellings && <TakenIn spellings={answer?.spellings} />}
      {answer?.hints?.map((hint) => (
        <p key={hint} className="faint">
          {hint}
        </p>
      ))}
      {answer && answer.games.length > 0 && (
        <GameTable games={answer.games} isCompact isSortable={!similar} />
      )}
      {answer && <Pager total={answer.total} size={PAGE_SIZE} />}
    </section>
  );
}
