import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "../../api/client";
import { refusalOf } from "../../api/refusal";
import type { Repaired } from "../../api/schema.generated";
import { moveNumber, percent } from "../../model/wording";
import { Notice } from "../../ui/Notice";
import type { ImportOptions } from "./jobs";
import { ReadingBoard } from "./ReadingBoard";

type Reading = Repaired["games"][number]["readings"][number];

function describe({ edits, tree }: Reading): string {
  const phrases = edits.map(({ move, was, now }) => {
    const number = moveNumber(tree.first_half, move);
    if (was === null) return `${number} ${now} was left out`;
    return now === null ? `${number} ${was} is dropped` : `${number} “${was}” is ${now}`;
  });
  return phrases.join("; ");
}

/** Never 0% or 100%, since a share is only an estimate. */
const likelihoodOf = ({ share }: Reading) =>
  share < 0.01 ? "<1%" : percent(Math.min(share, 0.99));

interface Props {
  text: string;
  options: ImportOptions;
  isDisabled: boolean;
  onAccept: (text: string) => void;
  onEdit: () => void;
}

/** The legal games that a refused text could be, to look at and choose from. */
export function Readings({ text, options: { game, pieces }, isDisabled, onAccept, onEdit }: Props) {
  const [chosen, setChosen] = useState(0);
  const body = { text, game: game || undefined, pieces: pieces || undefined };
  const { data, error } = useQuery({
    queryKey: ["repair", body],
    queryFn: () => post("/api/repair", body),
    staleTime: Infinity,
  });
  if (error) return <Notice isFault>{refusalOf(error).message}</Notice>;
  if (!data) return <Notice>Looking for legal readings…</Notice>;
  if (data.games.length === 0) return null;
  const { readings } = data.games[0];
  if (readings.length === 0) return <Notice>No legal reading was found.</Notice>;
  const reading = readings[chosen];
  return (
    <>
      <fieldset className="readings">
        <legend className="faint small">Readings, likeliest first. None is certain.</legend>
        {readings.map((each, index) => (
          <label key={index} className="check">
            <input
              type="radio"
              name="reading"
              checked={index === chosen}
              onChange={() => setChosen(index)}
            />
            <strong>{likelihoodOf(each)}</strong>
            <span>
              {describe(each)}
              {each.tied && each.share >= 0.1 && " (a close call)"}
            </span>
          </label>
        ))}
      </fieldset>
      <ReadingBoard key={chosen} tree={reading.tree} move={reading.edits[0]?.move ?? 0}>
        <button className="primary" disabled={isDisabled} onClick={() => onAccept(reading.text)}>
          Import this reading
        </button>
        <button type="button" onClick={onEdit}>
          Edit the text instead
        </button>
      </ReadingBoard>
    </>
  );
}
