import { Link } from "wouter";
import { useLive } from "../../api/queries";
import { useAddress } from "../../ui/address";
import { Empty } from "../../ui/Empty";
import { Heading } from "../../ui/Heading";
import { Unsaved } from "./notes/Unsaved";
import { OpenGame } from "./OpenGame";
import { PractisedGame } from "./PractisedGame";
import { RestoreRemoved, Versions } from "./Versions";

export function GameView({ id }: { id: number }) {
  const { searchParams } = useAddress();
  const version = searchParams.get("version");
  const params = {
    path: { id },
    query: { version: version === null ? undefined : Number(version), fens: "false" as const },
  };
  const { answer, refusal, isStale } = useLive("/api/games/{id}/tree", params);
  if (answer && !isStale && searchParams.has("practise")) return <PractisedGame tree={answer} />;
  if (answer && !isStale) return <OpenGame tree={answer} isOldVersion={version !== null} />;
  if (!refusal) return null;
  const isRemoved = refusal.facts.code === "removed";
  return (
    <>
      <Heading title={`Game ${id}`} />
      <Empty title={isRemoved ? "This game has been removed" : refusal.message}>
        {isRemoved && <RestoreRemoved id={id} />}
        <Link href="/games">Go to the games</Link>
      </Empty>
      <Unsaved id={id} />
      {isRemoved && <Versions id={id} />}
    </>
  );
}
