// The page of `export --format html`, which carries its games with it and needs no server.
import { createRoot } from "react-dom/client";
import "./ui/base.css";
import type { Kind, Tree } from "./model/types";
import { OfflinePage } from "./offline/OfflinePage";

interface Exported {
  games: Omit<Tree, "phrases">[];
  kinds: Kind[];
  phrases: string[];
}

const exported: Exported = JSON.parse(document.getElementById("data")?.textContent ?? "");
const games = exported.games.map((game) => ({ ...game, phrases: exported.phrases }));

createRoot(document.getElementById("root") as HTMLElement).render(
  <OfflinePage games={games} kinds={exported.kinds} />,
);
