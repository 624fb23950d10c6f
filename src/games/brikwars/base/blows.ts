import {
  along,
  distance,
  heading,
  isWithin,
  nearest,
  type Point,
  pointAt,
  squaredDistanceToSegment,
} from "../../../boards/open/geometry.ts";
import { isWalledOff } from "../../../boards/open/sight.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { type Blow, type Hit, isBlast, isUnit } from "../model/combat.ts";
import { eventKind, type ShownRoll, shown } from "../model/events.ts";
import { beingHit, blowStruck, damageTaken, shoving, takingDamage } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { baseOf, groundOf, hasBase, hasMark, isOnTable, isStanding, sizeLeft } from "../model/units.ts";
import { ammunitionFor } from "./arms.ts";
import { declareCounter, rollParry } from "./counters.ts";
import { damagePool, explode } from "./explosions.ts";
import { giveUp } from "./hands.ts";
import { armorPool, suffer } from "./harm.ts";
import { blowOf, CHARGING } from "./modifiers.ts";
import { disrupt, engage, leaveLoot, note, push } from "./placing.ts";
import { foeOf, passes, rollLuck, rollPool } from "./rolls.ts";
import { attackRule, closeRule, OTHER_EDITIONS, OURS } from "./sections.ts";
import { rollThrow, rollToHit, scatter, strayVictim } from "./to-hit.ts";

/** It has struck or been struck in close combat since its turn began. */
export const FOUGHT = "fought";
const SHOVE = 2;
const OVERKILL = 2;

const knockedBack = eventKind<{ unit: string; push: number[]; weight: number[] }>(
  "knockback",
  ({ unit, push, weight }, tell) =>
    say`${tell.rule("knockback")}: ${{ dice: push }} against ${{ dice: weight }} for the Size of ${tell.name(unit)}.`,
);

function* knockBack(table: Table, { from, style }: Blow, victim: Unit): Procedure {
  if (!style.momentum || !hasMark(from, CHARGING) || !isOnTable(victim)) return;
  const base = baseOf(table, victim);
  const pop = yield* rollLuck(table, from, "knockback", style.momentum);
  const weight = yield* rollLuck(table, base, "knockback", sizeLeft(table, base), pop.total);
  knockedBack.emit(table, "knockback", from.seat, { unit: base.id, push: pop.dice, weight: weight.dice });
  if (pop.total <= weight.total || !isOnTable(base)) return;
  push(table, base, from, pop.total - weight.total, "knockback");
  disrupt(table, base, "knockback");
}

function nextInLine(table: Table, { from }: Blow, victim: Unit): Unit | undefined {
  const end = along(victim, heading(from, victim), victim.radius + OVERKILL);
  const behind = table.state.units.filter(
    (unit) =>
      isWithin(unit, victim, OVERKILL) &&
      hasBase(unit) &&
      distance(from, unit) > distance(from, victim) &&
      squaredDistanceToSegment(unit, victim, end) <= unit.radius * unit.radius &&
      !isWalledOff(groundOf(table), victim, unit),
  );
  return nearest(victim, behind);
}

/** Rolls the Damage of hits on one unit, and sets their sum against its Armor. */
export function* dealDamage(table: Table, [first, ...others]: readonly Hit[]): Procedure {
  if (!first?.victim || !isOnTable(first.victim)) return;
  yield* takingDamage.run(table, { unit: first.victim, hit: first });
  const { blow, victim } = first;
  if (!victim) return;
  const armor = armorPool(table, victim, blow);
  const needs = armor.count + armor.extra === 0 && others.length === 0 ? armor.plus + 1 : undefined;
  const rolls: ShownRoll[] = [];
  let total = 0;
  const recap = others.length > 0 ? table.recap?.() : undefined;
  for (const { blow, parry } of [first, ...others]) {
    const roll = yield* rollPool(table, blow.unit, damagePool(table, blow), {
      test: "damage",
      for: "damage",
      needs,
    });
    const turned =
      parry &&
      (yield* rollPool(table, parry.unit, damagePool(table, parry), { test: "damage", for: "parry" }));
    if (parry && turned)
      note(table, "parry", parry.unit, "turns aside", `${Math.max(0, turned.total)} Damage`);
    rolls.push(shown(roll));
    total += damageTaken.of(table, roll.total - Math.max(0, turned?.total ?? 0), { unit: victim });
    recap?.(total);
  }
  const rule = others.length > 0 ? "combined-attack" : "damage";
  let left = yield* suffer(table, victim, { rule, total, rolls, blow });
  for (let last = victim; left > 0; ) {
    const next = nextInLine(table, blow, last);
    if (!next) break;
    left = yield* suffer(table, next, {
      rule: "overkill",
      total: damageTaken.of(table, left, { unit: next }),
      rolls: [],
      blow,
    });
    last = next;
  }
  yield* knockBack(table, blow, victim);
}

function* land(table: Table, hit: Hit, victim: Unit): Procedure {
  const { blow, parry } = hit;
  const { from, effect } = blow;
  if (effect === "damage" || effect === "ram") return yield* dealDamage(table, [hit]);
  if (parry) return;
  if (effect === "grab") {
    if (from.foes.includes(victim.index)) from.grabs = victim.index;
    return;
  }
  yield* shoving.run(table, { unit: blow.unit, hit });
  if (hit.victim) push(table, victim, from, SHOVE, "shove");
}

