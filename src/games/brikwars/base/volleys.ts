import { isWithin, nearestFirst } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { type Arm, type Hit, type Intent, isBlast, isUnit, type Mark, type Style } from "../model/combat.ts";
import { attacksValue, takingAim } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, hasMark, isOnTable, isStanding, profileOf } from "../model/units.ts";
import { angryStep, INCH_TAKEN, whyNotAt } from "./arms.ts";
import { bailFromBlast } from "./bail.ts";
import { dealDamage, gistOf, resolveBlow } from "./blows.ts";
import { blowOf, CHARGING } from "./modifiers.ts";
import { relocate, reveal } from "./placing.ts";
import { spendAction } from "./readiness.ts";
import { attackRule, closeRule, OTHER_EDITIONS } from "./sections.ts";

/** Each weapon, each shot and each extra Attack, in the order that they are rolled. */
export function intentsOf(table: Table, { unit, items, manner, effect }: Arm, target: Mark): Intent[] {
  const intents: Intent[] = [];
  for (const item of items) {
    const isSpent = manner === "throw" || item.kind === "rocket";
    for (let shot = isSpent ? 1 : item.shots; shot > 0; shot--) intents.push({ item, target });
  }
  const [first] = intents;
  if (!first || manner !== "close" || effect !== "damage") return intents;
  const attacks = attacksValue.of(table, profileOf(table, unit).attacks, { unit });
  for (let attack = 1; attack < attacks; attack++) intents.push({ ...first });
  return intents;
}

export function membersOf({ state }: Table, squad: string | null, target: Unit): Unit[] {
  return squad === null ? [target] : state.units.filter((unit) => unit.squad === squad);
}

/** The squad among which hits on a target are shared out, if they are. */
export function sharingSquad(arm: Arm, target: Mark, style: Style): string | null {
  const isShared =
    isUnit(target) && !style.combined && !style.fixed && arm.effect === "damage" && !arm.items.some(isBlast);
  return isShared ? target.squad : null;
}

/** Whom a blow at a target really goes for: the nearest of its squad that can be attacked. */
export function markFor(
  table: Table,
  arm: Arm,
  target: Mark,
  squad: string | null,
  stepping = false,
  spread = Infinity,
): Mark | undefined {
  const marks = isUnit(target) ? nearestFirst(arm.from, membersOf(table, squad, target)) : [target];
  return marks.find((mark) => isWithin(mark, target, spread) && !whyNotAt(table, arm, mark, stepping));
}

function mayStep(table: Table, arm: Arm, style: Style): boolean {
  const isOwnMove = arm.unit.seat === table.state.active && !style.response && !style.fixed;
  return arm.manner === "close" && isOwnMove && !hasMark(arm.from, CHARGING);
}

export function payFor(table: Table, arms: readonly Arm[]): void {
  for (const { unit, from, items } of arms) {
    spendAction(table, unit);
    reveal(table, from);
    for (const { size } of items) from.fired += size;
  }
}

/** Rolls out an attack that has been paid for. */
export function* volley(table: Table, arms: readonly Arm[], target: Mark, style: Style): Procedure {
  const gathered: Hit[] = [];
  const squads = arms.map((arm) => sharingSquad(arm, target, style));
  const recap = table.recap?.();
  for (const [at, arm] of arms.entries()) {
    const { unit, from, manner } = arm;
    const squad = squads[at] ?? null;
    const isAble = (): boolean => style.simultaneous || (isStanding(unit) && isStanding(from));
    const stepping = mayStep(table, arm, style);
    const first = isAble() ? markFor(table, arm, target, squad, stepping) : undefined;
    if (!first) continue;
    const step = stepping ? angryStep(table, arm, first) : undefined;
    if (step) {
      addMark(from, INCH_TAKEN);
      relocate(table, from, step);
    }
    const intents = intentsOf(table, arm, first);
    if (style.single) intents.length = 1;
    else yield* takingAim.run(table, { unit, arm, style, intents });
    const recapBlows = intents.length > 1 ? table.recap?.() : undefined;
    for (const intent of intents) {
      const { item } = intent;
      const isFirstChoice = intent.target === first;
      const mark = isAble()
        ? markFor(table, intent.arm ?? arm, intent.target, isFirstChoice ? squad : null, false, intent.spread)
        : undefined;
      if (!mark || (manner === "close" && !isWithin(from, mark, item.reach))) continue;
      const aimed = isBlast(item) ? yield* bailFromBlast(table, blowOf(table, arm, item, mark, style)) : mark;
      yield* resolveBlow(table, blowOf(table, arm, item, aimed, style), gathered);
      recapBlows?.(intents.indexOf(intent), style, gistOf(table, gathered));
    }
    recap?.(at, style, gistOf(table, gathered));
  }
  if (isUnit(target) && isOnTable(target)) yield* dealDamage(table, gathered);
}

export const VOLLEY_RULES = [
  attackRule({
    id: "attacks",
    name: "Attacks",
    summary:
      "An attack is an Action. It needs sight and range; Skill is rolled against the weapon's Use, and on a hit Damage is rolled against Armor. One Action may use two held weapons on one target, both ranged or both close. Each weapon and each shot is rolled by itself, and every Attack above 1 repeats one close combat strike.",
    rulings: [
      "A unit uses all that it can. Whatever is still to be rolled when its target falls is lost, unless the target was in a squad.",
      "A rocket, a launcher or a thrown weapon takes the whole Action.",
    ],
    unconfirmed: `Using several weapons: ${OTHER_EDITIONS} The limit of two, and how extra Attacks work, are our own decisions.`,
  }),
  attackRule({
    id: "combined-attack",
    name: "Combined attack",
    summary:
      "Units that are declared together against one target add up the Damage of all their hits, and set it against one Armor value.",
    rulings: [
      "Guns and close combat weapons can be combined; blasts cannot. The kill goes to whoever hit first.",
      "It takes at least two units: one alone makes an ordinary attack.",
    ],
    unconfirmed: OTHER_EDITIONS,
  }),
  closeRule({
    id: "reach",
    name: "Reach",
    summary:
      'A Heavy Weapon reaches 1", a Two-Handed Weapon 2", and anything else 0.5". Two enemies are engaged from when either strikes or counters, until neither has the other in reach.',
    unconfirmed: `${OTHER_EDITIONS} What counts as engaged is our own decision.`,
  }),
  closeRule({
    id: "angry-inch",
    name: "Angry Inch",
    summary:
      'Once a turn, a unit may take a free step of up to 1" before a close combat attack. The step provokes nothing.',
    rulings: [
      "It is taken for you when it brings a weapon into reach, or makes room for a Two-Handed Weapon.",
      "It belongs to a unit's own turn, and a rider has none.",
    ],
    unconfirmed: `${OTHER_EDITIONS} The limit of one, and that it provokes nothing, are our own decisions.`,
  }),
];
