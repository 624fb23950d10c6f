import { circleAt, isWithin, type Point } from "../../../boards/open/geometry.ts";
import { isWalledOff } from "../../../boards/open/sight.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Order } from "../model/combat.ts";
import type { Scene, Table, Unit } from "../model/state.ts";
import {
  baseOf,
  groundOf,
  hasBase,
  isGrappling,
  isMinifig,
  nameOf,
  profileOf,
  ridersOf,
  supposing,
} from "../model/units.ts";
import { canStandAt, placesAround } from "../model/walking.ts";
import { type PointWanted, pointQuestion } from "./picking.ts";
import { climbDown, climbOn, note } from "./placing.ts";
import { ARMS_LENGTH, QUICK } from "./quick-actions.ts";
import { canSpare, spendMove } from "./readiness.ts";
import { OURS, RECALLED, unitRule } from "./sections.ts";

const rule = "mounts";

export const chooseFooting = pointQuestion<PointWanted>("dismount");

export function hasSeat(table: Scene, mount: Unit): boolean {
  const { seats } = profileOf(table, mount);
  return seats > 0 && hasBase(mount) && ridersOf(table, mount).length < seats;
}

function mountOrders(table: Table, riders: readonly Unit[]): Order[] {
  const [first] = riders;
  if (!first) return [];
  const mounts = table.state.units.filter((mount) => mount.seat === first.seat && hasSeat(table, mount));
  return mounts.flatMap((mount): Order[] => {
    const near = riders.filter(
      (unit) => isWithin(unit, mount, ARMS_LENGTH) && !isWalledOff(groundOf(table), unit, mount),
    );
    function run(): void {
      for (const rider of near) {
        if (!hasSeat(table, mount)) return;
        spendMove(table, rider, QUICK);
        climbOn(table, rider, mount);
        mount.done = false;
        note(table, rule, rider, "mounts", nameOf(table, mount));
      }
    }
    return near.length > 0
      ? [{ key: `mount-${mount.id}`, label: `Mount ${nameOf(table, mount)}`, rule, kind: "quick", run }]
      : [];
  });
}

function dismountOrder(table: Table, rider: Unit): Order[] {
  const mount = baseOf(table, rider);
  const radius = profileOf(table, rider).size / 2;
  const onFoot = supposing(rider, { radius });
  const allows = (point: Point): boolean =>
    isWithin(circleAt(point, radius), mount, ARMS_LENGTH) &&
    !isWalledOff(groundOf(table), mount, point) &&
    canStandAt(table, onFoot, point);
  const places = placesAround(mount, radius, 1);
  function* run(): Procedure {
    const text = `Choose where ${nameOf(table, rider)} gets down`;
    const wanted = { unit: mount, text, range: ARMS_LENGTH + radius, shape: { base: radius }, allows };
    const to = yield* chooseFooting.ask(rider.seat, places.filter(allows), wanted);
    spendMove(table, rider, QUICK);
    climbDown(table, rider, to);
    note(table, rule, rider, "dismounts");
  }
  const label = `Dismount ${nameOf(table, rider)}`;
  return places.some(allows)
    ? [{ key: `dismount-${rider.id}`, label, rule, kind: "quick", narrows: true, run }]
    : [];
}

export function ridingOrders(table: Table, group: readonly Unit[]): Order[] {
  const isAtHand = (mount: Unit): boolean =>
    mount.seat === group[0]?.seat &&
    profileOf(table, mount).seats > 0 &&
    group.some((unit) => isWithin(unit, mount, ARMS_LENGTH));
  if (!table.state.units.some(isAtHand)) return [];
  const able = group.filter(
    (unit) => isMinifig(table, unit) && !isGrappling(table, unit) && canSpare(table, unit, QUICK),
  );
  return [
    ...mountOrders(
      table,
      able.filter(({ on, foes }) => on === null && foes.length === 0),
    ),
    ...able.flatMap((unit) => (unit.on === null ? [] : dismountOrder(table, unit))),
  ];
}

export const MOUNT_RULES = [
  unitRule({
    id: rule,
    name: "Horses and riders",
    summary:
      "A rider and its mount share the mount's base and Move, and use its Size for Momentum. An attacker chooses which of them to hit. A horse with no rider stands still, and a horse kicks like a Hand Weapon. When a mount is destroyed its riders are Disrupted. A mounted lance, which is a pointed Two-Handed Weapon, takes one hand and never skirmishes.",
    rulings: [
      "A horse is a creation of Size 2, so its Armor has to be beaten twice.",
      "A mount with a Mind of its own needs no Action to steer.",
      "A mount that uses a share of its Move uses the same share of its riders'.",
      "A rider with nowhere to fall is out of action too.",
    ],
    unconfirmed: `The horse's figures: ${RECALLED} For the rest: ${OURS}`,
  }),
  unitRule({
    id: "creations",
    name: "Vehicles and creations",
    summary:
      'A creation with no Mind needs an operator, who lends it Skill and spends an Action to steer it or to use its weapons. Enclosed crew cannot be targeted, and climb out of a wreck Disrupted. A half Mind acts only while it is ridden or within 6" of a friendly full Mind, and each extra Mind is one more Action. The Sizes of the weapons that a unit uses in a turn can add up to twice its own Size, or once for a flyer. Size that has been lost counts for that and for Momentum, but the base stays as it was.',
    rulings: [
      "One Action steers for the whole turn. Enclosed crew cannot use their own weapons.",
      "Within the limit on Sizes, a weapon can be used once for each Action that there is to use it.",
    ],
    unconfirmed: `The limit on weapons: ${RECALLED} Operators, half Minds and the effects of lost Size are our own decisions.`,
  }),
];
