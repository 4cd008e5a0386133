import { createContext, useContext } from "react";
import type { About } from "../api/schema.generated";
import type { Kind } from "../model/types";

interface Archive {
  about: About;
  kinds: Kind[];
}

export const ArchiveContext = createContext<Archive | null>(null);

export const useArchive = () => useContext(ArchiveContext) as Archive;

/** The kind of that name, else a likely one: stored here, and common enough to have engines. */
export function useKind(name?: string | null): Kind {
  const { about, kinds } = useArchive();
  const named = kinds.find((kind) => kind.name === name);
  const stored = kinds.filter((kind) => about.stored.includes(kind.name));
  const likely = stored.length > 0 ? stored : kinds;
  return named ?? likely.find((kind) => kind.has_engine) ?? likely[0];
}
