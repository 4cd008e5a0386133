import { PieceIcon } from "../board/Piece";
import type { HandMove, Kind } from "../model/types";
import { Dialog } from "../ui/Dialog";

interface Props {
  kind: Kind;
  choices: HandMove[];
  choose: (move?: HandMove) => void;
}

/** Asks which of several moves between the same two cells is meant. */
export function Chooser({ kind, choices, choose }: Props) {
  if (choices.length === 0) return null;
  return (
    <Dialog title="Which move?" onClose={() => choose()}>
      <div className="choices">
        {choices.map((choice) => {
          const figure = kind.pieces[choice.becomes] ?? kind.pieces[choice.letter];
          return (
            <button key={choice.move} type="button" onClick={() => choose(choice)}>
              {figure && <PieceIcon figure={figure} />}
              <span>
                <strong>{choice.move}</strong> <span className="faint small">{choice.did}</span>
              </span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
