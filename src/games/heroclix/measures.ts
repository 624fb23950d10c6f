import { endsOnRoundLimit, type Measure } from "../../engine/contract/measure.ts";
import type { Table } from "./model/state.ts";

export const MEASURES: ReadonlyArray<Measure<Table>> = [
  endsOnRoundLimit(
    ({ state, content }) => state.phase === "scoring" && state.round >= content.scenario.rounds,
  ),
  {
    id: "first-player",
    name: "Wins for whoever goes first",
    kind: "rate",
    of: ({ state }) => Number(state.outcome?.winners.includes(state.first)),
  },
];
