import { Link } from "wouter";
import { useLive } from "../../api/queries";
import type { Standing } from "../../api/schema.generated";
import { Field } from "../../forms/Field";
import { urlOf } from "../../model/query";
import { linkToGame, linkToPlayer } from "../../shell/links";
import { amend, useAddress } from "../../ui/address";
import { Notice } from "../../ui/Notice";
import { Entry, gridOf, looksLikeASwiss, pointsText } from "./grid";

interface Column {
  title: string;
  meaning: string;
  of: (player: Standing) => string | number | null;
}

const SYSTEMS = [
  { system: "round-robin", title: "Round robin" },
  { system: "swiss", title: "Swiss" },
] as const;
const SWISS_TIE_BREAKS = "buchholz_cut1,buchholz,sonneborn_berger";
const BUCHHOLZ: Column[] = [
  {
    title: "BH−1",
    meaning: "Buchholz without the weakest opponent",
    of: (player) => pointsText(player.buchholz_cut1),
  },
  { title: "BH", meaning: "Buchholz", of: (player) => pointsText(player.buchholz) },
];
const FIGURES: Column[] = [
  { title: "SB", meaning: "Sonneborn-Berger", of: (player) => player.sonneborn_berger.toFixed(2) },
  { title: "Games", meaning: "Games", of: (player) => player.games },
  { title: "Wins", meaning: "Wins", of: (player) => player.wins },
  { title: "Rating", meaning: "Rating", of: (player) => player.elo },
  { title: "Perf.", meaning: "Performance rating", of: (player) => player.performance },
];

function Results({ entries }: { entries: Entry[] | null }) {
  return (
    <td className={entries ? "results" : "itself"}>
      {entries?.map(({ id, text, meaning }, place) => (
        <Link key={place} href={linkToGame(id)} title={meaning}>
          {text}
        </Link>
      ))}
    </td>
  );
}

interface Props {
  filter: { tag: string[]; since: string; until: string };
  showsResults: boolean;
}

/** The standings, with each player's figures or with each result. */
export function Tables({ filter, showsResults }: Props) {
  const address = useAddress().searchParams;
  const chosen = SYSTEMS.find((each) => each.system === address.get("system"))?.system;
  const guess = useLive("/api/crosstable", chosen ? null : { query: filter });
  const guessed = guess.answer && (looksLikeASwiss(guess.answer) ? "swiss" : "round-robin");
  const system = chosen ?? guessed;
  const isSwiss = system === "swiss";
  const query = { ...filter, system, tiebreak: isSwiss ? SWISS_TIE_BREAKS : undefined };
  const { answer, refusal, isStale } = useLive("/api/crosstable", system ? { query } : null);
  if (!answer) return <Notice isFault>{(refusal ?? guess.refusal)?.message}</Notice>;
  const grid = showsResults ? gridOf(answer.standings, isSwiss) : null;
  const columns = grid ? [] : [...(isSwiss ? BUCHHOLZ : []), ...FIGURES];
  return (
    <>
      <div className="card flush standings" aria-busy={isStale} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>#</th>
              <th className="name">Name</th>
              <th>Points</th>
              {columns.map(({ title, meaning }) => (
                <th key={title} title={meaning}>
                  {title}
                </th>
              ))}
              {grid?.headings.map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {answer.standings.map((player, place) => (
              <tr key={player.rank}>
                <td className="faint">{player.rank}</td>
                <td className="name">
                  <Link href={linkToPlayer(player.name)}>{player.name}</Link>
                </td>
                <td>
                  <strong>{pointsText(player.points)}</strong>
                </td>
                {columns.map(({ title, of }) => (
                  <td key={title}>{of(player)}</td>
                ))}
                {grid?.cells[place].map((entries, column) => (
                  <Results key={column} entries={entries} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="row">
        <Field label="System">
          <select
            value={system ?? ""}
            onChange={(event) => amend(urlOf("/events", { system: event.target.value }, address))}
          >
            {SYSTEMS.map((each) => (
              <option key={each.system} value={each.system}>
                {each.title}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <p className="faint small">
        Equal points are ranked by{" "}
        {isSwiss && "Buchholz without the weakest opponent (BH−1), Buchholz (BH), and then "}
        Sonneborn-Berger (SB).
        {grid && " A result opens its game; * is unfinished, and + and − are forfeits."}
      </p>
    </>
  );
}
