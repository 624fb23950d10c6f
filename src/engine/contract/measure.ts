import type { GameEvent, Table } from "../table.ts";

/** Something that the lab finds out about each finished game, besides who won it and how long it took. */
export interface Measure<T = Table> {
  id: string;
  /** A noun phrase: "Heroes who get out". */
  name: string;
  /** A rate is 1 or 0 for each game. */
  kind: "rate" | "mean";
  /** Undefined for a game to which it does not apply. */
  of(table: T, events: readonly GameEvent[]): number | undefined;
}

/** Tells a scenario that is fought out from one that is only cut short. */
export function endsOnRoundLimit<T>(isOutOfTime: (table: T) => boolean): Measure<T> {
  return {
    id: "round-limit",
    name: "Games that end on the round limit",
    kind: "rate",
    of: (table) => Number(isOutOfTime(table)),
  };
}
