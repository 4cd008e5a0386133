import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { get } from "../../api/client";
import { counted } from "../../model/wording";
import { linkToChange } from "../../shell/links";
import type { Job } from "./jobs";

const MOST_CHANGES = 200;
const RETRY_MS = 2000;

/** Of an import that was cut off. The history knows, once the server answers again. */
export function WhatWasStored({ job }: { job: Job }) {
  const { changesBefore, progress } = job;
  const { data: history } = useQuery({
    queryKey: ["live", "stored by", job.id],
    queryFn: () => get("/api/history", { query: { limit: MOST_CHANGES } }),
    enabled: changesBefore !== undefined,
    refetchInterval: ({ state }) => (state.data ? false : RETRY_MS),
  });
  if (changesBefore === undefined) return "Nothing was stored.";
  if (!history || history.total - changesBefore > MOST_CHANGES) {
    return progress?.stored
      ? `At least ${counted(progress.stored, "game")} had been stored.`
      : "Some of its games may have been stored.";
  }
  const own = history.changes.find(
    ({ change, command, details }) =>
      change > changesBefore && command === "import" && details === job.name,
  );
  if (!own) return "Nothing was stored.";
  return (
    <>
      It stored <Link href={linkToChange(own.change)}>{counted(own.games, "game")}</Link>.
    </>
  );
}
