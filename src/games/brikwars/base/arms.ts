/** What a unit can attack with, and whom. */
import { gap, isWithin, type Point, SLACK } from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { canSee, isWalledOff } from "../../../boards/open/sight.ts";
import { type Arm, isUnit, type Manner, type Mark } from "../model/combat.ts";
import { firesEngaged, forbidsTarget } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  groundOf,
  hasMark,
  heldBy,
  isEnclosed,
  isGrappling,
  isOnTable,
  isStanding,
  isWading,
  profileOf,
  sizeLeft,
} from "../model/units.ts";
import { Walker } from "../model/walking.ts";
import { item as makeItem } from "../terms/equipment.ts";
import type { Item } from "../terms/profile.ts";
import { carriedBy, closeWeapons, hasFreeHand, mayUse } from "./hands.ts";
import { blowOf, mustSkirmish, NO_COVER, rangeOf, SKIRMISH_GAP } from "./modifiers.ts";
import { actorFor } from "./readiness.ts";
import { distancePool } from "./rolls.ts";

export const INCH_TAKEN = "angry-inch";
export const ANGRY_INCH = 1;
/** How far beyond Range a shot is still offered. */
export const LONG_SHOT = 6;
const MOST_WEAPONS = 2;
const BARE_HANDS = makeItem("Bare Hands", "melee", { use: 2, reach: 0.5, hands: 0, size: 0 });

export function ammunitionFor(table: Table, from: Unit, launcher: Item): Item | undefined {
  return carriedBy(table, from).find(({ kind, size }) => kind === "explosive" && size <= launcher.size);
}

/** The first two that its Size still allows this turn. */
function withinLimits(table: Table, from: Unit, items: readonly Item[]): Item[] {
  let room = sizeLeft(table, from) * (profileOf(table, from).flies ? 1 : 2) - from.fired;
  const chosen: Item[] = [];
  for (const item of items) {
    if (chosen.length === MOST_WEAPONS || item.size > room) continue;
    chosen.push(item);
    room -= item.size;
  }
  return chosen;
}

function throwingLimit(table: Table, arm: Arm, item: Item): number {
  if (!item.thrown) return 0;
  const blow = blowOf(table, arm, item, arm.from, { cover: NO_COVER });
  const { count, sides, plus, extra } = distancePool(table, arm.unit, item.thrown, blow);
  return count * sides + extra * 6 + plus + 1;
}

function armWith(
  table: Table,
  from: Unit,
  unit: Unit,
  manner: Manner,
  offered: readonly Item[],
): Arm | undefined {
  const items = withinLimits(table, from, offered);
  if (items.length === 0 || isWading(table, from)) return undefined;
  const arm: Arm = { unit, from, items, manner, effect: "damage", limit: 0 };
  for (const item of items) {
    const limit =
      manner === "close"
        ? item.reach
        : manner === "shot"
          ? rangeOf(table, unit, item) + LONG_SHOT
          : throwingLimit(table, arm, item);
    arm.limit = Math.max(arm.limit, limit);
  }
  return arm;
}

function canLoose(table: Table, from: Unit, unit: Unit, item: Item, manner: Manner): boolean {
  if (from.foes.length > 0 && !(manner === "shot" && firesEngaged.first(table, { unit, item }))) return false;
  return mayUse(table, unit, item, manner);
}

/** Its guns; `first`, if given, is one of them. */
export function shootingArm(table: Table, from: Unit, first?: Item): Arm | undefined {
  const guns = heldBy(table, from).filter(({ kind }) => kind === "gun");
  const unit = guns.length > 0 ? actorFor(table, from) : undefined;
  if (!unit) return undefined;
  if (first) guns.unshift(...guns.splice(guns.indexOf(first), 1));
  return armWith(
    table,
    from,
    unit,
    "shot",
    guns.filter((gun) => canLoose(table, from, unit, gun, "shot")),
  );
}

/** One rocket, launcher or thrown weapon. */
export function missileArm(table: Table, from: Unit, item: Item): Arm | undefined {
  const manner = item.thrown ? "throw" : "shot";
  const isMissile =
    item.thrown || item.kind === "rocket" || (item.kind === "launcher" && ammunitionFor(table, from, item));
  const unit = isMissile ? actorFor(table, from) : undefined;
  return unit && canLoose(table, from, unit, item, manner)
    ? armWith(table, from, unit, manner, [item])
    : undefined;
}

export function strikingArm(table: Table, from: Unit, unit = actorFor(table, from)): Arm | undefined {
  return unit && armWith(table, from, unit, "close", closeWeapons(table, from));
}

