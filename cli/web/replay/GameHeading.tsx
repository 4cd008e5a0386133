import type { Kind, Tree } from "../model/types";
import { known, occasionOf } from "../model/wording";
import { Heading } from "../ui/Heading";

export function GameHeading({ tree, kind }: { tree: Tree; kind: Kind }) {
  const names = tree.players.map(known);
  const title = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
  const detail = [kind.title, occasionOf(tree), tree.opening].filter(Boolean).join(" · ");
  return <Heading title={title || `Game ${tree.id}`} detail={detail} />;
}
