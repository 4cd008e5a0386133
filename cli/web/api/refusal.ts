import { capitalised, worded } from "./labels";
import type { Refusal as Refused } from "./schema.generated";

export type { Refused };

export class Refusal extends Error {
  constructor(readonly facts: Refused) {
    super(capitalised(worded(facts.message)));
  }
}

export function refusalOf(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const message = "The server did not answer. Is boardlog serve still running?";
  return new Refusal({ code: "unreachable", message });
}
