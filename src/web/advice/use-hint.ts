import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Hint } from "../../bots/hint.ts";
import type { Snapshot } from "../../server/protocol.ts";
import { callTable, messageOf } from "../api.ts";
import type { Decision } from "../table/contract.ts";

export interface Hinting {
  isThinking: boolean;
  hint: Hint | undefined;
  error: string | undefined;
  /** The pieces and places that the hint names. */
  spots: readonly string[];
  ask(): void;
  take(): void;
}

interface Asking {
  /** A hint is for one decision, and lapses with it. */
  root: string;
  hint?: Hint;
  error?: string;
}

export function useHint({ id, ticket, prompt }: Snapshot, decision: Decision | null): Hinting {
  const [asking, setAsking] = useState<Asking>();
  const root = `${prompt?.seat} ${ticket}`;
  const current = asking?.root === root && decision ? asking : undefined;
  const { hint, error } = current ?? {};
  const keys = hint?.steps.map(({ key }) => key) ?? [];

  // The board is taken as far as the last answer, which is left for the player to give.
  const lead = useEffectEvent(() => decision?.chooseFrom(0, ...keys.slice(0, -1)));
  useEffect(() => {
    if (hint) lead();
  }, [hint]);

  function ask(): void {
    const mine: Asking = { root };
    const settle = (result: Partial<Asking>): void =>
      setAsking((latest) => (latest === mine ? { root, ...result } : latest));
    setAsking(mine);
    callTable<Hint>("POST", `${id}/hint`, { seat: prompt?.seat }).then(
      (hint) => settle({ hint }),
      (fault: unknown) => settle({ error: messageOf(fault) }),
    );
  }

  return {
    isThinking: current !== undefined && !hint && error === undefined,
    hint,
    error,
    spots: useMemo(() => hint?.steps.flatMap(({ piece, place }) => piece ?? place ?? []) ?? [], [hint]),
    ask,
    take: () => decision?.chooseFrom(0, ...keys),
  };
}
