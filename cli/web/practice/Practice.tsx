import { Board } from "../board/Board";
import { Check } from "../forms/Field";
import { Chooser } from "../hand/Chooser";
import { MoveEntry } from "../hand/MoveEntry";
import { useHand } from "../hand/useHand";
import { hasStones } from "../model/boards";
import { Cursor, notesAt, pathTo, playedAt } from "../model/cursor";
import { atOf, follow } from "../model/path";
import { sceneAfter } from "../model/scene";
import type { HandMove, Kind, Tree } from "../model/types";
import { numbered } from "../model/wording";
import { isTyped, motionOf } from "./drill";
import { blindGuesses, Guess, legalGuesses } from "./guesses";
import { Prompt } from "./Prompt";
import { Practising, sideAtBottom } from "./usePractice";

interface Props {
  tree: Tree;
  kind: Kind;
  practice: Practising;
  /** The exported page does not know them. */
  legal?: HandMove[];
  onStop: (reached: Cursor) => void;
}

/** A board without the moves to come, on which the user must find them. */
export function Practice({ tree, kind, practice, legal, onStop }: Props) {
  const { path, side, isOwn, answers } = practice;
  const cursor = follow(tree, path);
  const scene = sceneAfter(tree, pathTo(tree, cursor));
  const hinted = practice.isHinted && motionOf(tree, kind, answers[0])?.from;
  // An author's arrows would give the move away.
  const hints = typeof hinted === "number" ? [{ colour: "B", from: hinted, to: hinted }] : [];

  let guesses: Guess[] = [];
  if (isOwn)
    guesses = legal
      ? legalGuesses(tree, answers, legal)
      : blindGuesses(tree, kind, answers, scene.pieces);
  const hand = useHand(atOf(path), guesses, ({ answer }) => practice.answer(answer));
  function answerTyped(text: string) {
    const moves = answers.map((place) => playedAt(tree, place));
    if (isOwn) practice.answer(moves.find((move) => isTyped(move, text)));
    return Promise.resolve(true);
  }

  return (
    <div className="board-layout">
      <section
        className="stage"
        aria-label="Position"
        aria-busy={!practice.isOver && guesses.length === 0}
      >
        <Board
          kind={kind}
          scene={practice.isOver ? scene : { ...scene, shapes: hints }}
          flipped={!hasStones(kind) && side !== null && side !== sideAtBottom(kind)}
          touch={legal ? hand.touch : { ...hand.touch, targets: [] }}
        />
      </section>
      <section className="card stack" aria-label="Practise">
        <Prompt tree={tree} practice={practice} />
        <MoveEntry legal={[]} isBusy={!isOwn && !practice.isOver} onPlay={answerTyped} />
        <p className="so-far" aria-live="polite">
          {numbered(tree.first_half, 0, path).join(" ")}
        </p>
        <p className="comment">{notesAt(tree, cursor).comments?.join(" ")}</p>
        <div className="row" role="group" aria-label="Your side">
          <span className="faint small">You play</span>
          {[0, 1, null].map((each) => (
            <button
              key={String(each)}
              type="button"
              aria-pressed={each === side}
              onClick={() => practice.change({ side: each })}
            >
              {each === null ? "Both" : kind.sides[each]}
            </button>
          ))}
        </div>
        {tree.lines.length > 1 && (
          <Check
            label="Practise the variations too"
            isOn={practice.hasVariations}
            onChange={(hasVariations) => practice.change({ hasVariations })}
          />
        )}
        <button type="button" onClick={() => onStop(cursor)}>
          Stop practising
        </button>
      </section>
      <Chooser kind={kind} choices={hand.choices} choose={hand.choose} />
    </div>
  );
}
