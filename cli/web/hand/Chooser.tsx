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

function Effect<Move extends HandMove>({ kind, choices, choose }: Props<Move>) {
  const [first] = choices;
  const figure = kind.pieces[first.becomes] ?? kind.pieces[first.letter];
  const icon = figure && <PieceIcon figure={figure} />;
  const did = <span className="faint small">{first.did}</span>;
  if (choices.length === 1) {
    return (
      <button type="button" onClick={() => choose(first)}>
        {icon} <strong>{first.move}</strong> {did}
      </button>
    );
  }
  return (
    <div className="effect" role="group" aria-label={first.did}>
      {icon} {did}
      <div className="toolbar">
        {choices.map((choice) => (
          <button key={choice.move} type="button" onClick={() => choose(choice)}>
            {choice.move}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Asks which of several moves between the same two cells is meant. */
export function Chooser<Move extends HandMove>({ kind, choices, choose }: Props<Move>) {
  if (choices.length === 0) return null;
  return (
    <Dialog title="Which move?" onClose={() => choose()}>
      <div className="choices">
        {byEffect(choices).map((alike) => (
          <Effect key={alike[0].move} kind={kind} choices={alike} choose={choose} />
        ))}
      </div>
    </Dialog>
  );
}
