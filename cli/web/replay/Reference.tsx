import { Fragment } from "react";
import type { Kind, Tree } from "../model/types";

/** What can be looked up about a game: how to read its board, its tags, and the keys. */
export function Reference({ tree, kind, keys }: { tree: Tree; kind: Kind; keys: string }) {
  return (
    <div className="card reference">
      {kind.key.length > 0 && (
        <details open>
          <summary>How to read the board</summary>
          <ul className="small">
            {kind.key.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </details>
      )}
      <details>
        <summary>Tags</summary>
        <dl className="small">
          {Object.entries(tree.tags).map(([key, value]) => (
            <Fragment key={key}>
              <dt className="faint">{key}</dt>
              <dd className="tag-value">{value.replaceAll("\u2028", "\n")}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
      <details>
        <summary>Keys</summary>
        <p className="small">
          ← → Home and End step through the moves, V goes to a move’s next alternative, and F flips
          the board. Right-click a move for its menu. {keys} The address links to this move.
        </p>
      </details>
    </div>
  );
}
