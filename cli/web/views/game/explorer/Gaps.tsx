import { Link } from "wouter";
import type { Got } from "../../../api/client";
import { Cursor, movesTo } from "../../../model/cursor";
import { placeNamed } from "../../../model/path";
import type { Tree } from "../../../model/types";
import { counted, numbered } from "../../../model/wording";

const MOST_LISTED = 20;

interface Props {
  tree: Tree;
  gaps: Got<"/api/games/{id}/gaps">["gaps"];
  linkTo: (place: Cursor) => string;
}

/** The commonest moves that the repertoire does not answer, each a link to its position. */
export function Gaps({ tree, gaps, linkTo }: Props) {
  if (gaps.length === 0)
    return <p className="faint">No gaps: it answers every move of these games.</p>;
  return (
    <details className="gaps">
      <summary>{counted(gaps.length, "gap")} in all</summary>
      <ol>
        {gaps.slice(0, MOST_LISTED).map(({ at, move, games }) => {
          const place = placeNamed(tree, at);
          return (
            place && (
              <li key={`${at} ${move}`}>
                <Link href={linkTo(place)}>
                  {numbered(tree.first_half, 0, [...movesTo(tree, place), move]).join(" ")}
                </Link>{" "}
                <span className="faint small">{counted(games, "game")}</span>
              </li>
            )
          );
        })}
      </ol>
    </details>
  );
}
