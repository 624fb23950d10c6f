import {
  type Circle,
  circleAt,
  distance,
  HOURS,
  heading,
  type Point,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { canSee } from "../../../boards/open/sight.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Blow, Mark } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import { groundOf, isGrappling, isMinifig, nameOf } from "../model/units.ts";
import { Walker } from "../model/walking.ts";
import { blastRadiusOf, caughtIn } from "./explosions.ts";
import { type PointWanted, pointQuestion, unitQuestion } from "./picking.ts";
import { disrupt, note, relocate } from "./placing.ts";
import { actorFor, spendAction } from "./readiness.ts";
import { rollInches } from "./rolls.ts";
import { attackRule, RECALLED } from "./sections.ts";

export interface Dive extends PointWanted {
  /** What it is getting away from. */
  danger: Point;
}

export const chooseDive = pointQuestion<Dive>("bail");

export const chooseDiver = unitQuestion<Blow, "pass">({
  id: "diver",
  words: { pass: "Stay put" },
  text: (table, { from, item }) => `Pick who bails from the ${item.name} of ${nameOf(table, from)}`,
  detail: () => 'It dives 1d6" and is Disrupted, for the Action left over from your turn',
  subject: ({ from }) => from.id,
  interruption: { id: "response", unasked: () => "pass", couldHelp: () => true },
});

export function canBail(table: Table, unit: Unit, attacker: Unit): boolean {
  return (
    table.state.phase !== "no-board" &&
    actorFor(table, unit) === unit &&
    unit.on === null &&
    isMinifig(table, unit) &&
    !isGrappling(table, unit) &&
    canSee(groundOf(table), unit, attacker)
  );
}

export function* bail(table: Table, unit: Unit, danger: Point): Procedure {
  spendAction(table, unit);
  const { total } = yield* rollInches(table, unit, "bail");
  const walker = new Walker(table, unit, { walk: Math.max(0, total), fly: 0 });
  const away = heading(danger, unit);
  const places = HOURS.flatMap((hours) => walker.legAlong(turned(away, hours)) ?? []).map(({ path }) =>
    endOf(path),
  );
  const allows = (point: Point): boolean => walker.legTo(point)?.path.points.length === 2;
  const text = `Choose where ${nameOf(table, unit)} dives, up to ${total}"`;
  const wanted = { unit, text, range: total - unit.radius, shape: { base: unit.radius }, allows, danger };
  const to = places.length > 0 ? yield* chooseDive.ask(unit.seat, places, wanted) : unit;
  note(table, "bail", unit, "bails", `${Math.round(distance(unit, to) + SLACK)}"`);
  relocate(table, unit, to);
  disrupt(table, unit, "bail");
}

/** Lets each enemy that a blast would catch dive. Gives its target, or where that was if it has dived. */
export function* bailFromBlast(table: Table, blow: Blow): Procedure<Mark> {
  const { from, target } = blow;
  const centre: Circle = circleAt(target, target.radius);
  const caught = caughtIn(table, centre, blastRadiusOf(table, blow));
  let mark = target;
  for (const seat of table.state.order) {
    while (seat !== from.seat) {
      const able = caught.filter((unit) => unit.seat === seat && canBail(table, unit, from));
      const diver = able.length > 0 ? yield* chooseDiver.ask(seat, [...able, "pass"], blow) : "pass";
      if (diver === "pass") break;
      if (diver === target) mark = centre;
      yield* bail(table, diver, centre);
    }
  }
  return mark;
}

export const bailing = attackRule({
  id: "bail",
  name: "Bail",
  summary:
    'As a Response to an attack on it, or to an explosive that would catch it, a minifig on foot may dive 1d6" in a straight line, and is Disrupted. The attack misses if the unit is then out of its sight, reach or blast.',
  rulings: ["It dives before the attack is rolled, and the dive provokes nothing."],
  unconfirmed: RECALLED,
});