/** One blow of its best weapon for that distance, which costs no Action. */
export function freeArm(
  table: Table,
  from: Unit,
  foe: Unit,
  weapons = closeWeapons(table, from),
): Arm | undefined {
  const item = weapons.find(({ reach }) => isWithin(from, foe, reach));
  const isAble = isStanding(from) && profileOf(table, from).mind !== "none" && !isWading(table, from);
  if (!item || !isAble) return undefined;
  const arm: Arm = { unit: from, from, items: [item], manner: "close", effect: "damage", limit: item.reach };
  return whyNotAt(table, arm, foe) ? undefined : arm;
}

export function barehandedArm(table: Table, from: Unit, effect: "shove" | "grab"): Arm | undefined {
  const isAble =
    effect === "shove"
      ? profileOf(table, from).body !== "machine"
      : hasFreeHand(table, from) && from.grabs === null;
  const unit = isAble ? actorFor(table, from) : undefined;
  const arm = unit && armWith(table, from, unit, "close", [BARE_HANDS]);
  if (arm) arm.effect = effect;
  return arm;
}

function canStep(table: Table, unit: Unit): boolean {
  return (
    unit.on === null &&
    !hasMark(unit, INCH_TAKEN) &&
    !isGrappling(table, unit) &&
    profileOf(table, unit).move > 0
  );
}

/** Where the Angry Inch would take an attacker: into reach, or out to skirmishing distance. */
export function angryStep(table: Table, { from, items, limit }: Arm, target: Mark): Point | undefined {
  const apart = gap(from, target);
  const skirmishes = items.some((item) => mustSkirmish(table, from, item));
  const shortest = Math.min(...items.map(({ reach }) => reach));
  const isTooClose = skirmishes && apart < SKIRMISH_GAP - SLACK;
  if ((!isTooClose && apart <= shortest + SLACK) || !canStep(table, from)) return undefined;
  const wanted = isTooClose ? SKIRMISH_GAP : apart - ANGRY_INCH <= shortest + SLACK ? shortest : limit;
  if (!isTooClose && apart <= wanted + SLACK) return undefined;
  const walker = new Walker(table, from, { walk: ANGRY_INCH, fly: 0 });
  walker.around.field = { ...walker.around.field, slow: [] };
  const leg = walker.legBeside(target, wanted);
  return leg && endOf(leg.path);
}

/** It can be aimed at what cannot be seen. */
export function isLobbed({ items }: Arm): boolean {
  return items.every(({ kind }) => kind === "explosive" || kind === "launcher");
}

/** Leaves distance and sight aside. */
export function whyOffLimits(table: Table, { unit, manner, effect }: Arm, foe: Unit): string | undefined {
  if (!isOnTable(foe)) return "It is not on the table.";
  if (foe.hidden) return "It is totally concealed.";
  if (isEnclosed(table, foe)) return "It is inside a closed vehicle.";
  if (effect === "shove" && (foe.on !== null || profileOf(table, foe).size > profileOf(table, unit).size)) {
    return "It is too big to shove.";
  }
  return forbidsTarget.first(table, { unit, foe, manner });
}

/** Why an attack cannot be made from where the attacker stands, or with `stepping` from an Angry Inch away. */
export function whyNotAt(table: Table, arm: Arm, target: Mark, stepping = false): string | undefined {
  const { from, manner, limit } = arm;
  if (manner === "close") {
    const isInReach =
      isWithin(from, target, limit) ||
      (stepping && isWithin(from, target, limit + ANGRY_INCH) && angryStep(table, arm, target));
    if (!isInReach) return "It is out of reach.";
    if (isWalledOff(groundOf(table), from, target)) return "A wall is in the way.";
  } else {
    if (!isWithin(from, target, limit)) return "It is far out of range.";
    if (!isLobbed(arm) && !canSee(groundOf(table), from, target)) return "It is out of sight.";
    if (from.foes.length > 0 && !(isUnit(target) && from.foes.includes(target.index)))
      return "The attacker is engaged.";
  }
  return isUnit(target) ? whyOffLimits(table, arm, target) : undefined;
}

/** Each member's arm, so long as no operator is asked to use two. */
export function armsOf(group: readonly Unit[], armFor: (from: Unit) => Arm | undefined): Arm[] {
  const arms: Arm[] = [];
  for (const from of group) {
    const arm = armFor(from);
    if (arm && arms.every(({ unit }) => unit !== arm.unit)) arms.push(arm);
  }
  return arms;
}
