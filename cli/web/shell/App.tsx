import { ReactNode, useEffect, useRef } from "react";
import type { About } from "../api/answers";
import { useFeed } from "../api/live";
import { useFixed, useLive } from "../api/useGet";
import type { Kind } from "../model/types";
import { useAddress } from "../ui/address";
import { Empty } from "../ui/Empty";
import { Heading } from "../ui/Heading";
import { Link } from "../ui/Link";
import { restoreScroll } from "../ui/scrolling";
import { ExploreView } from "../views/explore/ExploreView";
import { GameView } from "../views/game/GameView";
import { GamesView } from "../views/games/GamesView";
import { ImportView } from "../views/import/ImportView";
import { useImports } from "../views/import/useImports";
import { PlayersView } from "../views/players/PlayersView";
import { SearchView } from "../views/search/SearchView";
import { DuplicatesView } from "../views/tidy/DuplicatesView";
import { HistoryView } from "../views/tidy/HistoryView";
import { ArchiveContext, useArchive } from "./archive";
import { Locked } from "./Locked";
import { Navigation } from "./Navigation";
import "./app.css";

function NotFound({ title, children }: { title: string; children: ReactNode }) {
  return (
    <>
      <Heading title="Not found" />
      <Empty title={title}>{children}</Empty>
    </>
  );
}

function View({ path }: { path: string }) {
  const { about, kinds } = useArchive();
  const kind = useAddress().searchParams.get("game");
  // Kept here, so that an import and its refusals outlast a look at another view.
  const imports = useImports();
  if (kind && !kinds.some(({ name }) => name === kind)) {
    return (
      <NotFound title={`There is no kind of game called “${kind}”`}>
        <p className="faint">The kinds are {kinds.map(({ name }) => name).join(", ")}.</p>
        <Link href={path}>Start afresh</Link>
      </NotFound>
    );
  }
  const id = /^\/games\/(\d+)$/.exec(path)?.[1];
  if (id) return <GameView key={id} id={Number(id)} />;
  if (path === "/games") return <GamesView imports={imports} />;
  if (path === "/explore") return <ExploreView />;
  if (path === "/search") return <SearchView />;
  if (path === "/players") return <PlayersView />;
  if (path === "/import" && !about.read_only) return <ImportView imports={imports} />;
  if (path === "/duplicates") return <DuplicatesView />;
  if (path === "/history") return <HistoryView />;
  return (
    <NotFound title="There is no such page">
      <Link href="/games">Go to the games</Link>
    </NotFound>
  );
}

export function App() {
  const path = useAddress().pathname.replace(/\/+$/, "") || "/games";
  const asked = useLive<About>("/api/about");
  // One failed refresh must not take the whole page, and what was typed in it, away.
  const lastAbout = useRef<About>();
  const about = (lastAbout.current = asked.answer ?? lastAbout.current);
  const kinds = useFixed<{ kinds: Kind[] }>(about ? "/api/kinds" : null);
  const isOffline = useFeed(about?.last_seq);

  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    return restoreScroll();
  }, [path]);

  const isLocked = asked.refusal?.facts.code === "unauthorized";
  if (!about || !kinds.answer) {
    if (isLocked) return <main><Locked /></main>;
    const refusal = asked.refusal ?? kinds.refusal;
    return <main>{refusal && <Empty title="The archive is closed">{refusal.message}</Empty>}</main>;
  }
  const byTitle = [...kinds.answer.kinds].sort((a, b) => a.title.localeCompare(b.title));
  return (
    <ArchiveContext.Provider value={{ about, kinds: byTitle }}>
      <Navigation path={path} isOffline={isOffline} />
      <main ref={main} className="stack" tabIndex={-1}>
        {isLocked && <Locked />}
        <View path={path} />
      </main>
    </ArchiveContext.Provider>
  );
}
