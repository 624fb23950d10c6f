import type { Point } from "../../../boards/open/geometry.ts";
import { circleAt, gap, nearestFirst, SLACK } from "../../../boards/open/geometry.ts";
import { canSee } from "../../../boards/open/sight.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Blow, Hit } from "../model/combat.ts";
import type { ShownRoll } from "../model/events.ts";
import { eventKind, rollText, shown } from "../model/events.ts";
import { beingHit, damageBonus, damageTaken, forbidsTarget, takingDamage } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { groundOf, isEnclosed, isOnTable, profileOf, unitsWithin } from "../model/units.ts";
import { d } from "../terms/dice-sum.ts";
import { EXPLOSIVE } from "../terms/equipment.ts";
import { ammunitionFor } from "./arms.ts";
import { suffer } from "./harm.ts";
import { NO_COVER } from "./modifiers.ts";
import { disrupt, push } from "./placing.ts";
import type { Pool } from "./rolls.ts";
import { poolOf, rollPool } from "./rolls.ts";
import { attackRule, OTHER_EDITIONS } from "./sections.ts";

/** Each ring of a blast is this wide. */
export const BLAST_RING = 2;

export const exploded = eventKind<{ at: Point; radius: number; roll: ShownRoll }>(
  "explosion",
  ({ roll }, tell) => say`An ${tell.rule("explosions", "explosion")} of ${rollText(roll)}.`,
);

export function damagePool(table: Table, blow: Blow): Pool {
  const { unit, item } = blow;
  return poolOf(table, unit, "damage", item.damage, damageBonus.of(table, 0, { unit, blow }), blow);
}

/** A launcher's blow, with the Damage of what it would fire. */
export function loadedBlow(table: Table, blow: Blow): Blow {
  const charge = blow.item.kind === "launcher" && ammunitionFor(table, blow.from, blow.item);
  return charge ? { ...blow, item: { ...blow.item, damage: charge.damage } } : blow;
}

export function blastRadiusOf(table: Table, blow: Blow): number {
  const { count, extra } = damagePool(table, loadedBlow(table, blow));
  return BLAST_RING * Math.max(1, count + extra);
}

/** Everyone that a blast of that radius would reach, the nearest first. */
export function caughtIn(table: Table, at: Point, radius: number): Unit[] {
  const near = unitsWithin(table, circleAt(at), radius);
  return nearestFirst(at, near).filter(
    (unit) => !isEnclosed(table, unit) && canSee(groundOf(table), at, unit),
  );
}

/** Aiming at the ground is no way round a ban on attacking those who stand there. */
export function mayBlast(table: Table, unit: Unit, at: Point, radius: number): boolean {
  const foes = caughtIn(table, at, radius).filter(({ seat }) => seat !== unit.seat);
  return foes.length === 0 || foes.some((foe) => !forbidsTarget.first(table, { unit, foe, manner: "throw" }));
}

export function* explode(table: Table, at: Point, blow: Blow, pool = damagePool(table, blow)): Procedure {
  const centre = circleAt(at);
  const roll = yield* rollPool(table, blow.unit, pool, {
    test: "damage",
    for: "explosions",
    readsEachDie: true,
  });
  const dice = roll.values
    .map((value, die) => ({ value, isD10: die < pool.count && pool.sides === 10 }))
    .sort((a, b) => b.value - a.value);
  const radius = BLAST_RING * Math.max(1, dice.length);
  exploded.emit(table, "explosions", blow.unit.seat, { at: { x: at.x, y: at.y }, radius, roll: shown(roll) });
  const caught = caughtIn(table, centre, radius).map((unit) => {
    const ring = Math.max(0, Math.ceil((gap(centre, unit) - SLACK) / BLAST_RING) - 1);
    const dropped = sum(dice.slice(0, ring).map(({ value }) => value));
    return { unit, total: roll.total - dropped, d10s: dice.slice(ring).filter(({ isD10 }) => isD10).length };
  });
  for (const { unit, total } of caught) {
    const hit: Hit = { blow, victim: isOnTable(unit) ? unit : null, parry: null };
    if (hit.victim) yield* beingHit.run(table, { unit, hit });
    if (hit.victim) yield* takingDamage.run(table, { unit, hit });
    if (!hit.victim) continue;
    const taken = damageTaken.of(table, total, { unit: hit.victim });
    yield* suffer(table, hit.victim, { rule: "damage", total: taken, rolls: [], blow });
  }
  for (const { unit, d10s } of caught.reverse()) {
    if (!isOnTable(unit) || profileOf(table, unit).size > 1 || d10s === 0) continue;
    if (unit.on === null) push(table, unit, centre, d10s, "explosions");
    disrupt(table, unit, "explosions");
  }
}

/** A plain 1d10 blast that comes from no weapon, and so has no modifiers. */
export function* burst(table: Table, unit: Unit, at: Point): Procedure {
  const blow: Blow = {
    unit,
    from: unit,
    target: circleAt(at),
    item: EXPLOSIVE,
    manner: "throw",
    effect: "damage",
    style: {},
    distance: 0,
    cover: NO_COVER,
    margin: 0,
  };
  yield* explode(table, at, blow, { ...d(1, 10), extra: 0 });
}

export const explosions = attackRule({
  id: "explosions",
  name: "Explosions",
  summary:
    'One Damage roll hits everything within 2", friends too, and each further 2" loses the highest die that is left, with its bonus dice. Tall terrain shields, and a large target is hit only once. A survivor of Size 1 is thrown 1" for each d10 that reached it, and is Disrupted.',
  rulings: [
    "The blast is centred on the middle of the target, and measured to the edge of each base.",
    "Since one roll serves for everyone, a RedShirt or a Dodge is declared after it.",
  ],
  unconfirmed: `${OTHER_EDITIONS} Shielding, the dropping of bonus dice and the throwing of survivors are our own decisions.`,
});
