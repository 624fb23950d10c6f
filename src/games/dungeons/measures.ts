import { endsOnRoundLimit, type Measure } from "../../engine/contract/measure.ts";
import { sum } from "../../engine/lists.ts";
import { heroesOf, survivorsOf } from "./model/figures.ts";
import type { Table } from "./model/state.ts";

function perTeam(id: string, name: string, amount: (table: Table, seat: number) => number): Measure<Table> {
  return {
    id,
    name,
    kind: "mean",
    of: (table) => sum(table.content.teams.map((seat) => amount(table, seat))) / table.content.teams.length,
  };
}

export const MEASURES: ReadonlyArray<Measure<Table>> = [
  endsOnRoundLimit(({ state }) => state.phase === "time-up"),
  perTeam(
    "survival",
    "Percent of Heroes who get out",
    (table, seat) => (100 * survivorsOf(table, seat).length) / heroesOf(table, seat).length,
  ),
  perTeam("gold", "Gold that a team carries out", ({ state }, seat) => state.teams[seat]?.score ?? 0),
];
