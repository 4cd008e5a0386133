import { useState } from "react";
import { Refusal, refusalOf } from "./request";

/** Runs what the user asks for, and keeps whether it is under way and why it failed. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  async function run(action: () => Promise<unknown>): Promise<boolean> {
    setBusy(true);
    setRefusal(undefined);
    try {
      await action();
      return true;
    } catch (thrown) {
      setRefusal(refusalOf(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  }
  return { run, isBusy, refusal, forget: () => setRefusal(undefined) };
}
