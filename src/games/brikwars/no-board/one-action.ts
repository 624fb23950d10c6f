/**
 * One action in a battle that is being fought with real bricks. The players say how things stand, the units
 * concerned are stood on a blank table to match, and the action is then carried out by the usual rules.
 */
import type { Procedure } from "../../../engine/procedure.ts";
import { clash } from "../base/charges.ts";
import { carryOut } from "../base/orders.ts";
import { attack } from "../base/responses.ts";
import { tableRule } from "../base/sections.ts";
import { settle } from "../base/turn.ts";
import { volley } from "../base/volleys.ts";
import type { Deed } from "../model/combat.ts";
import { deeds } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { chooseFighter, chooseIntent, chooseObject, SCRIBE, type Staging } from "./questions.ts";
import { askForSituation } from "./situation.ts";
import { clearStage, stage, stageAttacker, TARGET_AT, WINGS, waiting, waitingEnemiesOf } from "./staging.ts";

/** There are no rounds to run out, and under players' own rules it may be that nobody can be hurt. */
const ACTIONS_FOR_EACH_UNIT = 200;

function* makeAttack(table: Table, attacker: Unit, target: Unit): Procedure {
  const staging: Staging = { attacker, target, arms: [], style: { fixed: true } };
  stage(table, target, TARGET_AT);
  yield* stageAttacker(table, staging, attacker);
  yield* askForSituation(table, staging);
  const { arms, style } = staging;
  if (style.response || style.single) yield* volley(table, arms, target, style);
  else if (style.momentum && arms[0]) yield* clash(table, arms[0], target, style);
  else yield* attack(table, arms, target, style);
}

function* doDeed(table: Table, unit: Unit, { whom, splashes, run }: Deed): Procedure {
  const target = whom
    ? yield* chooseObject.ask(SCRIBE, waiting(table).filter(whom.suits), { unit, text: whom.text })
    : unit;
  stage(table, unit, WINGS);
  stage(table, target, TARGET_AT);
  if (splashes) yield* askForSituation(table, { attacker: unit, target, arms: [], style: {} });
  yield* carryOut({ run: () => run(target) });
}

export function* resolveOneAction(table: Table): Procedure {
  const { state } = table;
  const unit = yield* chooseFighter.ask(SCRIBE, waiting(table), null);
  const others = deeds
    .all(table, { unit })
    .flat()
    .filter(({ whom }) => !whom || waiting(table).some(whom.suits));
  const intent = yield* chooseIntent.ask(SCRIBE, [...waitingEnemiesOf(table, unit), ...others], unit);
  state.active = unit.seat;
  state.turn++;
  yield* "id" in intent ? makeAttack(table, unit, intent) : doDeed(table, unit, intent);
  clearStage(table);
  yield* settle(table);
  if (state.turn >= ACTIONS_FOR_EACH_UNIT * state.units.length) state.phase = "scoring";
}

export const noBoard = tableRule({
  id: "no-board",
  name: "Playing with real bricks",
  summary:
    "Not a rule of the printed game. A scenario with no table resolves one action at a time: say who attacks whom, with what, from how far and through how much cover, and the attack is made by the same rules as on a board. Feats, thefts, escapes and rout tests are rolled here too. Wounds, kills and gear are kept; moves, turns, bails, reloading and who is Disrupted or held are left to the players.",
  rulings: [`A battle that has had ${ACTIONS_FOR_EACH_UNIT} actions for each unit ends on the standings.`],
});