function* lob(table: Table, blow: Blow): Procedure {
  const { from, item } = blow;
  const charge = item.kind === "launcher" ? ammunitionFor(table, from, item) : item;
  if (!charge) return;
  giveUp(table, from, charge);
  const recap = table.recap?.();
  let at: Point | undefined = yield* rollThrow(table, blow);
  if (!at) {
    const roll = yield* rollToHit(table, blow);
    at = roll && !passes(roll, item.use) ? yield* scatter(table, blow) : blow.target;
  }
  const loaded = { ...blow, item: { ...item, damage: charge.damage }, margin: Math.max(0, blow.margin) };
  recap?.(at.x, at.y, damagePool(table, loaded));
  yield* explode(table, pointAt(at.x, at.y), loaded);
}

/** From the first blow of a fight until the end of the unit's own turn, then or next. */
export function isFirstRound({ state }: Table, { fightingSince, seat }: Unit): boolean {
  const { order, active, turn } = state;
  const turnsSinceItsOwn =
    (order.indexOf(active) - order.indexOf(seat) + order.length) % order.length || order.length;
  return fightingSince === null || fightingSince > turn - turnsSinceItsOwn;
}

function joinFight(table: Table, unit: Unit, foe: Unit): void {
  engage(unit, foe);
  for (const each of [unit, foe]) {
    each.fightingSince ??= table.state.turn;
    if (!hasMark(each, FOUGHT)) each.marks.push(FOUGHT);
  }
}

/** All that the dice have decided of hits that have yet to land. */
export function gistOf(table: Table, hits: readonly Hit[]): unknown {
  return hits.map(({ blow, victim, parry }) => [
    blow.from.id,
    blow.item.id,
    victim?.id,
    damagePool(table, blow),
    parry && damagePool(table, parry),
  ]);
}

/** A hit of a combined attack is added to `gathered`, and its Damage left for later. */
function* strike(table: Table, blow: Blow, target: Unit, gathered: Hit[]): Procedure {
  const { from, item, style } = blow;
  if (blow.manner === "close") joinFight(table, from, target);
  const counter = yield* declareCounter(table, blow, target);
  const thrown = blow.manner === "throw" ? giveUp(table, from, item) : undefined;
  const recap = table.recap?.();
  const short = yield* rollThrow(table, blow);
  if (thrown !== undefined) leaveLoot(table, short ?? target, thrown);
  if (short) return;
  const roll = yield* rollToHit(table, blow);
  const victim = !roll || passes(roll, item.use) ? target : strayVictim(table, blow);
  if (victim && isOnTable(victim)) {
    blow.margin = Math.max(0, blow.margin);
    const hit: Hit = { blow, victim, parry: null };
    yield* beingHit.run(table, { unit: victim, hit });
    const parry = hit.victim && isStanding(target) ? counter?.parry : undefined;
    if (parry && (yield* rollParry(table, parry, roll))) hit.parry = parry;
    recap?.(victim.id, gistOf(table, [hit]));
    if (style.combined && hit.victim === target) gathered.push(hit);
    else if (hit.victim) yield* land(table, hit, victim);
    if (blow.effect === "ram" && hit.victim) yield* recoil(table, blow, victim);
  }
  const arm = counter?.riposte;
  const weapon = arm?.items[0];
  if (arm && weapon && isStanding(target) && isOnTable(from) && isWithin(target, from, arm.limit)) {
    recap?.(gistOf(table, gathered));
    yield* resolveBlow(table, blowOf(table, arm, weapon, from, { riposte: true, free: true }));
  }
}

/** The rammer's own share of the Damage. */
function* recoil(table: Table, blow: Blow, rammed: Unit): Procedure {
  const pool = { ...blow.item.damage, extra: 0 };
  const roll = yield* rollPool(table, rammed, pool, { test: "damage", for: "ramming" });
  const back = { ...blow, unit: rammed, from: rammed, target: blow.from };
  const total = damageTaken.of(table, roll.total, { unit: blow.from });
  yield* suffer(table, blow.from, { rule: "ramming", total, rolls: [shown(roll)], blow: back });
}

export function* resolveBlow(table: Table, blow: Blow, gathered: Hit[] = []): Procedure {
  const { target } = blow;
  if (isBlast(blow.item)) yield* lob(table, blow);
  else if (isUnit(target)) yield* strike(table, blow, target, gathered);
  yield* blowStruck.run(table, { unit: blow.unit, foe: foeOf(blow), blow });
}

export const BLOW_RULES = [
  attackRule({
    id: "overkill",
    name: "Overkill",
    summary:
      'When an attack that is not a blast takes a unit out, the Damage left over after its Armor carries on. It strikes the first base on the line of the attack within 2" behind, friend or enemy, with no Skill roll.',
    unconfirmed: `${OTHER_EDITIONS} How far it carries is our own decision.`,
  }),
  closeRule({
    id: "shove",
    name: "Shove",
    summary:
      'A close combat attack with Use 2 that does no Damage, and pushes its target 2" straight away, or until something is in the way. A larger unit cannot be shoved, and a parry that works cancels the shove.',
    rulings: ["A rider counts as larger."],
    unconfirmed: "The direction, the limit on Size and the parry are our own decisions.",
  }),
  closeRule({
    id: "knockback",
    name: "Knockback",
    summary:
      "When a charge or a ram hits and its target survives, the charger rolls a d6 for each point of Momentum, and the target one for each point of Size. If the charger has more, the target is pushed back the difference in inches, and is Disrupted.",
    unconfirmed: OURS,
  }),
];
