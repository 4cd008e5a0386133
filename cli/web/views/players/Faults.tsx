import { capitalised } from "../../api/labels";
import { useLive } from "../../api/queries";
import type { Filter } from "../../filters/fields";
import { Failure } from "./Failure";
import { GamesLink } from "./GamesLink";
import type { Quality } from "./rows";

const FAULTS = [
  ["inaccuracy", "inaccuracies", "?!"],
  ["mistake", "mistakes", "?"],
  ["blunder", "blunders", "??"],
] as const;

const rateOf = ({ blunders, moves }: Quality) => (100 * (blunders ?? 0)) / moves;

/** "10-30s" as "10–30 s", and "10m+" as "10 min or more". */
const stageText = (key: string) =>
  key === "?"
    ? "Unknown"
    : capitalised(key)
        .replace("-", "–")
        .replace(/(\d)m/, "$1 min")
        .replace(/(\d)s/, "$1 s")
        .replace("+", " or more");

/** When the player goes wrong. Blunders are also a rate, since the stages differ in length. */
export function Faults({ heading, by, filter }: { heading: string; by: string; filter: Filter }) {
  const { answer, refusal, isStale } = useLive("/api/review", { query: { ...filter, by } });
  const rows = answer?.groups?.filter(({ moves }) => moves > 0) ?? [];
  if (!refusal && rows.every(({ key }) => key === "?")) return null;
  const worst = Math.max(...rows.map(rateOf), 1);
  return (
    <section className="card flush" aria-label={`By ${heading.toLowerCase()}`} aria-busy={isStale}>
      <Failure refusal={refusal} />
      <table className="report">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">Moves</th>
            {FAULTS.map(([fault, plural, sign]) => (
              <th key={fault} scope="col">
                <abbr title={capitalised(plural)}>{sign}</abbr>
              </th>
            ))}
            <th scope="col" className="rate-column">
              Blunders in 100 moves
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key}>
              <th scope="row">
                <GamesLink filter={row.filter}>{stageText(row.key)}</GamesLink>
              </th>
              <td>{row.moves.toLocaleString("en")}</td>
              {FAULTS.map(([fault, plural]) => (
                <td key={fault}>
                  <GamesLink
                    filter={row[plural] ? row.filter : undefined}
                    and={{ fault }}
                    label={`${row[plural]} ${row[plural] === 1 ? fault : plural}`}
                  >
                    {row[plural]}
                  </GamesLink>
                </td>
              ))}
              <td className="rate-column">
                <GamesLink
                  filter={row.blunders ? row.filter : undefined}
                  and={{ fault: "blunder" }}
                  className="rate"
                >
                  <span className="gauge" style={{ width: `${(75 * rateOf(row)) / worst}%` }} />
                  {rateOf(row).toFixed(1)}
                </GamesLink>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
