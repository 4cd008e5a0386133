import { Link } from "wouter";
import type { Kind, MoveNode, Tree } from "../model/types";
import { clockText, known, sideOf, strengthsOf } from "../model/wording";

interface Props {
  tree: Tree;
  kind: Kind;
  path: MoveNode[];
  linkToPlayer?: (name: string) => string;
}

function clockOf(tree: Tree, path: MoveNode[], side: number): number | undefined {
  const clocks = (nodes: MoveNode[]) =>
    nodes.flatMap((node, index) =>
      sideOf(tree.first_half, index + 1) === side ? (node[4]?.clock ?? []) : [],
    );
  return clocks(path).pop() ?? clocks(tree.lines[0].nodes.slice(0, 2))[0];
}

export function Players({ tree, kind, path, linkToPlayer }: Props) {
  const toMove = tree.first_half === null ? null : sideOf(tree.first_half, path.length + 1);
  return (
    <div className="players">
      {kind.sides.map((title, side) => {
        const name = known(tree.players[side]);
        const href = name && linkToPlayer?.(name);
        const clock = clockOf(tree, path, side);
        return (
          <div key={side} className={side === toMove ? "player to-move" : "player"}>
            <span className="faint small">
              {[title, strengthsOf(tree, kind)[side]].filter(Boolean).join(" · ")}
            </span>
            <strong title={name}>
              {href ? <Link href={href}>{name}</Link> : name || "Unnamed"}
            </strong>
            {clock !== undefined && <span className="clock">{clockText(clock)}</span>}
          </div>
        );
      })}
    </div>
  );
}
