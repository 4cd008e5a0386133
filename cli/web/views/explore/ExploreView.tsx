import { Link } from "wouter";
import { get } from "../../api/client";
import { useFixed, useLive } from "../../api/queries";
import { useAction } from "../../api/useAction";
import { Board } from "../../board/Board";
import { filtersOf } from "../../filters/fields";
import { FoldedFilters } from "../../filters/Filters";
import { TakenIn } from "../../filters/TakenIn";
import { Field } from "../../forms/Field";
import { KindSelect } from "../../forms/inputs";
import { Chooser } from "../../hand/Chooser";
import { EnginePanel } from "../../hand/EnginePanel";
import { MoveEntry } from "../../hand/MoveEntry";
import { useHand } from "../../hand/useHand";
import { onBoard } from "../../model/boards";
import { Query, urlOf } from "../../model/query";
import { placementOf } from "../../model/scene";
import type { Kind } from "../../model/types";
import { known } from "../../model/wording";
import { useKind } from "../../shell/archive";
import { amend, useAddress, visit } from "../../ui/address";
import { Heading } from "../../ui/Heading";
import { IconButton } from "../../ui/IconButton";
import { Notice } from "../../ui/Notice";
import { useKeys } from "../../ui/useKeys";
import { FoundGames } from "../games/FoundGames";
import { ShapeLink } from "../shapes/ShapeLink";
import { TallyTable } from "./TallyTable";
import { Trail } from "./Trail";
import "./explore.css";

function Explorer({ kind }: { kind: Kind }) {
  const query = useAddress().searchParams;
  const filters = { ...filtersOf(query), line: undefined };
  const moves = query.getAll("move");
  const flipped = query.get("flip") === "1";
  const here = { game: kind.name, fen: query.get("fen") ?? "", move: moves };
  const asked = useFixed("/api/position", { query: here });
  const explored = useLive("/api/explore", {
    query: { ...filters, ...here, sort: undefined, reverse: undefined },
  });
  const position = asked.answer;
  const next = explored.answer?.moves ?? [];

  const linkWith = (changes: Query) => urlOf("/explore", { ...changes, offset: null }, query);
  const linkTo = (line: string[]) => linkWith({ game: kind.name, move: line });
  const back = () => visit(linkTo(moves.slice(0, -1)));
  const forward = () => !explored.isStale && next[0] && visit(linkTo([...moves, next[0].move]));
  const flip = () => amend(linkWith({ flip: flipped ? "" : "1" }));
  useKeys({ ArrowLeft: back, ArrowRight: forward, f: flip });

  const typing = useAction(query.toString());
  const playTyped = (text: string) =>
    typing.run(async () => {
      const { played } = await get("/api/position", { query: { ...here, move: [...moves, text] } });
      visit(linkTo(played));
    });
  const legal = asked.isStale ? [] : (position?.hand ?? []);
  const hand = useHand(position?.fen ?? "", legal, ({ move }) => visit(linkTo([...moves, move])));

  if (!position) {
    if (!asked.refusal) return null;
    return (
      <Notice isFault>
        {asked.refusal.message}{" "}
        <Link href={linkWith({ fen: null, move: null })}>Go to the start</Link>
      </Notice>
    );
  }
  const { marked, frozen, sought } = position;
  const scene = { pieces: placementOf(position.pieces), marked, frozen };
  const rows = next.map((row) => ({
    ...row,
    title: row.move,
    href: explored.isStale ? undefined : linkTo([...moves, row.move]),
    hint: [row.opening, known(row.last)].filter(Boolean).join(", last played "),
  }));
  return (
    <div className="board-layout">
      <section className="stage" aria-label="Position" aria-busy={asked.isStale}>
        <Board
          kind={onBoard(kind, position.own_board)}
          scene={scene}
          flipped={flipped}
          touch={hand.touch}
        />
        <div className="controls">
          <IconButton icon="first" label="First position" onClick={() => visit(linkTo([]))} />
          <IconButton icon="back" label="Take the move back" onClick={back} />
          <p className="grow centred" aria-live="polite">
            {position.status}
          </p>
          <IconButton icon="forward" label="Play the commonest move" onClick={forward} />
          <IconButton icon="flip" label="Flip the board" aria-pressed={flipped} onClick={flip} />
        </div>
        <MoveEntry legal={legal} onPlay={playTyped} />
        <ShapeLink kind={kind} fen={position.fen} />
        <Notice isFault>{typing.refusal?.message}</Notice>
      </section>
      <section className="stack" aria-label="Opening tree">
        <FoldedFilters except={["game", "line"]} kind={kind} />
        <Notice isFault>{explored.refusal?.message}</Notice>
        <TakenIn spellings={explored.answer?.spellings} />
        <div className="card flush found">
          <h2>{explored.answer?.opening || "Moves played"}</h2>
          <Trail position={position} linkTo={linkTo} />
          {rows.length > 0 && <TallyTable heading="Move" rows={rows} sides={kind.sides} />}
          {rows.length === 0 && !explored.isStale && !explored.refusal && (
            <p className="faint">No game went on from here.</p>
          )}
        </div>
        <EnginePanel
          kind={kind}
          played={here}
          firstHalf={position.first_half}
          onChoose={(line) => visit(linkTo([...moves, ...line]))}
        />
        {!explored.refusal && (
          <FoundGames filter={{ ...filters, game: kind.name }} fen={sought} hidesSpellings />
        )}
      </section>
      <Chooser kind={kind} choices={hand.choices} choose={hand.choose} />
    </div>
  );
}

export function ExploreView() {
  const kind = useKind(useAddress().searchParams.get("game"));
  return (
    <>
      <Heading title="Explore" detail="What was played from each position, and how it went">
        <Field label="Game">
          <KindSelect value={kind.name} onChange={(game) => visit(urlOf("/explore", { game }))} />
        </Field>
      </Heading>
      <Explorer key={kind.name} kind={kind} />
    </>
  );
}
