import { useContext, useEffect, useState } from "react";
import type { Odds } from "../../engine/odds/odds.ts";
import type { Seat } from "../../engine/table.ts";
import type { OddsRequest } from "../../server/advice/protocol.ts";
import { callTable } from "../api.ts";
import { DeskContext } from "./context.tsx";

/** Answers as `Decision.chooseFrom` takes them, after the whole draft if there is no `depth`; or a trial. */
export type Subject = { keys: readonly string[]; depth?: number } | { trial: string };

interface Reckoning {
  seat: Seat;
  /** Undefined while they are on their way. */
  odds: Odds | undefined;
  hasFailed: boolean;
}

/** So that a pointer that is only passing asks for nothing, and one that rests asks for more. */
const SETTLE_MS = 40;
const DWELL_MS = 300;

/** Undefined where no odds can be had. An estimate is followed by a closer one, if it is still wanted. */
export function useOdds(subject: Subject, { closely = true } = {}): Reckoning | undefined {
  const desk = useContext(DeskContext);
  const [, setArrived] = useState<Odds>();
  const [failed, setFailed] = useState<string>();
  const asked =
    "trial" in subject
      ? { trial: subject.trial }
      : { keys: [...(desk?.draft.slice(0, subject.depth) ?? []), ...subject.keys] };
  const name = JSON.stringify({ seat: desk?.seat, ...asked });
  const { table, known } = desk ?? {};
  const [first, closer] = [known?.get(name), known?.get(`${name} closer`)];
  const wanted = !first ? name : closely && first.estimate && !closer ? `${name} closer` : undefined;

  useEffect(() => {
    if (!known || wanted === undefined) return;
    const leaving = new AbortController();
    const request: OddsRequest = { ...JSON.parse(name), closer: wanted !== name };
    async function fetchOdds(): Promise<void> {
      const odds = await callTable<Odds>("POST", `${table}/odds`, request, leaving.signal);
      known?.set(wanted ?? name, odds);
      setArrived(odds);
    }
    const timer = setTimeout(
      () => fetchOdds().catch(() => leaving.signal.aborted || setFailed(wanted)),
      request.closer ? DWELL_MS : SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [table, known, name, wanted]);

  return desk ? { seat: desk.seat, odds: closer ?? first, hasFailed: !first && failed === name } : undefined;
}
