import { useMemo } from "react";
import { useLive } from "../../../api/queries";
import { filtersOf } from "../../../filters/fields";
import { FoldedFilters } from "../../../filters/Filters";
import { Check } from "../../../forms/Field";
import { Select } from "../../../forms/inputs";
import { Cursor, playedAt } from "../../../model/cursor";
import { branchesAfter, follow, placeNamed } from "../../../model/path";
import { Query, urlOf } from "../../../model/query";
import type { Kind, Tree } from "../../../model/types";
import { amend, useAddress } from "../../../ui/address";
import { Notice } from "../../../ui/Notice";
import { TallyTable } from "../../explore/TallyTable";
import type { Place } from "../usePlace";
import { Gaps } from "./Gaps";

interface Props {
  tree: Tree;
  kind: Kind;
  place: Place;
  /** Of the position on the board, once it is known. */
  fen?: string;
  onChoose?: (move: string) => void;
}

const IN_GAME = (
  <span className="known" title="This game has it">
    ✓
  </span>
);
const GAP = (
  <span className="gap" title="The repertoire has no answer to it">
    gap
  </span>
);

function Played({ tree, kind, place, fen, onChoose, side }: Props & { side?: "white" | "black" }) {
  // The address's `line` is the board's, and no filter.
  const filters = { ...filtersOf(useAddress().searchParams), game: kind.name, line: undefined };
  const explored = useLive("/api/explore", fen ? { query: { ...filters, fen } } : null);
  const checked = useLive(
    "/api/games/{id}/gaps",
    side ? { path: { id: tree.id }, query: { ...filters, side } } : null,
  );
  const gaps = checked.answer?.gaps;
  const gapPlaces = useMemo(() => gaps?.map(({ at }) => placeNamed(tree, at)), [tree, gaps]);

  const here = follow(tree, place.path);
  const isHere = (other?: Cursor) => other?.line === here.line && other.move === here.move;
  const open = gaps?.filter((_, index) => isHere(gapPlaces?.[index])).map(({ move }) => move);
  const known = branchesAfter(tree, place.path).map((branch) => playedAt(tree, branch));
  const isStale = explored.isStale || !fen;
  const rows = (explored.answer?.moves ?? []).map((row) => ({
    ...row,
    title: row.move,
    hint: row.opening ?? undefined,
    mark: !isStale && (known.includes(row.move) ? IN_GAME : open?.includes(row.move) && GAP),
    onChoose: onChoose && !isStale ? () => onChoose(row.move) : undefined,
  }));
  return (
    <>
      <FoldedFilters except={["game", "line"]} kind={kind} />
      <Notice isFault>{(explored.refusal ?? checked.refusal)?.message}</Notice>
      <div className="played" aria-busy={isStale}>
        {rows.length > 0 && <TallyTable heading="Move" rows={rows} sides={kind.sides} />}
        {rows.length === 0 && !isStale && <p className="faint">No game went on from here.</p>}
      </div>
      {gaps && <Gaps tree={tree} gaps={gaps} linkTo={place.linkTo} />}
    </>
  );
}

/** What the archive's games played from the position, to build a repertoire from. */
export function ExplorerPanel(props: Props) {
  const { pathname, searchParams } = useAddress();
  const change = (query: Query) => amend(urlOf(pathname, query, searchParams));
  const isOn = searchParams.has("explorer");
  const side = (["white", "black"] as const).find((each) => each === searchParams.get("side"));
  const sides = [
    ["", "Mark no gaps"],
    ["white", "Gaps for White"],
    ["black", "Gaps for Black"],
  ];
  return (
    <section
      className={isOn ? "card flush explorer open" : "card flush explorer"}
      aria-label="Explorer"
    >
      <div className="row">
        <Check label="Explorer" isOn={isOn} onChange={(on) => change({ explorer: Number(on) })} />
        {isOn && (
          <Select
            name="side"
            aria-label="Whose repertoire this is"
            options={sides}
            value={side ?? ""}
            onChange={(value) => change({ side: value })}
          />
        )}
      </div>
      {isOn && <Played {...props} side={side} />}
    </section>
  );
}
