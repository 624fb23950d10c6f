import {
  along,
  gap,
  heading,
  inchesText,
  nearest,
  type Point,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { faces } from "../../../engine/dice.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { type Blow, isUnit, type Rolled } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { rerollsMiss } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { groundOf, isGrappling, unitAt } from "../model/units.ts";
import { isIntoMelee } from "./modifiers.ts";
import { note } from "./placing.ts";
import { passes, rollInches, rollSkill } from "./rolls.ts";
import { attackRule, OTHER_EDITIONS } from "./sections.ts";

export interface Attacked {
  unit: string;
  /** Null for a point on the table. */
  target: string | null;
  line: [Point, Point];
  item: string;
  verb: string;
  /** Null when no roll was needed. */
  roll: ShownRoll | null;
  use: number;
  hit: boolean;
}

export const attacked = eventKind<Attacked>(
  "attack",
  ({ unit, rule, target, item, verb, roll, use, hit }, tell) => {
    const deed = say`${tell.name(unit)} ${tell.rule(rule, verb)} ${target ? tell.name(target) : "the ground"} with ${item}`;
    return roll
      ? say`${deed}: ${rollText(roll)} against Use ${use}. ${hit ? "Hit" : "Miss"}.`
      : say`${deed}, and cannot miss.`;
  },
);

export const threw = eventKind<{ unit: string; item: string; roll: ShownRoll; needed: number }>(
  "throw",
  ({ unit, item, roll, needed }, tell) =>
    say`${tell.name(unit)} ${tell.rule("throwing", "throws")} ${item} ${rollText(roll)} of the ${inchesText(needed)} needed${roll.total < needed - SLACK ? ", and it falls short" : ""}.`,
);

const scattered = eventKind<{ die: number; inches: number }>(
  "scatter",
  ({ die, inches }, tell) =>
    say`It ${tell.rule("near-miss", "lands")} ${inchesText(inches)} off, at ${{ dice: [die] }} o'clock.`,
);

function wordsFor({ manner, effect, style }: Blow): { rule: string; verb: string } {
  if (effect === "shove" || effect === "grab") return { rule: effect, verb: `${effect}s` };
  if (effect === "ram") return { rule: "ramming", verb: "rams" };
  if (style.riposte) return { rule: "riposte", verb: "ripostes at" };
  const verb = { close: "strikes", shot: "shoots", throw: "aims at" }[manner];
  return { rule: style.response ? "responses" : style.free ? "disengaging" : "attacks", verb };
}

function announce(table: Table, blow: Blow, roll: Rolled | undefined, rule?: string): void {
  const { from, target, item } = blow;
  const words = wordsFor(blow);
  attacked.emit(table, rule ?? words.rule, from.seat, {
    unit: from.id,
    target: isUnit(target) ? target.id : null,
    line: [
      { x: from.x, y: from.y },
      { x: target.x, y: target.y },
    ],
    item: item.name,
    verb: rule ? "tries again at" : words.verb,
    roll: roll ? shown(roll) : null,
    use: item.use,
    hit: !roll || passes(roll, item.use),
  });
}

export function cannotMiss(table: Table, { manner, target }: Blow): boolean {
  return manner === "close" && isUnit(target) && (target.disrupted || isGrappling(table, target));
}

/** Undefined when the blow hits without a roll. */
export function* rollToHit(table: Table, blow: Blow): Procedure<Rolled | undefined> {
  const { unit, item } = blow;
  let roll = cannotMiss(table, blow) ? undefined : yield* rollSkill(table, unit, "skill", item.use, blow);
  announce(table, blow, roll);
  const rule = roll && !passes(roll, item.use) ? rerollsMiss.first(table, { unit, blow }) : undefined;
  if (rule) {
    roll = yield* rollSkill(table, unit, "skill", item.use, blow);
    announce(table, blow, roll, rule);
  }
  blow.margin = roll ? roll.total - item.use : 0;
  return roll;
}

/** Where a throw comes down, if it falls short. */
export function* rollThrow(table: Table, blow: Blow): Procedure<Point | undefined> {
  const { unit, from, item, target } = blow;
  if (blow.manner !== "throw" || !item.thrown) return undefined;
  const roll = yield* rollInches(table, unit, "throwing", item.thrown, blow);
  const needed = Math.round(gap(from, target) * 100) / 100;
  threw.emit(table, "throwing", from.seat, { unit: from.id, item: item.name, roll: shown(roll), needed });
  if (roll.total >= needed - SLACK) return undefined;
  return along(from, heading(from, target), from.radius + Math.max(0, roll.total));
}

export function* scatter(table: Table, { from, target, margin }: Blow): Procedure<Point> {
  const [die = 12] = yield* faces("1d12", { by: from.seat, for: "near-miss" });
  const inches = Math.max(1, -margin);
  scattered.emit(table, "near-miss", from.seat, { die, inches });
  const { x, y } = along(target, turned(heading(from, target), die), inches);
  const { width, height } = groundOf(table);
  return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
}

/** The friend that a shot into a fight hits instead. */
export function strayVictim(table: Table, blow: Blow): Unit | undefined {
  const { from, target, margin } = blow;
  if (margin !== -1 || !isUnit(target) || !isIntoMelee(table, blow)) return undefined;
  const friends = target.foes
    .map((index) => unitAt(table, index))
    .filter((unit) => unit.seat === from.seat && unit !== from);
  const friend = nearest(from, friends);
  if (friend) note(table, "shooting-into-combat", friend, "is hit instead");
  return friend;
}

export const TO_HIT_RULES = [
  attackRule({
    id: "throwing",
    name: "Throwing",
    summary:
      "Name the target, and then roll the weapon's range. A throw that falls short misses, and lands at the distance rolled, where an explosive goes off. Any other thrown weapon lies where it lands, for anyone to pick up.",
    rulings: ['A throw is offered up to 1" beyond what its dice can show without a bonus die.'],
    unconfirmed: "What becomes of a short throw is our own decision.",
  }),
  attackRule({
    id: "near-miss",
    name: "Near miss",
    summary:
      'An explosive that misses by so many lands that many inches from its target, and at least 1". A d12 gives the direction as on a clock, with 12 straight on along the line of fire.',
    unconfirmed: `${OTHER_EDITIONS} That only explosives are followed, and the d12, are our own decisions.`,
  }),
];
