import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { setting } from "../../../engine/settings.ts";
import { type Critical, criticalOf } from "../../clix/attack-roll.ts";
import { criticalDamage } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { dealDamage } from "./damage.ts";
import { type Rolling, rollMoment } from "./moments.ts";
import { combatRule, unconfirmed } from "./sections.ts";

/** Reads one roll of the dice, and tells the log. */
type Reader = (dice: number[], total: number) => Pick<Rolling, "needed" | "struck" | "succeeded" | "failed">;

/** Rolls until no card has the roll made again, and then deals with a critical miss. */
export function* rollToHit(
  table: Table,
  figure: Monster,
  read: Reader,
): Procedure<{ succeeded: boolean; critical: Critical }> {
  let critical: Critical = null;
  const recap = table.recap?.();
  function* roll(): Procedure {
    recap?.();
    const rolled = yield* total("2d6", { by: figure.side, for: "attack" });
    critical = criticalOf(rolled.total);
    Object.assign(rolling, { dice: rolled.dice }, read(rolled.dice, rolled.total));
  }
  const rolling: Rolling = {
    figure,
    dice: [],
    needed: 0,
    struck: [],
    succeeded: false,
    failed: false,
    reroll: roll,
  };
  yield* roll();
  yield* rollMoment.offer(table, rolling);
  if (critical === "miss")
    dealDamage(table, { rule: "criticals", target: figure, amount: 1, kind: "unpreventable" });
  return { succeeded: rolling.succeeded, critical };
}

export const criticals = combatRule({
  id: "criticals",
  name: "Critical hits and misses",
  summary:
    "Double 6 always hits, and deals each target 1 more, after any replacement and beyond the limit on modifiers. Double 1 always misses, and the attacker takes 1 unpreventable damage.",
  rulings: ["A critical hit cannot be evaded, and adds nothing to Stun, which deals no other damage."],
  unconfirmed: unconfirmed({ recalled: "the critical hit", ours: "where its extra damage is added" }),
  settings: { damage: setting.number("Damage that a critical hit adds", 1, { min: 0, max: 6 }) },
  hooks: ({ damage }) => [criticalDamage.replace("always", () => damage)],
});
