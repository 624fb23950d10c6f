import { clamp } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rollToBreakAway } from "../../clix/break-away.ts";
import { type BreakAway, tellBreakAway } from "../../clix/log.ts";
import type { Action, MoveStyle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { breakAwayBonus } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { type Standing, withRerolls } from "./rerolls.ts";
import { FROM_OTHER_EDITIONS, mapRule } from "./sections.ts";

export const brokeAway = eventKind<BreakAway>("break-away", tellBreakAway);

/** The lowest face that succeeds: a 1 never does, and a 6 always. */
export function breakAwayNeeds(table: Table, figure: Figure, move: MoveStyle): number {
  return clamp(4 - breakAwayBonus.of(table, 0, { figure, move }), 2, 6);
}

export function* breakAway(table: Table, action: Action, move: MoveStyle): Procedure<boolean> {
  const { figure } = action;
  const needed = breakAwayNeeds(table, figure, move);
  const standing = yield* withRerolls(table, action, function* (rerolled): Procedure<Standing> {
    const roll = yield* rollToBreakAway(figure, needed, rerolled);
    brokeAway.emit(table, "break-away", figure.side, roll);
    return {
      roller: figure,
      kind: "break away",
      dice: roll.dice,
      succeeded: roll.free,
      failed: !roll.free,
      needed,
    };
  });
  return standing.succeeded;
}

export const breakAwayRule = mapRule({
  id: "break-away",
  name: "Breaking away",
  summary:
    "A figure that starts a move next to any enemy rolls one d6, and needs 4 or more with its bonuses. A 1 always fails and a 6 always succeeds. If it fails, the rest of the action is lost, any attack included.",
  rulings: ["The player picks the destination first and then rolls, which comes to the same thing."],
  unconfirmed: FROM_OTHER_EDITIONS,
});
