import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "../../api/client";
import { worded } from "../../api/labels";
import { Refusal, refusalOf } from "../../api/refusal";
import type { Repaired } from "../../api/schema.generated";
import { upload } from "../../api/upload";
import { useAction } from "../../api/useAction";
import { moveNumber, percent } from "../../model/wording";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { ReadingBoard } from "./ReadingBoard";
import type { Job, RefusedGame } from "./useImports";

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
  job: Job;
  game: RefusedGame;
  onSettled: (outcome: string) => void;
  onClose: () => void;
}

export function RepairDialog({ job, game, onSettled, onClose }: Props) {
  const [chosen, setChosen] = useState(0);
  const { run, isBusy, refusal } = useAction();
  const { game: kind, pieces } = job.options;
  const body = { text: game.text, game: kind || undefined, pieces: pieces || undefined };
  const {
    data: repaired,
    error,
    isPending,
  } = useQuery({
    queryKey: ["repair", body],
    queryFn: () => post("/api/repair", body),
    staleTime: Infinity,
  });

  const readings = repaired?.games[0]?.readings ?? [];
  const reading: Reading | undefined = readings[chosen];

  async function accept() {
    const { text } = readings[chosen];
    const options = { ...job.options, encoding: "" };
    let refused = game.refusal;
    const counts = await upload(new File([text], job.name), options, (news) => {
      if ("refusal" in news) refused = news.refusal;
    });
    if (counts.refused > 0) throw new Refusal(refused);
    onSettled(counts.imported > 0 ? "Mended and imported" : "Mended; it was stored already");
    onClose();
  }

  return (
    <Dialog title="Mend a refused game" isWide onClose={onClose}>
      <div className="stack">
        <p>{worded(game.refusal.message)}</p>
        <Notice isFault>{(error ? refusalOf(error) : refusal)?.message}</Notice>
        <Notice>{isPending && "Looking for legal readings…"}</Notice>
        <Notice>{repaired && !reading && "No legal reading was found."}</Notice>
        {readings.length > 0 && (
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
                  {each.tied && " (a close call)"}
                </span>
              </label>
            ))}
          </fieldset>
        )}
        {!reading && !isPending && <pre className="card as-written">{game.text}</pre>}
        {reading && (
          <ReadingBoard key={chosen} tree={reading.tree} move={reading.edits[0]?.move ?? 0}>
            <button className="primary" disabled={isBusy} onClick={() => run(accept)}>
              Import this reading
            </button>
          </ReadingBoard>
        )}
      </div>
    </Dialog>
  );
}
