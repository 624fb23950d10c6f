import { faces, totalAndTops } from "../../../engine/dice.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { type Blow, isUnit, type Rolled, type Test } from "../model/combat.ts";
import { diceRolled, distanceBonus, extraDice, luckBonus, perDie, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { profileOf } from "../model/units.ts";
import { type DiceSum, d, raised } from "../terms/dice-sum.ts";
import { OTHER_EDITIONS, tableRule } from "./sections.ts";

/** Some dice, with every modifier counted in, and `extra` d6 on top. */
export interface Pool extends DiceSum {
  extra: number;
}

export function poolOf(
  table: Table,
  unit: Unit,
  test: Test,
  dice: DiceSum,
  bonus: number,
  blow?: Blow,
): Pool {
  const extra = extraDice.of(table, 0, { unit, test, blow });
  return { count: dice.count, sides: dice.sides, plus: dice.plus + bonus, extra };
}

export interface Purpose {
  test: Test;
  /** What a player rolling real dice is told that they are for. */
  for: string;
  /** The total that would succeed, where that is known beforehand. */
  needs?: number;
  /** The rule goes on to read `values`, and not just the total. */
  readsEachDie?: true;
}

export function* rollPool(table: Table, unit: Unit, pool: Pool, purpose: Purpose): Procedure<Rolled> {
  const { count, sides, plus, extra } = pool;
  const { test, needs } = purpose;
  if (count + extra === 0) return { dice: [], values: [], total: plus, fumbled: false };
  const roller = { by: unit.seat, for: purpose.for };
  const change = perDie.of(table, 0, { unit });
  // No die goes below 0, so under a heavy penalty the total does not tell what the dice come to.
  const cast = purpose.readsEachDie || change < -1 ? faces : totalAndTops;
  const recap = count + extra > 1 ? table.recap?.() : undefined;
  const together = sides === 6 || count === 0;
  const dice = yield* cast(together ? `${count + extra}d6` : `${count}d${sides}`, roller);
  const first = together || extra === 0 ? dice : [...dice, ...(yield* cast(`${extra}d6`, roller))];
  const all = [...first];
  const values = first.map((face) => Math.max(0, face + change));
  const isPlain = test === "feat" || test === "luck";
  let topped: number[] = [];
  for (const [at, face] of first.entries())
    if (!isPlain && face === (at < count ? sides : 6)) topped.push(at);
  while (topped.length > 0) {
    const bonus = yield* cast(`${topped.length}d6`, { by: unit.seat, for: "bonus-dice" });
    all.push(...bonus);
    for (const [at, die] of topped.entries()) {
      values[die] = (values[die] as number) + Math.max(0, (bonus[at] as number) + change);
    }
    topped = topped.filter((_, at) => bonus[at] === 6);
  }
  const isAllOnes = first.every((face) => face === 1);
  const fumbled = test !== "distance" && !isPlain && isAllOnes;
  const roll = { dice: all, values, total: sum(values) + plus, fumbled };
  if (recap) {
    const each = purpose.readsEachDie && [values.slice(0, count).sort(), values.slice(count).sort()];
    recap(roll.total, isAllOnes, each);
  }
  yield* diceRolled.run(table, { unit, test, roll, needs });
  if (roll.fumbled && (test === "damage" || test === "armor"))
    roll.total = count === 0 && test === "armor" ? plus : 0;
  return roll;
}

/** Plain d6, which earn no bonus dice and cannot fail, but are still the unit's roll. */
export function rollLuck(
  table: Table,
  unit: Unit,
  purpose: string,
  count: number,
  needs?: number,
): Procedure<Rolled> {
  const pool = { ...d(count, 6, luckBonus.of(table, 0, { unit })), extra: 0 };
  return rollPool(table, unit, pool, { test: "luck", for: purpose, needs });
}

export function foeOf(blow: Blow | undefined): Unit | undefined {
  return blow && isUnit(blow.target) ? blow.target : undefined;
}

export function skillPool(table: Table, unit: Unit, blow?: Blow): Pool {
  const bonus = skillBonus.of(table, 0, { unit, foe: foeOf(blow), blow });
  return poolOf(table, unit, "skill", profileOf(table, unit).skill, bonus, blow);
}

export function rollSkill(
  table: Table,
  unit: Unit,
  purpose: string,
  needs?: number,
  blow?: Blow,
): Procedure<Rolled> {
  return rollPool(table, unit, skillPool(table, unit, blow), { test: "skill", for: purpose, needs });
}

export function passes({ fumbled, total }: Rolled, use: number): boolean {
  return !fumbled && total >= use;
}

/** For opposed rolls: a critical failure loses to anything else. */
export function scoreOf({ fumbled, total }: Rolled): number {
  return fumbled ? Number.MIN_SAFE_INTEGER : total;
}

export function distancePool(table: Table, unit: Unit, dice: DiceSum, blow?: Blow): Pool {
  return poolOf(table, unit, "distance", raised(dice, distanceBonus.of(table, 0, { unit, blow })), 0, blow);
}

export function rollInches(
  table: Table,
  unit: Unit,
  purpose: string,
  dice = d(1, 6),
  blow?: Blow,
): Procedure<Rolled> {
  return rollPool(table, unit, distancePool(table, unit, dice, blow), { test: "distance", for: purpose });
}

export const ROLL_RULES = [
  tableRule({
    id: "skill",
    name: "Skill",
    summary:
      "To use something, roll the unit's Skill and add the modifiers. It works if the total reaches the item's Use.",
    unconfirmed: OTHER_EDITIONS,
  }),
  tableRule({
    id: "bonus-dice",
    name: "Bonus dice",
    summary:
      "In a roll for Skill, Damage, Armor or inches, each die that shows its top face earns another d6, and so does each of those that shows 6. If every die shows 1, a Skill roll fails whatever the modifiers, and a Damage or Armor roll comes to 0.",
    rulings: [
      "A roll for inches cannot fail, so its 1s count as they lie.",
      "A flat Armor that has been lent a die keeps its flat figure when that die shows 1.",
    ],
    unconfirmed: `${OTHER_EDITIONS} Which rolls earn bonus dice, and the total of 0, are our own decisions.`,
  }),
];
