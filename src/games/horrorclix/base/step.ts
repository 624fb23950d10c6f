import type { Procedure } from "../../../engine/procedure.ts";
import type { Phase, Table } from "../model/state.ts";
import { actInsanely } from "./altered-states.ts";
import { buildCrypts } from "./crypts.ts";
import { deployAMonster } from "./deployment.ts";
import { placeAnObject } from "./placing-objects.ts";
import { preview } from "./preview.ts";
import { settleAreas, settleMap, settleOrder, showSubplots } from "./set-up.ts";
import { moveAVictim, revealAVictim } from "./suspense.ts";
import { actOrEndTurn, startRound, startTurn } from "./turn.ts";
import { settleCrossroads } from "./two-sided-cards.ts";
import { goesOn, scoreGame } from "./victory.ts";

const SETTING_UP = {
  crossroads: settleCrossroads,
  crypts: buildCrypts,
  "first-player": settleOrder,
  map: settleMap,
  areas: settleAreas,
  objects: placeAnObject,
  subplots: showSubplots,
  deployment: deployAMonster,
};

const PHASES: Record<Exclude<Phase, "scoring">, (table: Table) => Procedure> = {
  ...SETTING_UP,
  "round-start": startRound,
  "turn-start": startTurn,
  preview,
  reveal: revealAVictim,
  suspense: moveAVictim,
  insanity: actInsanely,
  actions: actOrEndTurn,
};

export function isSettingUp({ state }: Pick<Table, "state">): boolean {
  return state.phase in SETTING_UP;
}

export function* step(table: Table): Procedure {
  const { phase } = table.state;
  if (phase === "scoring" || !(isSettingUp(table) || goesOn(table))) scoreGame(table);
  else yield* PHASES[phase](table);
}
