import type { Refusal as Refused } from "./schema.generated";

export type { Refused };

export class Refusal extends Error {
  constructor(readonly facts: Refused) {
    super(facts.message.charAt(0).toUpperCase() + facts.message.slice(1));
  }
}

export function refusalOf(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const message = "The server did not answer. Is boardlog serve still running?";
  return new Refusal({ code: "unreachable", message });
}
