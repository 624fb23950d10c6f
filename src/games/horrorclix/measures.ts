import { endsOnRoundLimit, type Measure } from "../../engine/contract/measure.ts";
import { ordered } from "./base/initiative.ts";
import type { Table } from "./model/state.ts";

/** `place` is in the first round's order of play, and counts back from the end if it is negative. */
function winsFrom(id: string, name: string, place: number): Measure<Table> {
  return {
    id,
    name,
    kind: "rate",
    of({ state }, events) {
      const seat = events.find(ordered.is)?.order.at(place);
      return seat === undefined ? undefined : Number(state.outcome?.winners.includes(seat));
    },
  };
}

export const MEASURES: ReadonlyArray<Measure<Table>> = [
  endsOnRoundLimit(({ state }) => state.phase === "scoring"),
  winsFrom("first-player", "Wins for whoever starts first", 0),
  winsFrom("last-player", "Wins for whoever starts last", -1),
];
