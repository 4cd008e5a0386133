import { Cursor, movesTo, playedAt } from "../model/cursor";
import { branchesAfter } from "../model/path";
import type { Tree } from "../model/types";

/** The moves that the tree has from here. */
export function Branches(props: { tree: Tree; cursor: Cursor; onGo: (cursor: Cursor) => void }) {
  const { tree, cursor, onGo } = props;
  if (tree.lines.length === 1) return null;
  const branches = branchesAfter(tree, movesTo(tree, cursor));
  return (
    <div className="branches" role="group" aria-label="Next moves">
      <span className="faint small">{branches.length > 0 ? "Next" : "The line ends here"}</span>
      {branches.map((branch) => (
        <button key={branch.line} type="button" onClick={() => onGo(branch)}>
          {playedAt(tree, branch)}
        </button>
      ))}
    </div>
  );
}
