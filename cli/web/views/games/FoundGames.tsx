import type { GamePage } from "../../api/answers";
import { Query, urlOf } from "../../api/request";
import { useLive } from "../../api/useGet";
import { TakenIn } from "../../filters/TakenIn";
import { Pager, useOffset } from "../../forms/Pager";
import { counted } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import { GameTable } from "./GameTable";

const PAGE_SIZE = 12;

interface Props {
  sought: Query;
  filters: URLSearchParams;
  /** Where the view shows them already. */
  hidesSpellings?: boolean;
}

/** The games that reached a position or a pattern, each linked at the move where it did. */
export function FoundGames({ sought, filters, hidesSpellings }: Props) {
  const paging = { offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal, isStale } = useLive<GamePage>(
    urlOf("/api/search", { ...sought, ...paging }, filters),
  );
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
      {answer?.hints?.map((hint) => <p key={hint} className="faint">{hint}</p>)}
      {answer && answer.games.length > 0 && <GameTable games={answer.games} isCompact />}
      {answer && <Pager total={answer.total} size={PAGE_SIZE} />}
    </section>
  );
}
