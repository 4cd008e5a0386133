import type { CSSProperties, ReactNode } from "react";
import { Link } from "wouter";
import { Query, urlOf } from "../../model/query";
import { Conditions, narrowed } from "./conditions";

interface Props {
  /** That of a row, as the server gave it. */
  filter?: Conditions;
  /** What a figure of that row asks besides. */
  and?: Record<string, string>;
  label?: string;
  className?: string;
  style?: CSSProperties;
  children?: ReactNode;
}

const LATEST_FIRST: Query = { sort: "date", reverse: true };

/** A figure that opens the games that it counts. It is plain text if no filter selects just those. */
export function GamesLink({ filter, and, label, ...rest }: Props) {
  const conditions = filter && narrowed(filter, and);
  if (!conditions) return <span title={label} {...rest} />;
  const href = urlOf("/games", { ...conditions, ...LATEST_FIRST });
  return <Link href={href} aria-label={label} title={label} {...rest} />;
}
