import { useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { onBoard } from "../model/boards";
import { hasWords } from "../model/matching";
import type { Kind, Tree } from "../model/types";
import { useAddress, visit } from "../ui/address";
import { Empty } from "../ui/Empty";
import { useKeys } from "../ui/useKeys";
import { GamePicker, linkToGame } from "./GamePicker";
import { OfflineGame } from "./OfflineGame";
import "./offline.css";

function gamesMatching(games: Tree[], filter: string): Tree[] {
  const matches = hasWords(filter);
  return games.filter((game) => matches([game.title, game.opening, ...Object.values(game.tags)]));
}

export function OfflinePage({ games, kinds }: { games: Tree[]; kinds: Kind[] }) {
  const link = new URLSearchParams(useAddress().hash.slice(1));
  const [filter, setFilter] = useState("");
  const [isListOpen, setListOpen] = useState(false);
  const filterRef = useRef<HTMLInputElement>(null);
  const listed = useMemo(() => gamesMatching(games, filter), [games, filter]);
  const id = link.get("game");
  const tree = games.find((game) => id === null || String(game.id) === id);
  const usual = kinds.find(({ name }) => name === tree?.game);
  const kind = usual && onBoard(usual, tree?.own_board);

  function stepGame(step: number) {
    const next = listed[listed.findIndex((game) => game === tree) + step];
    if (next) visit(linkToGame(next));
  }
  function startFiltering() {
    flushSync(() => setListOpen(true));
    filterRef.current?.focus();
  }
  useKeys({ p: () => stepGame(-1), n: () => stepGame(1), "/": startFiltering });

  return (
    <div className="offline">
      {games.length > 0 && (
        <GamePicker
          kinds={kinds}
          listed={listed}
          total={games.length}
          current={tree}
          filter={filter}
          filterRef={filterRef}
          isOpen={isListOpen}
          onFilter={setFilter}
          onOpen={setListOpen}
        />
      )}
      <main className="stack">
        {tree && kind ? (
          <OfflineGame tree={tree} kind={kind} link={link} />
        ) : (
          <Empty title={id === null ? "This page has no games" : `This page has no game ${id}`}>
            {games.length > 0 && <p className="faint">Choose another from the list.</p>}
          </Empty>
        )}
      </main>
    </div>
  );
}
