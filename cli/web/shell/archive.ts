import { createContext, useContext } from "react";
import type { About } from "../api/answers";
import type { Kind } from "../model/types";

interface Archive {
  about: About;
  kinds: Kind[];
}

export const ArchiveContext = createContext<Archive | null>(null);

export const useArchive = () => useContext(ArchiveContext) as Archive;

/** The kind of that name; else the first that the archive holds; else the first of all. */
export function useKind(name?: string | null): Kind {
  const { about, kinds } = useArchive();
  const named = kinds.find((kind) => kind.name === name);
  return named ?? kinds.find((kind) => about.stored.includes(kind.name)) ?? kinds[0];
}
