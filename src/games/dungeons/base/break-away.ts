import type { Way } from "../../../boards/square/costs.ts";
import { total } from "../../../engine/dice.ts";
import { type BreakAway, tellBreakAway } from "../../clix/log.ts";
import { type Actor, Footing, type PlainAction } from "../model/action.ts";
import { isAtOpenExit } from "../model/chests.ts";
import { eventKind } from "../model/events.ts";
import { canHold } from "../model/figures.ts";
import { actorSeat, rollerFor } from "../model/keepers.ts";
import { enemiesBeside, isEngaged } from "../model/map.ts";
import { actions, breakAwayRoll } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { findWays, footingOf, gaitOf } from "./paths.ts";
import { moveRule } from "./sections.ts";

const COST = 2;
const NEEDS = 4;

const brokeAway = eventKind<BreakAway>("break-away", tellBreakAway);

/** The adjacent enemies that it has yet to break away from. */
export function holdersOf(table: Table, { figure, activation }: Actor): Figure[] {
  if (!isEngaged(table, figure) || footingOf(table, figure) & Footing.leaps) return [];
  return enemiesBeside(table, figure).filter(
    (enemy) => canHold(table, enemy) && !activation.freedFrom.includes(enemy.id),
  );
}

/** Where a held figure could go if its next try succeeded. */
export function waysOnceFree(table: Table, { figure, activation }: Actor, isEnough = false): Way[] {
  const holders = holdersOf(table, { figure, activation });
  if (holders.length === 0) return [];
  const freedFrom = [...activation.freedFrom, ...holders.map(({ id }) => id)];
  return findWays(table, gaitOf(table, figure, activation.points - COST, freedFrom), isEnough);
}

/** Leaving the dungeon is a step too. */
function hasStepToTake(table: Table, actor: Actor): boolean {
  if (!isAtOpenExit(table, actor.figure)) return waysOnceFree(table, actor, true).length > 0;
  return actor.activation.points > COST && holdersOf(table, actor).length > 0;
}

export const BREAK_AWAY: PlainAction = {
  key: "break-away",
  name: "Break away",
  rule: "break-away",
  kind: "move",
  cost: COST,
  aim: "none",
  isPossible: hasStepToTake,
  *perform(table, actor) {
    const { figure, activation } = actor;
    const needed = breakAwayRoll.of(table, NEEDS, { figure });
    const { dice, total: rolled } = yield* total("1d6", { by: rollerFor(table, figure), for: "break-away" });
    const free = rolled >= needed;
    if (free) activation.freedFrom.push(...holdersOf(table, actor).map(({ id }) => id));
    brokeAway.emit(table, "break-away", actorSeat(table, figure), {
      figure: figure.id,
      dice,
      needed,
      free,
      rerolled: null,
    });
  },
};

export const breakAway = moveRule({
  id: "break-away",
  name: "Breaking away",
  summary:
    "To step away from an enemy figure, pay 2 speed points and roll 4 or more on a d6. A figure needs the points for the try and for one step. After a failure it may try again or do something else. One success frees it from every enemy then adjacent for the rest of its activation, but a newly met enemy needs a new roll.",
  unconfirmed:
    "That any adjacent enemy figure holds it, and that tokens do not, is our reading of a game without arcs.",
  hooks: () => [actions.give("always", () => BREAK_AWAY)],
});
