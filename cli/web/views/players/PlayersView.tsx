import { Link } from "wouter";
import { useLive } from "../../api/queries";
import { TextInput } from "../../forms/TextInput";
import { urlOf } from "../../model/query";
import { titleOf } from "../../model/spellings";
import { counted } from "../../model/wording";
import { linkToPlayer } from "../../shell/links";
import { amend, useAddress } from "../../ui/address";
import { Heading } from "../../ui/Heading";
import { Notice } from "../../ui/Notice";
import { PlayerPage } from "./PlayerPage";
import { Spellings } from "./Spellings";

function PlayerFinder({ prefix }: { prefix: string }) {
  const { answer, refusal } = useLive("/api/players", { query: { prefix: prefix.trim() } });
  return (
    <>
      <Heading
        title="Players"
        detail="A report on each: ratings, openings, accuracy and blunders"
      />
      <div className="card stack">
        <TextInput
          type="search"
          aria-label="Name"
          placeholder="Begin a name"
          value={prefix}
          onChange={(text) => amend(urlOf("/players", { prefix: text }))}
        />
        <Notice isFault>{refusal?.message}</Notice>
        {answer?.players.length === 0 && (
          <p className="faint" role="status">
            No player found.
          </p>
        )}
        <ul className="plain name-list">
          {answer?.players.map(({ name, games }) => (
            <li key={name}>
              <Link href={linkToPlayer(name)}>{name}</Link>{" "}
              <span className="faint small">{counted(games, "game")}</span>
            </li>
          ))}
        </ul>
      </div>
      <Spellings />
    </>
  );
}

export function PlayersView() {
  const query = useAddress().searchParams;
  const name = query.get("name");
  if (name) return <PlayerPage key={query.get("like") ?? titleOf(name)} />;
  return <PlayerFinder prefix={query.get("prefix") ?? ""} />;
}
