// Years, months and days, as the keys "2024", "2024-03" and "2024-03-09".

export const PERIODS = ["year", "month", "day"] as const;
export type Period = (typeof PERIODS)[number];

const DAY_MS = 86_400_000;

/** When the period begins. */
export function timeOf(key: string): number {
  const [year, month = 1, day = 1] = key.split("-").map(Number);
  return new Date(0).setUTCFullYear(year, month - 1, day);
}

export function periodText(key: string): string {
  const parts = key.split("-").length;
  if (parts === 1) return key;
  const day = parts === 3 ? "numeric" : undefined;
  const form = { year: "numeric", month: "short", day, timeZone: "UTC" } as const;
  return new Date(timeOf(key)).toLocaleDateString("en-GB", form);
}

/** The period that cuts these months into a useful number of parts, and leaves few games out. */
export function periodFor(months: { key: string; games: number }[]): Period {
  const known = months.filter(({ key }) => key !== "?");
  const gamesIn = (some: typeof months) => some.reduce((sum, { games }) => sum + games, 0);
  if (gamesIn(known) <= gamesIn(months) / 2) return "year";
  const times = known.map(({ key }) => timeOf(key));
  const days = (Math.max(...times) - Math.min(...times)) / DAY_MS;
  if (days > 3 * 365) return "year";
  return days > 62 ? "month" : "day";
}

/** Round ratings that enclose these, from the lowest up. */
export function ticksAround(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [10, 25, 50, 100, 200, 500].find((each) => high - low <= 4 * each) ?? 1000;
  const [first, last] = [Math.ceil(low / step) - 1, Math.floor(high / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}
