import { useState } from "react";
import { PieceIcon } from "../board/Piece";
import type { HandMove, Kind } from "../model/types";
import { Dialog } from "../ui/Dialog";
import { effectOf } from "./useHand";

interface Props<Move> {
  kind: Kind;
  choices: Move[];
  choose: (move?: Move) => void;
}

function byEffect<Move extends HandMove>(choices: Move[]): Move[][] {
  const groups = new Map<string, Move[]>();
  for (const choice of choices)
    groups.set(effectOf(choice), [...(groups.get(effectOf(choice)) ?? []), choice]);
  return [...groups.values()];
}

function Effect({ kind, alike, onClick }: { kind: Kind; alike: HandMove[]; onClick: () => void }) {
  const [first] = alike;
  const figure = kind.pieces[first.becomes] ?? kind.pieces[first.letter];
  return (
    <button type="button" onClick={onClick}>
      {figure && <PieceIcon figure={figure} />}
      {alike.length === 1 && <strong>{first.move}</strong>}
      <span className={alike.length === 1 ? "faint small" : ""}>{first.did}</span>
    </button>
  );
}

/** First what the move does, and only then how it is written, as a throw can be in several ways. */
function Questions<Move extends HandMove>({ kind, choices, choose }: Props<Move>) {
  const effects = byEffect(choices);
  const [spellings, setSpellings] = useState(effects.length === 1 ? effects[0] : undefined);
  const pick = (alike: Move[]) => (alike.length === 1 ? choose(alike[0]) : setSpellings(alike));
  return (
    <Dialog
      key={spellings?.length}
      title={spellings?.[0].did ?? "Which move?"}
      onClose={() => choose()}
    >
      <div className="choices">
        {spellings
          ? spellings.map((move) => (
              <button key={move.move} type="button" onClick={() => choose(move)}>
                <strong>{move.move}</strong>
              </button>
            ))
          : effects.map((alike) => (
              <Effect key={alike[0].move} kind={kind} alike={alike} onClick={() => pick(alike)} />
            ))}
      </div>
    </Dialog>
  );
}

/** Asks which of several moves between the same two cells is meant. */
export function Chooser<Move extends HandMove>(props: Props<Move>) {
  return props.choices.length === 0 ? null : <Questions {...props} />;
}
