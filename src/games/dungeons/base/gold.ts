import type { Procedure } from "../../../engine/procedure.ts";
import { goldGained } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";

/** The Hero carries it, unless a rule then moves it. */
export function* gainGold(table: Table, figure: Figure, gold: number): Procedure {
  if (gold === 0) return;
  figure.gold += gold;
  yield* goldGained.run(table, { figure, gold });
}
