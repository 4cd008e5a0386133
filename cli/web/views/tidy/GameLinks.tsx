import { Fragment } from "react";
import { Link } from "wouter";
import { linkToGame } from "../../shell/links";

/** "3, 7", each a link. */
export function GameLinks({ ids }: { ids: number[] }) {
  return ids.map((id, index) => (
    <Fragment key={id}>
      {index > 0 && ", "}
      <Link href={linkToGame(id)} aria-label={`Game ${id}`}>
        {id}
      </Link>
    </Fragment>
  ));
}
