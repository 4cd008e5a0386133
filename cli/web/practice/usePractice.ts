import { useEffect, useState } from "react";
import { Cursor, movesTo, START } from "../model/cursor";
import { atOf, branchesAfter } from "../model/path";
import type { Kind, Tree } from "../model/types";
import { Drill, moverOf, replyAfter, turnAfter, withLearnt } from "./drill";

const REPLY_MS = 400;

type Options = Pick<Drill, "side" | "hasVariations">;

/** It begins at the cursor, or at the start if nothing follows that. A flipped board picks the side. */
function beginningOf(tree: Tree, kind: Kind, cursor: Cursor, flipped: boolean) {
  const hasSequel = branchesAfter(tree, movesTo(tree, cursor)).length > 0;
  const root = movesTo(tree, hasSequel ? cursor : START);
  const [first] = branchesAfter(tree, root);
  const mover = first ? moverOf(tree, kind, first) : 0;
  const side = flipped ? 1 - sideAtBottom(kind) : mover;
  return { root, options: { side, hasVariations: tree.ending === "" } as Options };
}

/** On a board that is not flipped. */
export const sideAtBottom = ({ sides }: Kind) => Math.max(sides.indexOf("White"), 0);

export function usePractice(tree: Tree, kind: Kind, cursor: Cursor, flipped: boolean) {
  const [{ root, options }, setUp] = useState(() => beginningOf(tree, kind, cursor, flipped));
  const fresh = { path: root, found: 0, asked: 0, tries: 0, isHinted: false };
  const [run, setRun] = useState(fresh);
  const [earlier, setEarlier] = useState(new Set<string>());

  const drill = { tree, kind, ...options };
  const { path } = run;
  const { isOwn, answers } = turnAfter(drill, path);
  const isOver = answers.length === 0;
  const learnt = isOver ? withLearnt(drill, path, earlier) : earlier;
  const isAllLearnt = learnt.has(atOf(root));

  const reply = isOwn || isOver ? null : replyAfter(drill, path, learnt);
  useEffect(() => {
    if (reply === null) return;
    const play = () => setRun((last) => ({ ...last, path: [...path, reply] }));
    const timer = window.setTimeout(play, REPLY_MS);
    return () => window.clearTimeout(timer);
  }, [path, reply]);

  function advance(move: string, isFound: boolean) {
    const found = run.found + Number(isFound && run.tries === 0 && !run.isHinted);
    setRun({ ...fresh, path: [...path, move], found, asked: run.asked + 1 });
  }
  return {
    ...run,
    ...options,
    root,
    answers,
    isOwn,
    isOver,
    isAllLearnt,
    /** Is given the tree's move that the user found, or nothing for a wrong one. */
    answer: (move?: string) =>
      move ? advance(move, true) : setRun({ ...run, tries: run.tries + 1 }),
    reveal: (move: string) => advance(move, false),
    hint: () => setRun({ ...run, isHinted: true }),
    again: () => {
      setEarlier(isAllLearnt ? new Set() : learnt);
      setRun(fresh);
    },
    change(changed: Partial<Options>) {
      setUp({ root, options: { ...options, ...changed } });
      setEarlier(new Set());
      setRun(fresh);
    },
  };
}

export type Practising = ReturnType<typeof usePractice>;
