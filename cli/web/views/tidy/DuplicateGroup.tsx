import { useState } from "react";
import type { Body } from "../../api/client";
import type { Duplicates, Game } from "../../api/schema.generated";
import { counted, known, resultText } from "../../model/wording";
import { useArchive } from "../../shell/archive";
import { GameLinks } from "./GameLinks";

export type Group = Duplicates["groups"][number];

/** The tags that filters and lists go by. */
const CHOSEN_TAGS = ["White", "Black", "Event", "Site", "Result"];

const valueOf = (game: Game, key: string) => known(game.tags[key]).replace(/^\*$/, "");
const valuesOf = (games: Game[], key: string) =>
  [...new Set(games.map((game) => valueOf(game, key)))].filter(Boolean);

function Record({ game, isShort }: { game: Game; isShort: boolean }) {
  const players = game.players.map((name) => known(name) || "?").join(" – ");
  const length = counted(game.length, "move") + (isShort ? ", cut short" : "");
  const facts = [valueOf(game, "Event"), game.date, resultText(valueOf(game, "Result")), length];
  return (
    <span className="grow record">
      <strong>{players}</strong>{" "}
      <span className="faint small">{facts.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

interface Props {
  group: Group;
  isBusy: boolean;
  onMerge: (body: Body<"/api/duplicates/merge">) => void;
}

/** Records of one game, with the choice of the one that stays, and of each spelling. */
export function DuplicateGroup({ group: { ids, games }, isBusy, onMerge }: Props) {
  const canWrite = !useArchive().about.read_only;
  const [keep, setKeep] = useState(ids[0]);
  const [prefer, setPrefer] = useState<Game["tags"]>({});
  const keptFirst = [...games].sort((a, b) => Number(b.id === keep) - Number(a.id === keep));
  const disputed = CHOSEN_TAGS.filter((key) => valuesOf(games, key).length > 1);
  const radio = (name: string, isOn: boolean, onChange: () => void) => (
    <input
      type="radio"
      name={`${ids[0]} ${name}`}
      checked={isOn}
      disabled={!canWrite}
      onChange={onChange}
    />
  );
  return (
    <section className="card stack copies" aria-label={`Games ${ids.join(", ")}`}>
      <div className="row">
        <h2 className="grow">
          Games <GameLinks ids={ids} />
        </h2>
        {canWrite && (
          <button
            type="button"
            disabled={isBusy}
            onClick={() => onMerge({ groups: [ids], keep, prefer })}
          >
            Merge
          </button>
        )}
      </div>
      <fieldset>
        <legend className="unseen">The record to keep</legend>
        {games.map((game) => (
          <label key={game.id} className="check">
            {radio("keep", game.id === keep, () => setKeep(game.id))}
            <span className="fate">
              {game.id} {game.id === keep ? "stays" : "goes"}
            </span>
            <Record game={game} isShort={game.moves < games[0].moves} />
          </label>
        ))}
      </fieldset>
      {disputed.map((key) => (
        <div key={key} className="row spelling" role="radiogroup" aria-label={key}>
          <span className="faint">{key}</span>
          {valuesOf(games, key).map((value) => (
            <label key={value} className="check">
              {radio(key, value === (prefer[key] ?? valuesOf(keptFirst, key)[0]), () =>
                setPrefer({ ...prefer, [key]: value }),
              )}
              {value}
            </label>
          ))}
        </div>
      ))}
    </section>
  );
}
