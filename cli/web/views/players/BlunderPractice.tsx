import { useState } from "react";
import { Link } from "wouter";
import { playedIn, usePosition } from "../../api/positions";
import { useLive } from "../../api/queries";
import type { Puzzle } from "../../api/schema.generated";
import type { Filter } from "../../filters/fields";
import { START } from "../../model/cursor";
import { urlOf } from "../../model/query";
import type { Tree } from "../../model/types";
import { Practice } from "../../practice/Practice";
import { usePractice } from "../../practice/usePractice";
import { useArchive, useKind } from "../../shell/archive";
import { linkToGame } from "../../shell/links";
import { useAddress, visit } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { analyse, useAnalysis } from "./analysis";
import { AnalysisProgress } from "./AnalysisProgress";
import { Failure } from "./Failure";

const LATEST_GAMES = 100;

function OnePuzzle({ puzzle, onStop }: { puzzle: Puzzle; onStop: () => void }) {
  // An analysis that is under way may bring another answer, but the board must stay as it is.
  const [tree] = useState(puzzle.tree as Tree);
  const kind = useKind(tree.game);
  const practice = usePractice(tree, kind, START, false);
  const legal = usePosition(playedIn(tree, practice.path)).data?.hand ?? [];
  return <Practice tree={tree} kind={kind} practice={practice} legal={legal} onStop={onStop} />;
}

/** Evaluations that came with a game seldom give the better line, so the engine must. */
function Unanswered(props: { player: string; filter: Filter; hints: string[] }) {
  const { about } = useArchive();
  const isRunning = useAnalysis()?.stop !== undefined;
  const start = () => analyse(props.player, { fault: "blunder", ...props.filter }, true);
  return (
    <Notice>
      {props.hints.join(" ")}
      {about.has_engine && !about.read_only && (
        <button type="button" disabled={isRunning} onClick={() => void start()}>
          Find better lines
        </button>
      )}
    </Notice>
  );
}

/** The positions before the player's blunders, one after another, from the latest game back. */
export function BlunderPractice({ player, filter }: { player: string; filter: Filter }) {
  const { pathname, searchParams } = useAddress();
  const query = { ...filter, sort: "date", reverse: true, limit: LATEST_GAMES };
  const { answer, refusal } = useLive("/api/puzzles", { query });
  const puzzles = answer?.puzzles ?? [];
  const number = Math.min(
    Math.max(parseInt(searchParams.get("practise") ?? "") || 1, 1),
    puzzles.length,
  );
  const puzzle = puzzles[number - 1] as Puzzle | undefined;
  const go = (practise: number | null) => visit(urlOf(pathname, { practise }, searchParams));
  return (
    <>
      <Heading title={`Blunders of ${player}`} detail={puzzle && `${number} of ${puzzles.length}`}>
        <button type="button" disabled={number <= 1} onClick={() => go(number - 1)}>
          Previous
        </button>
        <button type="button" disabled={number >= puzzles.length} onClick={() => go(number + 1)}>
          Next blunder
        </button>
        {puzzle && (
          <Link className="button" href={linkToGame(puzzle.id, puzzle.move)}>
            Open the game
          </Link>
        )}
        <button type="button" onClick={() => go(null)}>
          Back to the report
        </button>
      </Heading>
      <Failure refusal={refusal} />
      {answer && !puzzle && <Empty title="Nothing to practise yet" />}
      {puzzle && (
        <OnePuzzle key={`${puzzle.id} ${puzzle.move}`} puzzle={puzzle} onStop={() => go(null)} />
      )}
      {answer?.hints && <Unanswered player={player} filter={filter} hints={answer.hints} />}
      <AnalysisProgress player={player} />
    </>
  );
}
