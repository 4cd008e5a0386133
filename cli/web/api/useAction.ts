import { useMutation } from "@tanstack/react-query";
import { refusalOf } from "./refusal";

type Action = () => Promise<unknown>;

/** Runs what the user asks for, and keeps whether it is under way and why it failed. */
export function useAction() {
  const mutation = useMutation({ mutationFn: (action: Action) => action() });
  return {
    run: (action: Action) =>
      mutation.mutateAsync(action).then(
        () => true,
        () => false,
      ),
    isBusy: mutation.isPending,
    refusal: mutation.error ? refusalOf(mutation.error) : undefined,
    forget: mutation.reset,
  };
}
