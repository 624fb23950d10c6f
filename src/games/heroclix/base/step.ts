import type { Procedure } from "../../../engine/procedure.ts";
import type { Phase, Table } from "../model/state.ts";
import { deployAFigure, placeAnObject } from "./deployment.ts";
import { revealForces, settleFirstPlayer, settleMap } from "./set-up.ts";
import { actOrEndTurn, startTurn } from "./turn.ts";
import { checkForRout, scoreGame } from "./victory.ts";

const PHASES: Record<Phase, (table: Table) => Procedure> = {
  forces: revealForces,
  "first-player": settleFirstPlayer,
  map: settleMap,
  objects: placeAnObject,
  deployment: deployAFigure,
  "turn-start": startTurn,
  actions: actOrEndTurn,
  scoring: scoreGame,
};

export function* step(table: Table): Procedure {
  const { phase } = table.state;
  if (phase === "actions" && checkForRout(table)) return;
  yield* PHASES[phase](table);
}
