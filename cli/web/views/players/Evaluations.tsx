import { Link } from "wouter";
import { urlOf } from "../../model/query";
import { counted } from "../../model/wording";
import { useArchive, useKind } from "../../shell/archive";
import { useAddress } from "../../ui/address";
import { analyse, useAnalysis } from "./analysis";
import { AnalysisProgress } from "./AnalysisProgress";
import { asFilter } from "./conditions";
import { GamesLink } from "./GamesLink";
import type { Row } from "./rows";

/** Which of the games of one kind can be judged, and the ways to analyse and to practise. */
export function Evaluations({ player, row }: { player: string; row: Row }) {
  const { about } = useArchive();
  const kind = useKind(row.key);
  const { pathname, searchParams } = useAddress();
  const isRunning = useAnalysis()?.stop !== undefined;
  const { quality, filter, games } = row;
  if (!quality || (!kind.has_engine && quality.evaluated === 0)) return null;
  const { evaluated, blunders } = quality;
  const bare = games - evaluated;
  const mayAnalyse = kind.has_engine && !about.read_only;
  const start = () => analyse(player, asFilter(filter));
  return (
    <section className="card stack" aria-label="Evaluations">
      <div className="row">
        <p className="grow evaluated">
          {evaluated > 0 && (
            <>
              Accuracy and blunders come from the{" "}
              <GamesLink filter={filter} and={{ evaluated: "true" }}>
                {counted(evaluated, "game")} with evaluations
              </GamesLink>
              .{" "}
            </>
          )}
          {bare > 0 && (
            <>
              <GamesLink filter={filter} and={{ unevaluated: "true" }}>
                {counted(bare, "game")} with no evaluations
              </GamesLink>{" "}
              cannot be judged
              {mayAnalyse && !about.has_engine ? ", and the server has no engine to add any." : "."}
            </>
          )}
        </p>
        {mayAnalyse && about.has_engine && (
          <button type="button" disabled={isRunning} onClick={() => void start()}>
            Analyse
          </button>
        )}
        {!!blunders && (
          <Link className="button primary" href={urlOf(pathname, { practise: 1 }, searchParams)}>
            Practise blunders
          </Link>
        )}
      </div>
      {kind.has_engine && <AnalysisProgress player={player} />}
    </section>
  );
}
