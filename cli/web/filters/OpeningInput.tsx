import { useMemo, useState } from "react";
import { useLive } from "../api/queries";
import { Suggesting } from "../forms/inputs";
import type { TextProps } from "../forms/TextInput";
import { openingsLike, rankedOpenings } from "./openings";

/** Suggests the openings that the archive's games have. */
export function OpeningInput(props: TextProps) {
  // Naming them may take a replay of every game, so it is asked for only while the field is in use.
  const [isInUse, setInUse] = useState(false);
  const groups = useLive("/api/stats", isInUse ? { query: { by: "opening" } } : null).answer
    ?.groups;
  const names = useMemo(() => rankedOpenings(groups ?? []), [groups]);
  return (
    <Suggesting
      {...props}
      options={openingsLike(props.value, names).map((value) => ({ value }))}
      onFocus={() => setInUse(true)}
      onBlur={() => setInUse(false)}
    />
  );
}
