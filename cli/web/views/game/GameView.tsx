import { useRef } from "react";
import { urlOf } from "../../api/request";
import { useLive } from "../../api/useGet";
import type { Tree } from "../../model/types";
import { useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Link } from "../../ui/Link";
import { OpenGame } from "./OpenGame";
import { Restore, Versions } from "./Versions";

export function GameView({ id }: { id: number }) {
  const version = useAddress().searchParams.get("version");
  const { answer, refusal, isStale } = useLive<Tree>(urlOf(`/api/games/${id}/tree`, { version }));
  // A break in the connection must not close the game, with what the user is typing in it.
  const lastTree = useRef<Tree>();
  if (refusal?.facts.code !== "unreachable") lastTree.current = isStale ? undefined : answer;
  if (lastTree.current) return <OpenGame tree={lastTree.current} isOldVersion={version !== null} />;
  if (!refusal) return null;
  const isRemoved = refusal.facts.code === "removed";
  return (
    <>
      <Heading title={`Game ${id}`} />
      <Empty title={isRemoved ? "This game has been removed" : refusal.message}>
        {isRemoved && <Restore id={id} />}
        <Link href="/games">Go to the games</Link>
      </Empty>
      {isRemoved && <Versions id={id} />}
    </>
  );
}
