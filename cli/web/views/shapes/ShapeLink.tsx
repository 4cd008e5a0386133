import { Link } from "wouter";
import { urlOf } from "../../model/query";
import type { Kind } from "../../model/types";

/** The way from a position to a search for part of it, in a game that has shapes. */
export function ShapeLink({ kind, fen }: { kind: Kind; fen?: string }) {
  if (!kind.has_shapes || !fen) return null;
  return (
    <Link className="button" href={urlOf("/shapes", { game: kind.name, fen })}>
      Find a shape
    </Link>
  );
}
