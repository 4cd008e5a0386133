// The page of `export --format html`, which carries its games with it and needs no server.
import "./ui/base.css";
import type { Kind, Tree } from "./model/types";
import { OfflinePage } from "./offline/OfflinePage";
import { mount } from "./ui/mount";

interface Exported {
  games: Omit<Tree, "phrases">[];
  kinds: Kind[];
  phrases: string[];
}

const exported = JSON.parse(document.getElementById("data")?.textContent ?? "") as Exported;
const games = exported.games.map((game) => ({ ...game, phrases: exported.phrases }));

mount(<OfflinePage games={games} kinds={exported.kinds} />);
