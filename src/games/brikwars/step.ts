import type { Procedure } from "../../engine/procedure.ts";
import { deploy, muster } from "./base/set-up.ts";
import { endTurn, giveOrder, startTurn } from "./base/turn.ts";
import { checkForVictory, isInTheFight, scoreBattle } from "./base/victory.ts";
import type { State, Table } from "./model/state.ts";
import { resolveOneAction } from "./no-board/one-action.ts";

const PHASES: Record<Exclude<State["phase"], "scoring">, (table: Table) => Procedure> = {
  muster,
  deployment: deploy,
  "turn-start": startTurn,
  orders: giveOrder,
  "turn-end": endTurn,
  "no-board": resolveOneAction,
};

export function* step(table: Table): Procedure {
  const { state } = table;
  checkForVictory(table);
  if (state.outcome) return;
  if (state.phase === "scoring") return scoreBattle(table);
  if (state.phase === "orders" && !isInTheFight(table, state.active)) state.phase = "turn-end";
  yield* PHASES[state.phase](table);
}
