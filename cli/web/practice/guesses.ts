import { effectOf } from "../hand/useHand";
import { hasStones } from "../model/boards";
import { Cursor, playedAt } from "../model/cursor";
import type { Placement } from "../model/scene";
import type { HandMove, Kind, Tree } from "../model/types";
import { motionOf } from "./drill";

/** A move that the hand can try, with the tree's move if it is right. */
export type Guess = HandMove & { answer?: string };

/** Where the server has told the legal moves. */
export function legalGuesses(tree: Tree, answers: Cursor[], legal: HandMove[]): Guess[] {
  const wanted = answers.map((place) => playedAt(tree, place));
  const right = new Map(
    legal.filter(({ move }) => wanted.includes(move)).map((each) => [effectOf(each), each.move]),
  );
  return legal.map((each) => ({
    ...each,
    answer: wanted.includes(each.move) ? each.move : right.get(effectOf(each)),
  }));
}

/** With no rules to go by, any of the mover's pieces may be tried on any cell. */
export function blindGuesses(
  tree: Tree,
  kind: Kind,
  answers: Cursor[],
  pieces: Placement,
): Guess[] {
  const right = answers.flatMap((place) => {
    const motion = motionOf(tree, kind, place);
    return motion ? { ...motion, answer: playedAt(tree, place) } : [];
  });
  if (hasStones(kind))
    return kind.cells.flatMap((_, cell) => {
      const answer = right.find(({ to }) => to === cell)?.answer;
      const tried = { move: "", did: "", cells: [cell], letter: "", becomes: "", answer };
      return pieces.has(cell) ? [] : [tried];
    });
  const isOwn = (letter: string) =>
    kind.pieces[letter].dark === kind.pieces[right[0]?.letter]?.dark;
  const own = [...pieces].filter(([, letters]) => [...letters].some(isOwn)).map(([cell]) => cell);

  function guessesBetween(from: number, to: number): Guess[] {
    const tried = { move: "", did: "", cells: [from, to], letter: "", becomes: "" };
    const fitting = right.filter((each) => each.from === from && each.to === to);
    if (fitting.length === 0) return own.includes(to) ? [] : [tried];
    if (fitting[0].becomes === "") return [{ ...tried, answer: fitting[0].answer }];
    const others = Object.keys(kind.pieces).filter(
      (each) => isOwn(each) && each !== fitting[0].letter,
    );
    return others.map((becomes) => ({
      ...tried,
      move: kind.pieces[becomes].name,
      becomes,
      answer: fitting.find((each) => each.becomes === becomes)?.answer,
    }));
  }
  return own.flatMap((from) => kind.cells.flatMap((_, to) => guessesBetween(from, to)));
}
