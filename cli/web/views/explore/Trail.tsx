import { Link } from "wouter";
import type { Position } from "../../api/schema.generated";
import { numbered } from "../../model/wording";

/** The moves that led here, each a way back. */
export function Trail(props: { position: Position; linkTo: (moves: string[]) => string }) {
  const { played, first_half: firstHalf } = props.position;
  return (
    <nav className="trail" aria-label="Moves so far">
      <Link href={props.linkTo([])}>Start</Link>
      {numbered(firstHalf, 0, played).map((move, index) => (
        <Link key={index} href={props.linkTo(played.slice(0, index + 1))}>
          {move}
        </Link>
      ))}
    </nav>
  );
}
