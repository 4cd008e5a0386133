import { capitalised } from "../../api/labels";
import { useLive, useLiveEach } from "../../api/queries";
import type { Filter } from "../../filters/fields";
import { counted } from "../../model/wording";
import { asFilter } from "./conditions";
import { Failure } from "./Failure";
import { GamesLink } from "./GamesLink";
import { Period, periodText, ticksAround, timeOf } from "./periods";
import type { Group } from "./rows";

interface Line {
  speed: string;
  points: (Group & { rating: number; time: number })[];
}

function lineOf(speed: string, groups: Group[] = []): Line {
  const points = groups.flatMap((group) =>
    group.key !== "?" && group.own_elo
      ? { ...group, rating: group.own_elo, time: timeOf(group.key) }
      : [],
  );
  return { speed, points: points.sort((one, other) => one.time - other.time) };
}

function Plot({ lines }: { lines: Line[] }) {
  const all = lines.flatMap(({ points }) => points).sort((one, other) => one.time - other.time);
  const [first, last] = [all[0], all[all.length - 1]];
  const ticks = ticksAround(all.map(({ rating }) => rating));
  const top = ticks[ticks.length - 1];
  const x = (time: number) =>
    last.time === first.time ? 50 : (100 * (time - first.time)) / (last.time - first.time);
  const y = (rating: number) => (100 * (top - rating)) / (top - ticks[0]);
  return (
    <div className="rating-chart">
      <div className={all.length > 60 ? "plot crowded" : "plot"}>
        {ticks.map((tick) => (
          <span key={tick} className="tick faint small" style={{ top: `${y(tick)}%` }}>
            {tick}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          {lines.map(({ speed, points }) => (
            <polyline
              key={speed}
              data-speed={speed}
              points={points.map(({ time, rating }) => `${x(time)},${y(rating)}`).join(" ")}
            />
          ))}
        </svg>
        {lines.map(({ speed, points }) => (
          <div key={speed} data-speed={speed}>
            {points.map(({ key, filter, time, rating, games }) => (
              <GamesLink
                key={key}
                filter={filter}
                className="point"
                style={{ left: `${x(time)}%`, top: `${y(rating)}%` }}
                label={`${periodText(key)}: ${rating} in ${counted(games, speed === "?" ? "game" : `${speed} game`)}`}
              />
            ))}
          </div>
        ))}
      </div>
      <p className="span faint small">
        <span>{periodText(first.key)}</span>
        {last.key !== first.key && <span>{periodText(last.key)}</span>}
      </p>
    </div>
  );
}

/** The player's mean rating in each period. Each speed has a line, as it has a rating of its own. */
export function RatingChart({ filter, period }: { filter: Filter; period: Period }) {
  const bySpeed = useLive("/api/stats", { query: { ...filter, by: "speed" } });
  const speeds = bySpeed.answer?.groups.filter((group) => group.own_elo) ?? [];
  const asked = useLiveEach(
    "/api/stats",
    speeds.map((speed) => ({ query: { ...asFilter(speed.filter), by: period } })),
  );
  const refusal = bySpeed.refusal ?? asked.find((each) => each.refusal)?.refusal;
  const lines = speeds
    .map(({ key }, n) => lineOf(key, asked[n].answer?.groups))
    .filter(({ points }) => points.length > 0);
  const isWaiting = asked.some((each) => each.isStale);
  if (!refusal && !isWaiting && lines.length === 0) return null;
  return (
    <section className="card stack" aria-label="Rating" aria-busy={isWaiting}>
      <div className="row">
        <h2 className="grow">Mean rating by {period}</h2>
        {lines.some(({ speed }) => speed !== "?") &&
          lines.map(({ speed }) => (
            <span key={speed} className="legend small" data-speed={speed}>
              {speed === "?" ? "Unknown speed" : capitalised(speed)}
            </span>
          ))}
      </div>
      <Failure refusal={refusal} />
      {lines.length > 0 ? <Plot lines={lines} /> : <div className="rating-chart" />}
    </section>
  );
}
