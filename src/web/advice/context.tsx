import { createContext, type ReactNode, useMemo } from "react";
import type { Odds } from "../../engine/odds/odds.ts";
import type { Seat } from "../../engine/table.ts";
import type { Snapshot } from "../../server/protocol.ts";
import { HintedContext } from "../board/hinted.tsx";
import type { Decision } from "../table/contract.ts";
import { type Hinting, useHint } from "./use-hint.ts";

/** The table as it stands, for whatever asks about it. */
export interface Desk {
  table: string;
  seat: Seat;
  /** The answers that have been picked and not yet sent. */
  draft: readonly string[];
  /** The odds that have been fetched since the table last changed. */
  known: Map<string, Odds>;
}

/** Null for a spectator, and while the board shown is not the present one. */
export const DeskContext = createContext<Desk | null>(null);
export const HintingContext = createContext<Hinting | null>(null);

interface AdviceProps {
  snapshot: Snapshot;
  decision: Decision | null;
  isPresent: boolean;
  children: ReactNode;
}

/** Lets everything within it show odds and hints. */
export function Advice({ snapshot, decision, isPresent, children }: AdviceProps): ReactNode {
  const { id: table, viewer, ticket } = snapshot;
  const seat = isPresent ? (decision?.prompt.seat ?? viewer) : null;
  const draft = JSON.stringify(decision?.trail.map(({ option }) => option.key) ?? []);
  const known = useMemo(() => new Map<string, Odds>(), [ticket]);
  const desk = useMemo(
    () => (seat === null ? null : { table, seat, draft: JSON.parse(draft) as string[], known }),
    [table, seat, draft, known],
  );
  const hinting = useHint(snapshot, decision);
  return (
    <DeskContext value={desk}>
      <HintingContext value={hinting}>
        <HintedContext value={hinting.spots}>{children}</HintedContext>
      </HintingContext>
    </DeskContext>
  );
}
