import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { refusalOf } from "./refusal";

type Action = () => Promise<unknown>;

/**
 * Runs what the user asks for, and keeps whether it is under way and why it failed. A refusal goes
 * when the `situation` changes, unless it is a conflict, which such a change has brought about.
 */
export function useAction(situation = "") {
  const mutation = useMutation({ mutationFn: (action: Action) => action() });
  const refusal = mutation.error ? refusalOf(mutation.error) : undefined;
  const [past, setPast] = useState({ situation, error: mutation.error });
  if (past.situation !== situation) setPast({ situation, error: mutation.error });
  const isPast = mutation.error === past.error && refusal?.facts.code !== "version_conflict";
  return {
    run: (action: Action) =>
      mutation.mutateAsync(action).then(
        () => true,
        () => false,
      ),
    isBusy: mutation.isPending,
    refusal: isPast ? undefined : refusal,
    forget: mutation.reset,
  };
}
