/** What attacks and places are worth, in CP. */

import { circleAt, distance, gap, nearest, nearestFirst, type Point } from "../../../boards/open/geometry.ts";
import { canSee } from "../../../boards/open/sight.ts";
import { clamp } from "../../../engine/numbers.ts";
import { type Aim, sharesOf } from "../base/attack-orders.ts";
import { BLAST_RING, caughtIn, damagePool } from "../base/explosions.ts";
import { chanceToHit, chanceToWound, meanOf } from "../base/forecast.ts";
import { armorPool } from "../base/harm.ts";
import { blowOf, coverOf, MOST_THIRDS } from "../base/modifiers.ts";
import type { March } from "../base/moving.ts";
import { intentsOf } from "../base/volleys.ts";
import { type Arm, isBlast, isUnit, type Mark, type Style } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  abilitiesInPlay,
  chestsOf,
  enemiesOf,
  groundOf,
  groupOf,
  heldBy,
  hpLeft,
  isGrappling,
  unitsWithin,
} from "../model/units.ts";

/** How many of the nearest enemies are thought about. */
const IN_MIND = 5;
const GOLD_PULL = 1.5;
const WITHIN_A_STEP = 2;
/** As shares of a wound: an enemy's turn spent getting up, and a friend's blow that needs no roll. */
const LOST_MOVE = 0.25;
const SURE_HIT = 0.15;

export function lifeWorth(table: Table, unit: Unit): number {
  return (unit.cost + 10 * unit.gold) / Math.max(1, hpLeft(table, unit));
}

/** Enemies caught count for, and friends against. */
export function blastWorth(table: Table, seat: number, at: Point, wounds: (unit: Unit) => number): number {
  let worth = 0;
  for (const unit of caughtIn(table, at, BLAST_RING)) {
    worth += (unit.seat === seat ? -1.5 : 1) * (wounds(unit) + 0.1) * lifeWorth(table, unit);
  }
  return worth;
}

/** How many wounds these blows will deal. Those that find a lone target dead are wasted. */
function woundsOn(table: Table, target: Unit, blows: number, each: number): number {
  if (target.squad !== null) return blows * each;
  const hp = hpLeft(table, target);
  if (hp > 1) return Math.min(hp, blows * each);
  let survives = 1;
  for (let blow = 0; blow < blows; blow++) survives *= 1 - each;
  return 1 - survives;
}

/** An enemy that is held or knocked down cannot be missed by the friends around it who have yet to strike. */
function flooringWorth(table: Table, { from, effect }: Arm, foe: Unit): number {
  const floors =
    effect === "grab" ||
    (table.rules.isOn("karate-fig") && abilitiesInPlay(table, from).includes("karate-fig"));
  if (!floors || foe.disrupted || isGrappling(table, foe)) return 0.05;
  const helpers = unitsWithin(table, foe, WITHIN_A_STEP).filter(
    (unit) =>
      unit.seat === from.seat &&
      unit.actions > 0 &&
      unit !== from &&
      (unit.squad === null || unit.squad !== from.squad),
  );
  const lostMove = effect === "shove" ? LOST_MOVE : 0;
  return (lostMove + SURE_HIT * Math.min(3, helpers.length)) * lifeWorth(table, foe);
}

export function armWorth(table: Table, arm: Arm, mark: Mark, style: Style): number {
  const [item] = arm.items;
  if (!item) return 0;
  const blow = blowOf(table, arm, item, mark, style);
  const hit = chanceToHit(table, blow);
  if (isBlast(item))
    return hit * blastWorth(table, arm.from.seat, mark, (unit) => chanceToWound(table, blow, unit)) - 0.5;
  if (!isUnit(mark)) return 0.05;
  if (arm.effect === "shove" || arm.effect === "grab") return hit * flooringWorth(table, arm, mark);
  const blows = intentsOf(table, arm, mark).length;
  const each = hit * chanceToWound(table, blow, mark);
  const strays = arm.manner !== "close" && mark.foes.length > 0 ? 0.5 : 0;
  return (
    woundsOn(table, mark, blows, each) * lifeWorth(table, mark) - strays - (arm.manner === "throw" ? 2 : 0)
  );
}

function combinedWorth(table: Table, aim: Aim, target: Unit): number {
  let damage = 0;
  for (const { arm } of sharesOf(table, aim, target)) {
    for (const { item } of intentsOf(table, arm, target)) {
      const blow = blowOf(table, arm, item, target, aim.style);
      damage += chanceToHit(table, blow) * meanOf(damagePool(table, blow));
    }
  }
  const armor = meanOf(armorPool(table, target));
  return clamp((damage - armor) / (armor + 2) + 0.4, 0, 0.9) * lifeWorth(table, target);
}

export function attackWorth(table: Table, aim: Aim, target: Mark): number {
  if (aim.style.combined && isUnit(target))
    return aim.arms.length > 1 ? combinedWorth(table, aim, target) : 0;
  let worth = 0;
  for (const { arm, mark } of sharesOf(table, aim, target)) worth += armWorth(table, arm, mark, aim.style);
  if (!isUnit(target) || aim.arms.some(({ items }) => items.some(isBlast))) return worth;
  const victims = target.squad === null ? [target] : groupOf(table, target);
  return Math.min(worth, 0.9 * victims.reduce((all, { cost }) => all + cost, 0));
}

/** The few targets that are worth weighing: the nearest of each squad. */
export function shortlist(from: Point, targets: readonly Unit[]): Unit[] {
  const sorted = nearestFirst(from, targets);
  return sorted
    .filter(({ squad }, at) => squad === null || sorted.findIndex((other) => other.squad === squad) === at)
    .slice(0, IN_MIND);
}

export function gunRange(table: Table, unit: Unit): number {
  return Math.max(0, ...heldBy(table, unit).map(({ range }) => range));
}

/** Rates places for a group: in range and in cover for those with guns, and up close for the rest. */
export function placeRater(
  table: Table,
  { anchor, movers }: Pick<March, "anchor" | "movers">,
): (at: Point) => number {
  const group = groupOf(table, anchor);
  const enemies = shortlist(anchor, enemiesOf(table, anchor.seat));
  const range = Math.max(...group.map((unit) => gunRange(table, unit)));
  const ground = groundOf(table);
  const isCarrying = movers.some(({ gold }) => gold > 0);
  const chest = anchor.radius > 0.5 ? undefined : nearest(anchor, chestsOf(table));
  return (at) => {
    const base = circleAt(at, anchor.radius);
    let offence = Number.NEGATIVE_INFINITY;
    let exposure = 0;
    for (const enemy of enemies) {
      const apart = gap(base, enemy);
      const isSeen = canSee(ground, base, enemy);
      const wanted = range > 0 ? -Math.max(0, apart - range) - 0.15 * Math.max(0, range - 1 - apart) : -apart;
      const screen =
        isSeen && range > 0 && apart <= range ? Math.min(MOST_THIRDS, coverOf(table, base, enemy).lines) : 0;
      offence = Math.max(offence, wanted - screen - (isSeen ? 0 : 4));
      if (isSeen && apart <= gunRange(table, enemy) + 3)
        exposure += 0.3 * (3 - Math.min(MOST_THIRDS, coverOf(table, enemy, base).lines));
    }
    const greed = chest && !isCarrying ? -GOLD_PULL * Math.max(0, distance(at, chest) - 1.2) : 0;
    return (
      (enemies.length > 0 ? offence * (isCarrying && range === 0 ? 0.2 : 1) : 0) -
      exposure / Math.max(1, enemies.length / 2) +
      greed
    );
  };
}
