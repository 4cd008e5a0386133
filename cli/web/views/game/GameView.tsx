import { Link } from "wouter";
import { useLive } from "../../api/queries";
import { useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { OpenGame } from "./OpenGame";
import { Restore, Versions } from "./Versions";

export function GameView({ id }: { id: number }) {
  const version = useAddress().searchParams.get("version");
  const params = {
    path: { id },
    query: { version: version === null ? undefined : Number(version) },
  };
  const { answer, refusal, isStale } = useLive("/api/games/{id}/tree", params);
  if (answer && !isStale) return <OpenGame tree={answer} isOldVersion={version !== null} />;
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
