import { Link } from "wouter";
import { useLive } from "../../api/queries";
import { filtersOf } from "../../filters/fields";
import { Filters } from "../../filters/Filters";
import { TakenIn } from "../../filters/TakenIn";
import { Pager, useOffset } from "../../forms/Pager";
import { counted } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { useAddress, visit } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { DropZone } from "../import/DropZone";
import { USUAL_OPTIONS } from "../import/jobs";
import type { Imports } from "../import/useImports";
import { ExportMenu } from "./ExportMenu";
import { GameTable } from "./GameTable";
import { NewGame } from "./NewGame";
import { TickedGames } from "./TickedGames";
import { useTicks } from "./useTicks";
import "./games.css";

const PAGE_SIZE = 50;

function Invitation({ imports }: { imports: Imports }) {
  const { about } = useArchive();
  function bringIn(file: File) {
    imports.add(file, USUAL_OPTIONS);
    visit("/import");
  }
  return (
    <>
      <Heading title="Games" />
      <Empty title="This archive has no games yet">
        {!about.read_only && (
          <>
            <p className="faint">Bring in files of games, or play a game on the board.</p>
            <div className="row">
              <Link className="button primary" href="/import">
                Import games
              </Link>
              <NewGame />
            </div>
          </>
        )}
      </Empty>
      {!about.read_only && <DropZone onFile={bringIn} />}
    </>
  );
}

export function GamesView({ imports }: { imports: Imports }) {
  const { about } = useArchive();
  const { searchParams } = useAddress();
  const filters = filtersOf(searchParams);
  const query = { ...filters, offset: useOffset(), limit: PAGE_SIZE };
  const { answer, refusal, isStale } = useLive("/api/games", { query });
  const ticks = useTicks(filters);
  const { ids } = ticks;

  if (about.games === 0 && !filters.removed) return <Invitation imports={imports} />;
  const count = ids.length > 0 ? ids.length : (answer?.total ?? 0);
  return (
    <>
      <Heading title="Games" detail={answer ? counted(answer.total, "game") : "\u00a0"}>
        {ids.length > 0 && (
          <button type="button" onClick={ticks.clear}>
            Deselect {ids.length}
          </button>
        )}
        {ids.length > 0 && !about.read_only && <TickedGames ids={ids} onDone={ticks.tell} />}
        {count > 0 && (
          <ExportMenu
            what={counted(count, "game")}
            filter={filters}
            games={ids.length > 0 ? ticks.games : undefined}
          />
        )}
        <NewGame />
      </Heading>
      <div className="card">
        <Filters />
      </div>
      <Notice isFault>{refusal?.message}</Notice>
      <Notice>{ticks.news}</Notice>
      <TakenIn spellings={answer?.spellings} />
      {!answer && !refusal && (
        <p className="faint centred" aria-busy>
          Searching…
        </p>
      )}
      {answer?.total === 0 && (
        <Empty title="No game matches">
          {answer.hints?.map((hint) => (
            <p key={hint} className="faint">
              {hint}
            </p>
          ))}
        </Empty>
      )}
      {answer && answer.total > 0 && (
        <div className="card flush" aria-busy={isStale}>
          <GameTable games={answer.games} isSortable selection={ticks} />
          <Pager total={answer.total} size={PAGE_SIZE} />
        </div>
      )}
    </>
  );
}
