import { useFixed, useLive } from "../../api/queries";
import { filtersOf } from "../../filters/fields";
import { FoldedFilters } from "../../filters/Filters";
import { Field } from "../../forms/Field";
import { Select } from "../../forms/inputs";
import { LineForm } from "../../forms/LineForm";
import { onBoard } from "../../model/boards";
import { Query, urlOf } from "../../model/query";
import { changesOf, placementOf } from "../../model/scene";
import type { Kind } from "../../model/types";
import { useArchive } from "../../shell/archive";
import { amend, useAddress, visit } from "../../ui/address";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { TallyTable } from "../explore/TallyTable";
import { FoundGames } from "../games/FoundGames";
import { areaFromText, rowsOf, textOfArea, withEdges } from "./area";
import { ShapeBoard } from "./ShapeBoard";
import "./shapes.css";

const HELP =
  "Drag over part of the board, or tap two of its corners. It is found in any orientation.";
/** The commonest moves get a letter on the board. */
const LETTERS = "ABCDEFGHJKLM";
const MOST_MOVES = LETTERS.length;

function ShapeFinder({ kind: usual }: { kind: Kind }) {
  const query = useAddress().searchParams;
  const game = usual.name;
  const given = useFixed("/api/position", { query: { game, fen: query.get("fen") ?? "" } });
  const kind = onBoard(usual, given.answer?.own_board);
  const placed = placementOf(query.get("pieces") ?? given.answer?.pieces ?? "");
  const pieces = new Map([...placed].filter(([cell]) => cell < kind.cells.length));
  const area = given.answer ? areaFromText(query.get("area"), kind.width) : null;
  const shape = area ? rowsOf(area, pieces, kind.width) : (query.get("shape") ?? "");

  const filter = { ...filtersOf(query), game, pattern: undefined, "either-side": undefined };
  const asked = { ...filter, shape, limit: MOST_MOVES, sort: undefined, reverse: undefined };
  const explored = useLive("/api/explore", shape ? { query: asked } : null);
  const origin = area && !explored.isStale && withEdges(area, kind.width);
  const moves = (explored.answer?.moves ?? []).map((move) => ({
    ...move,
    cell: origin
      ? (origin.top + (move.row ?? 0)) * kind.width + origin.left + (move.column ?? 0)
      : -1,
  }));
  const cells = origin ? [...new Set(moves.map(({ cell }) => cell))] : [];
  const signs = cells.map((cell, index) => ({ cell, text: LETTERS[index] }));
  const rows = moves.map((move) => {
    const side = kind.sides[move.side === "black" ? 0 : 1];
    const letter = LETTERS[cells.indexOf(move.cell)];
    const mark = origin && <span className="faint small">{kind.cells[move.cell].name}</span>;
    return { ...move, title: origin ? `${side} ${letter}` : move.move, mark };
  });

  const linkWith = (changes: Query) => urlOf("/shapes", { game, offset: null, ...changes }, query);
  if (given.refusal) return <Notice isFault>{given.refusal.message}</Notice>;
  return (
    <div className="board-layout" aria-busy={given.isStale}>
      <ShapeBoard
        {...{ kind, pieces, area, signs }}
        // A space stands for an empty board, since an address leaves empty values out.
        onChange={(changed) => amend(linkWith({ pieces: changesOf(changed) || " " }))}
        onPick={(picked) => visit(linkWith({ area: textOfArea(picked), shape: null }))}
      />
      <section className="stack" aria-label="Games with the shape">
        <div className="card">
          <LineForm
            label="Shape, such as .b./b.b/.b."
            name="shape"
            value={shape}
            action="Find"
            onSubmit={(text) => text !== shape && visit(linkWith({ shape: text, area: null }))}
          />
        </div>
        <FoldedFilters except={["game", "line", "pattern", "either-side"]} kind={kind} />
        <Notice isFault>{explored.refusal?.message}</Notice>
        {shape && !explored.refusal && (
          <>
            <div className="card flush found inside-shape" aria-busy={explored.isStale}>
              <h2>Played next inside it</h2>
              {rows.length > 0 && <TallyTable heading="Move" rows={rows} sides={kind.sides} />}
              {rows.length === 0 && (
                <p className="faint">
                  {explored.isStale ? "Searching…" : "No game has a move inside this shape."}
                </p>
              )}
            </div>
            <FoundGames filter={{ ...filter, pattern: `shape:${shape}` }} fen="" />
          </>
        )}
      </section>
    </div>
  );
}

export function ShapesView() {
  const { about, kinds } = useArchive();
  const name = useAddress().searchParams.get("game");
  const fitting = kinds.filter((kind) => kind.has_shapes);
  const kind =
    fitting.find((each) => each.name === name) ??
    fitting.find((each) => about.stored.includes(each.name)) ??
    fitting[0];
  return (
    <>
      <Heading title="Shapes" detail={HELP}>
        <Field label="Game">
          <Select
            name="game"
            options={fitting.map((each) => [each.name, each.title])}
            value={kind.name}
            onChange={(game) => visit(urlOf("/shapes", { game }))}
          />
        </Field>
      </Heading>
      <ShapeFinder key={kind.name} kind={kind} />
    </>
  );
}
