import { Link } from "wouter";
import type { Kind, Tree } from "../model/types";
import { known, occasionOf, termsOf } from "../model/wording";
import { Heading } from "../ui/Heading";

interface Props {
  tree: Tree;
  kind: Kind;
  linkToPractise?: string;
  linkToEvent?: (name: string, round: string) => string;
}

export function GameHeading({ tree, kind, linkToPractise, linkToEvent }: Props) {
  const names = tree.players.map(known);
  const title = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
  const detail = [
    tree.chapter && title,
    kind.title,
    occasionOf(tree),
    ...termsOf(tree, kind),
    tree.opening,
    tree.inferred && "inferred start",
  ]
    .filter(Boolean)
    .join(" · ");
  const round = known(tree.tags.Round?.split(".")[0].trim());
  return (
    <Heading title={tree.chapter || title || `Game ${tree.id}`} detail={detail}>
      {linkToEvent && known(tree.tags.Event) && (
        <Link className="button" href={linkToEvent(tree.tags.Event, round)}>
          Event
        </Link>
      )}
      {linkToPractise && tree.lines[0].nodes.length > 0 && (
        <Link className="button" href={linkToPractise}>
          Practise
        </Link>
      )}
    </Heading>
  );
}
