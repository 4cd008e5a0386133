import { ReactNode, useEffect, useRef } from "react";
import { Link, Route, Switch } from "wouter";
import { useFixed, useLive } from "../api/queries";
import { useFeed } from "../api/useFeed";
import { useAddress } from "../ui/address";
import { Boundary } from "../ui/Boundary";
import { Empty } from "../ui/Empty";
import { Heading } from "../ui/Heading";
import { restoreScroll } from "../ui/scrolling";
import { EventsView } from "../views/event/EventsView";
import { ExploreView } from "../views/explore/ExploreView";
import { GameView } from "../views/game/GameView";
import { GamesView } from "../views/games/GamesView";
import { ImportView } from "../views/import/ImportView";
import { Imports, useImports } from "../views/import/useImports";
import { PlayersView } from "../views/players/PlayersView";
import { SearchView } from "../views/search/SearchView";
import { ShapesView } from "../views/shapes/ShapesView";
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

function View({ path, imports }: { path: string; imports: Imports }) {
  const { about, kinds } = useArchive();
  const kind = useAddress().searchParams.get("game");
  if (kind && !kinds.some(({ name }) => name === kind)) {
    return (
      <NotFound title={`There is no kind of game called “${kind}”`}>
        <p className="faint">The kinds are {kinds.map(({ name }) => name).join(", ")}.</p>
        <Link href={path}>Start afresh</Link>
      </NotFound>
    );
  }
  return (
    <Switch>
      <Route path={/^\/games\/(?<id>\d+)\/?$/}>
        {({ id }) => <GameView key={id} id={Number(id)} />}
      </Route>
      <Route path={/^\/(games\/?)?$/}>
        <GamesView imports={imports} />
      </Route>
      <Route path="/explore" component={ExploreView} />
      <Route path="/search" component={SearchView} />
      <Route path="/shapes" component={ShapesView} />
      <Route path="/players" component={PlayersView} />
      <Route path="/events" component={EventsView} />
      {!about.read_only && (
        <Route path="/import">
          <ImportView imports={imports} />
        </Route>
      )}
      <Route path="/duplicates" component={DuplicatesView} />
      <Route path="/history" component={HistoryView} />
      <Route>
        <NotFound title="There is no such page">
          <Link href="/games">Go to the games</Link>
        </NotFound>
      </Route>
    </Switch>
  );
}

export function App() {
  const path = useAddress().pathname.replace(/\/+$/, "") || "/games";
  const { answer: about, ...asked } = useLive("/api/about", {});
  const kinds = useFixed("/api/kinds", about ? {} : null);
  // Kept here, so that an import and its refusals outlast a look at another view.
  const imports = useImports();
  const isOffline = useFeed(about?.last_seq);

  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    return restoreScroll();
  }, [path]);

  const isLocked = asked.refusal?.facts.code === "unauthorized";
  if (!about || !kinds.answer) {
    if (isLocked)
      return (
        <main>
          <Locked />
        </main>
      );
    const refusal = asked.refusal ?? kinds.refusal;
    return <main>{refusal && <Empty title="The archive is closed">{refusal.message}</Empty>}</main>;
  }
  const byTitle = [...kinds.answer.kinds].sort((a, b) => a.title.localeCompare(b.title));
  return (
    <ArchiveContext.Provider value={{ about, kinds: byTitle }}>
      <Navigation path={path} isOffline={isOffline} />
      <main ref={main} className="stack" tabIndex={-1}>
        {isLocked && <Locked />}
        <Boundary>
          <View path={path} imports={imports} />
        </Boundary>
      </main>
    </ArchiveContext.Provider>
  );
}
