import { Cursor, endOf, nodeAt, notesAt } from "../model/cursor";
import type { Scene } from "../model/scene";
import type { Kind, Tree } from "../model/types";
import { moveNumber } from "../model/wording";

export function moveTitle(tree: Tree, cursor: Cursor): string {
  const node = nodeAt(tree, cursor);
  if (!node) return tree.inferred ? "Inferred start" : "Start";
  return `${moveNumber(tree.first_half, cursor.move)} ${node[0]}`;
}

interface Props {
  tree: Tree;
  kind: Kind;
  cursor: Cursor;
  scene: Scene;
}

/** Says what the move did and how the game stands, also to a screen reader. */
export function Caption({ tree, kind, cursor, scene }: Props) {
  const node = nodeAt(tree, cursor);
  const isLast = cursor.line === 0 && cursor.move === endOf(tree, 0).move;
  const status = (isLast && tree.ending) || tree.phrases[node ? node[2] : tree.start.status];
  const frozen = scene.frozen?.map((cell) => kind.cells[cell].name).join(", ");
  return (
    <div className="caption" aria-live="polite" aria-atomic="true">
      <p>
        <strong>{moveTitle(tree, cursor)}</strong> {node && tree.phrases[node[1]]}
      </p>
      <p className="faint">
        {[status, frozen && `Frozen: ${frozen}`, cursor.line !== 0 && "In a variation"]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p className="said">{notesAt(tree, cursor).comments?.join(" ")}</p>
    </div>
  );
}
