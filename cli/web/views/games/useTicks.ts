import { useState } from "react";
import type { Game } from "../../api/schema.generated";
import type { Filter } from "../../filters/fields";

/** The games that are ticked, and the news of them. Both go when the filter does. */
export function useTicks(filter: Filter) {
  const under = JSON.stringify({ ...filter, sort: undefined, reverse: undefined });
  const none = { under, games: [] as Game[], news: "" };
  const [ticks, setTicks] = useState(none);
  if (ticks.under !== under) setTicks(none);
  const ids = ticks.games.map(({ id }) => id);
  function toggle(game: Game) {
    const others = ticks.games.filter(({ id }) => id !== game.id);
    setTicks({ ...none, games: ids.includes(game.id) ? others : [...others, game] });
  }
  return {
    ...ticks,
    ids,
    toggle,
    clear: () => setTicks(none),
    tell: (news: string) => setTicks({ ...ticks, news }),
  };
}
