import { Fragment } from "react";
import { Link } from "wouter";
import { Filter, filtersOf } from "../../filters/fields";
import { Filters } from "../../filters/Filters";
import { Query, urlOf } from "../../model/query";
import { titleOf } from "../../model/spellings";
import { counted } from "../../model/wording";
import { useArchive, useKind } from "../../shell/archive";
import { useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { BlunderPractice } from "./BlunderPractice";
import { coloursOf } from "./colours";
import { Evaluations } from "./Evaluations";
import { Failure } from "./Failure";
import { Report } from "./Report";
import { useRows } from "./rows";
import { TickedSpellings } from "./TickedSpellings";
import { Totals } from "./Totals";
import "./players.css";

const COMMON_FILTERS = ["colour", "line", "speed", "since"];

function PlayerReport({ names, filter }: { names: string[]; filter: Filter }) {
  const { kinds } = useArchive();
  const { rows, hints, refusal } = useRows("game", filter, true);
  const asked = useAddress().searchParams.get("game");
  const kind = useKind(rows?.[0]?.key ?? asked);
  const total = rows?.reduce((sum, { games }) => sum + games, 0);
  const player = titleOf(names[0]);
  const exploring = (colour: string) =>
    urlOf("/explore", {
      ...(filter as Query),
      line: null,
      game: kind.name,
      colour,
      flip: Number(colour === "black"),
    });
  return (
    <>
      <Heading
        title={names.map(titleOf).join(" against ")}
        detail={total === undefined ? (refusal ? undefined : "Counting…") : counted(total, "game")}
      >
        {coloursOf(kind).map(({ colour, side }) => (
          <Link key={colour} className="button" href={exploring(colour)}>
            Explore as {side}
          </Link>
        ))}
        <Link
          className="button"
          href={urlOf("/games", { ...(filter as Query), sort: "date", reverse: true })}
        >
          All games
        </Link>
      </Heading>
      <TickedSpellings name={names[0]} />
      <div className="card">
        <Filters except={["name"]} common={COMMON_FILTERS} />
      </div>
      <Failure refusal={refusal} />
      {total === 0 && <Empty title="No games">{hints?.join(" ")}</Empty>}
      {rows?.map((row) => (
        <Fragment key={row.key}>
          <Totals
            row={row}
            heading={
              rows.length > 1 ? kinds.find(({ name }) => name === row.key)?.title : undefined
            }
          />
          <Evaluations player={player} row={row} />
        </Fragment>
      ))}
      {!!total && (
        <Report
          filter={filter}
          kind={kind}
          isReviewed={!!rows?.some(({ quality }) => quality?.evaluated)}
        />
      )}
    </>
  );
}

export function PlayerPage() {
  const query = useAddress().searchParams;
  const [names, filter] = [query.getAll("name"), filtersOf(query)];
  return query.has("practise") ? (
    <BlunderPractice player={titleOf(names[0])} filter={filter} />
  ) : (
    <PlayerReport names={names} filter={filter} />
  );
}
