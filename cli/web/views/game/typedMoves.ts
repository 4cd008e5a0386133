import { fetchPosition, playedIn } from "../../api/positions";
import { Refusal, refusalOf } from "../../api/refusal";
import type { Path } from "../../model/path";
import type { Tree } from "../../model/types";
import { moveNumber } from "../../model/wording";

/** The server counts single moves, after so many others; the list beside the board counts pairs. */
export const refuseAsListed = (tree: Tree, before: number) => (thrown: unknown) => {
  const { facts } = refusalOf(thrown);
  if (!facts.move) throw thrown;
  const listed = moveNumber(tree.first_half, before + facts.move);
  const message = facts.message.replace(`move ${facts.move} "`, `move ${listed} "`);
  throw new Refusal({ ...facts, message });
};

/** Where this text leads from the path. `played` has its moves as the game writes them. */
export async function readMoves(tree: Tree, path: Path, text: string) {
  const { fen } = await fetchPosition(playedIn(tree, path));
  return fetchPosition({ game: tree.game, fen, move: [text] }).catch(
    refuseAsListed(tree, path.length),
  );
}

/** Whether pasted text begins with the game's first move number, and so is a line from the start. */
export function isFromStart({ first_half: firstHalf }: Tree, text: string): boolean {
  const [, pair, dots] = /^(\d+)\s*([.…][\s.…]*)/.exec(text) ?? [];
  return !!pair && pair + (dots.trim() === "." ? "." : "…") === moveNumber(firstHalf, 1);
}
