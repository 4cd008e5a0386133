import { get } from "../../api/client";
import { Refusal, refusalOf } from "../../api/refusal";
import { Cursor, fenAt } from "../../model/cursor";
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

/** The moves that this text plays from the cursor, as the game writes them. */
export async function readMoves(tree: Tree, cursor: Cursor, text: string): Promise<string[]> {
  const query = { game: tree.game, fen: fenAt(tree, cursor), move: [text] };
  return (await get("/api/position", { query }).catch(refuseAsListed(tree, cursor.move))).played;
}
