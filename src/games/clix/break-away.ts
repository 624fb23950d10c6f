import { hits } from "../../engine/dice.ts";
import type { Procedure } from "../../engine/procedure.ts";
import type { Seat } from "../../engine/table.ts";
import type { BreakAway, Rerolled } from "./log.ts";

export function* rollToBreakAway(
  { id, side }: { id: string; side: Seat },
  needed: number,
  rerolled: Rerolled = null,
): Procedure<BreakAway> {
  const roll = yield* hits("1d6", { from: needed, to: 6 }, { by: side, for: "break-away" });
  return { figure: id, dice: roll.dice, needed, free: roll.hits > 0, rerolled };
}
