import { Link } from "wouter";
import type { Kind, Tree } from "../model/types";
import { known, occasionOf } from "../model/wording";
import { Heading } from "../ui/Heading";

interface Props {
  tree: Tree;
  kind: Kind;
  linkToPractise?: string;
}

export function GameHeading({ tree, kind, linkToPractise }: Props) {
  const names = tree.players.map(known);
  const title = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
  const detail = [
    tree.chapter && title,
    kind.title,
    occasionOf(tree),
    tree.opening,
    tree.inferred && "inferred start",
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <Heading title={tree.chapter || title || `Game ${tree.id}`} detail={detail}>
      {linkToPractise && tree.lines[0].nodes.length > 0 && (
        <Link className="button" href={linkToPractise}>
          Practise
        </Link>
      )}
    </Heading>
  );
}
