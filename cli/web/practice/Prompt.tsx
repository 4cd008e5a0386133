import { playedAt } from "../model/cursor";
import type { Tree } from "../model/types";
import { counted } from "../model/wording";
import type { Practising } from "./usePractice";

function promptOf({ isOver, isAllLearnt, isOwn, tries, found, asked }: Practising): string {
  const score = `You found ${found} of ${counted(asked, "move")} at the first try.`;
  if (isOver) return `${isAllLearnt ? "That is all." : "The line ends here."} ${score}`;
  if (tries > 0) return `${tries > 1 ? "Nor is that" : "That is not"} the move. Try again.`;
  return isOwn ? "Your move." : "The other side moves…";
}

/** Asks for the move, and offers help with it or the next line. */
export function Prompt({ tree, practice }: { tree: Tree; practice: Practising }) {
  const { isOver, isOwn, answers } = practice;
  return (
    <>
      <p className={practice.tries > 0 ? "prompt notice fault" : "prompt notice"} role="status">
        {promptOf(practice)}
      </p>
      <div className="toolbar">
        <button type="button" disabled={!isOwn} onClick={practice.hint}>
          Hint
        </button>
        <button
          type="button"
          disabled={!isOwn}
          onClick={() => practice.reveal(playedAt(tree, answers[0]))}
        >
          Show the move
        </button>
        <button type="button" className={isOver ? "primary" : undefined} onClick={practice.again}>
          {isOver && !practice.isAllLearnt ? "Next line" : "Start again"}
        </button>
      </div>
    </>
  );
}
