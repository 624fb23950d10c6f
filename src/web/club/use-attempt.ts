import { useState } from "react";
import { messageOf } from "../api.ts";

interface Attempts {
  attempt(work: () => Promise<unknown>): Promise<void>;
  /** Why the latest one failed. */
  error: string | null;
  /** How many have ended, for loading again what they may have changed. */
  count: number;
}

export function useAttempt(): Attempts {
  const [{ error, count }, setOutcome] = useState<Omit<Attempts, "attempt">>({ error: null, count: 0 });
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    const failure = await work().then(() => null, messageOf);
    setOutcome((before) => ({ error: failure, count: before.count + 1 }));
  }
  return { attempt, error, count };
}
