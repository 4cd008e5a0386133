import type { Parameters } from "../../api/client";
import { useLive } from "../../api/queries";
import { TakenIn } from "../../filters/TakenIn";
import { Pager, useOffset } from "../../forms/Pager";
import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { GameTable } from "./GameTable";

const PAGE_SIZE = 12;

interface Props {
  sought: Parameters<"/api/search">["query"];
  /** Where the view shows them already. */
  hidesSpellings?: boolean;
}

/** The games that reached a position or a pattern, each linked at the move where it did. */
export function FoundGames({ sought, hidesSpellings }: Props) {
  const paging = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal, isStale } = useLive("/api/search", { query: { ...sought, ...paging } });
  if (refusal) {
    const { column, text } = refusal.facts;
    return (
      <Notice isFault>
        {refusal.message.split("\n")[0]}
        {column && text && <pre aria-hidden="true">{`${text}\n${"^".padStart(column)}`}</pre>}
      </Notice>
    );
  }
  return (
    <section className="card flush found" aria-busy={isStale}>
      <h2 aria-live="polite">{answer ? `${counted(answer.total, "game")} found` : "Searching…"}</h2>
      {!hidesSpellings && <TakenIn spellings={answer?.spellings} />}
      {answer?.hints?.map((hint) => (
        <p key={hint} className="faint">
          {hint}
        </p>
      ))}
      {answer && answer.games.length > 0 && <GameTable games={answer.games} isCompact />}
      {answer && <Pager total={answer.total} size={PAGE_SIZE} />}
    </section>
  );
}
