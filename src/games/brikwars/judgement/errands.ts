/** What the orders other than moves and attacks are worth. `attack` is the worth of the group's best attack. */
import { gap, nearest } from "../../../boards/open/geometry.ts";
import { canSee } from "../../../boards/open/sight.ts";
import { FEAT_RANGE } from "../abilities/feat-plans.ts";
import type { Briefing } from "../base/orders.ts";
import { moveOf } from "../base/readiness.ts";
import { COHESION } from "../base/squads.ts";
import { leadsSquads } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  baseOf,
  enemiesOf,
  groundOf,
  hasBase,
  heldBy,
  hpLeft,
  isMinifig,
  itemAt,
  profileOf,
  ridersOf,
  unitAt,
  unitsWithin,
} from "../model/units.ts";
import { SMALLEST_SQUAD } from "../warbands/catalogue.ts";
import { blastWorth, gunRange, lifeWorth } from "./worth.ts";

export const NEVER = -100;
/** Above any attack, for what should come before one. */
export const FIRST = 1000;
/** The share of its life that a unit saves by hiding from each gun that bears on it. */
const SHELTER = 0.1;
/** What a sprint usually adds, in inches. */
const SPRINT = 3;

/** Whether to swap what is in hand: for a blade in a fight, a grenade at a crowd, and a gun otherwise. */
function wantsToDraw(table: Table, { group, head }: Briefing, key: string): boolean {
  const unit = group.find(({ stowed }) => stowed.some((index) => `draw-${itemAt(table, index).id}` === key));
  const item = unit?.stowed.map((index) => itemAt(table, index)).find(({ id }) => `draw-${id}` === key);
  const enemy = nearest(head, enemiesOf(table, head.seat));
  if (!unit || !item || !enemy || unit.spent > 0 || unit.actions === 0) return false;
  const held = heldBy(table, unit);
  if (group.some(({ foes }) => foes.length > 0))
    return item.reach > 0 && held.every(({ reach }) => reach === 0);
  if (item.kind !== "explosive")
    return (
      item.range > 0 &&
      held.every(({ range, kind }) => range === 0 && kind !== "explosive") &&
      gap(unit, enemy) > 4
    );
  return (
    gap(unit, enemy) <= 5 &&
    held.every(({ kind }) => kind !== "explosive") &&
    blastWorth(table, unit.seat, enemy, () => 0.6) > 12
  );
}

/** Out of a fight that it is losing or is not armed for; or, for a hero, at an enemy that it cannot get to on foot. */
function wantsToLeap(table: Table, unit: Unit, enemy: Unit, isHero: boolean, attack: number): boolean {
  if (attack > 0) return false;
  const isShooter = gunRange(table, unit) > 0;
  if (unit.foes.length > 0) return isShooter || unit.foes.length >= hpLeft(table, unit);
  return isHero && !isShooter && unit.actions > 0 && gap(unit, enemy) <= FEAT_RANGE;
}

export function featWorth(table: Table, { group, head }: Briefing, key: string, attack: number): number {
  const enemy = nearest(head, enemiesOf(table, head.seat));
  const hasActed = group.every(({ actions }) => actions === 0);
  if (key.endsWith("smite")) return attack > 0 && enemy && hpLeft(table, enemy) > 1 ? FIRST / 2 : NEVER;
  if (key.endsWith("blast")) return enemy && blastWorth(table, head.seat, enemy, () => 0.6) > 4 ? 0.2 : NEVER;
  if (key.endsWith("leap"))
    return enemy && group.length === 1 && wantsToLeap(table, head, enemy, key === "feat-leap", attack)
      ? 0.15
      : NEVER;
  return hasActed || key.endsWith("mend") ? 0.2 : NEVER;
}

function hidingWorth(table: Table, unit: Unit): number {
  const guns = enemiesOf(table, unit.seat).filter(
    (enemy) => gap(enemy, unit) <= 2 * gunRange(table, enemy) && canSee(groundOf(table), enemy, unit),
  );
  return 0.1 + SHELTER * guns.length * lifeWorth(table, unit);
}

/** A leader gathers the loose minifigs around it, which costs them nothing. */
function wantsToRally(table: Table, { group, head }: Briefing): boolean {
  if (!group.some((unit) => leadsSquads.first(table, { unit }))) return false;
  const loose = unitsWithin(table, head, COHESION).filter(
    (unit) =>
      unit.seat === head.seat &&
      unit.squad === null &&
      hasBase(unit) &&
      isMinifig(table, unit) &&
      unit !== head,
  );
  return loose.length > 0 && group.length + loose.length >= SMALLEST_SQUAD;
}

/** A passenger gets out once the enemy is near, unless it works the vehicle or can shoot from it. */
function isBetterOnFoot(table: Table, rider: Unit, mount: Unit, crew: readonly Unit[]): boolean {
  const { body, mind, enclosed } = profileOf(table, mount);
  const isCrew = mind === "none" && mount.held.length > 0 && (rider === crew[0] || rider === crew.at(-1));
  const range = gunRange(table, rider);
  if (body !== "machine" || isCrew || (range > 0 && !enclosed) || rider.held.length === 0) return false;
  const enemy = nearest(mount, enemiesOf(table, rider.seat));
  return !!enemy && gap(mount, enemy) <= moveOf(table, rider) + Math.max(range, SPRINT);
}

/** What should be done before anything else. */
function isUrgent(table: Table, about: Briefing, key: string): boolean {
  if (key.startsWith("draw-")) return wantsToDraw(table, about, key);
  if (key.startsWith("mount-"))
    return table.state.units.some(
      (mount) =>
        key === `mount-${mount.id}` &&
        ridersOf(table, mount).length === 0 &&
        !isBetterOnFoot(table, about.head, mount, [about.head]),
    );
  if (key.startsWith("dismount-"))
    return about.group.some((rider) => {
      const mount = baseOf(table, rider);
      return key === `dismount-${rider.id}` && isBetterOnFoot(table, rider, mount, ridersOf(table, mount));
    });
  if (key === "form-squad") return wantsToRally(table, about);
  if (key === "pull-out-short-ranged") return about.group.every((unit) => unit.held.length === 0);
  return ["pick-up-gold", "switcheroo", "lone-wolf", "escape"].includes(key);
}

export function errandWorth(table: Table, about: Briefing, key: string, attack: number): number {
  if (isUrgent(table, about, key)) return 2 * FIRST;
  if (key === "hide") return hidingWorth(table, about.head);
  if (key === "reload" || (key === "open-door" && attack === 0)) return 0.1;
  if (key === "let-go")
    return about.group.some(({ grabs }) => grabs !== null && unitAt(table, grabs).foes.length === 1)
      ? 0.1
      : NEVER;
  return key === "done" ? 0 : NEVER;
}
