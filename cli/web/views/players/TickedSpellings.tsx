import { useLive } from "../../api/queries";
import { Check } from "../../forms/Field";
import { urlOf } from "../../model/query";
import { nameFor, spellingsIn, titleOf } from "../../model/spellings";
import { amend, useAddress } from "../../ui/address";
import { Failure } from "./Failure";

/** The spellings that may be this player's. The report counts those that are ticked. */
export function TickedSpellings({ name }: { name: string }) {
  const { pathname, searchParams } = useAddress();
  // The list stays that of the name that was first asked for, whatever is ticked.
  const like = searchParams.get("like") ?? titleOf(name);
  const { answer, refusal, isStale } = useLive("/api/games", { query: { name: [like], limit: 1 } });
  if (refusal) return <Failure refusal={refusal} />;
  const all = isStale ? [] : (answer?.spellings ?? []);
  if (all.length === 0) return null;
  const everyName = all.map((spelling) => spelling.name);
  const ticked = spellingsIn(name) ?? everyName;
  function tick(spellings: string[]) {
    const names = [nameFor(spellings), ...searchParams.getAll("name").slice(1)];
    if (spellings.length > 0) amend(urlOf(pathname, { name: names, like }, searchParams));
  }
  return (
    <fieldset className="card ticked-spellings">
      <legend className="faint small">Spellings that count as this player</legend>
      {all.map(({ name: spelling, games }) => (
        <Check
          key={spelling}
          label={`${spelling} (${games.toLocaleString("en")})`}
          isOn={ticked.includes(spelling)}
          onChange={(isOn) =>
            tick(isOn ? [...ticked, spelling] : ticked.filter((each) => each !== spelling))
          }
        />
      ))}
      {everyName.some((spelling) => !ticked.includes(spelling)) && (
        <button type="button" onClick={() => tick([...new Set([...ticked, ...everyName])])}>
          Tick all
        </button>
      )}
    </fieldset>
  );
}
