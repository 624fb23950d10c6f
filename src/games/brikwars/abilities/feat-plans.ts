/** What each of the feats does, given a way to attempt it. */
import { canStop } from "../../../boards/open/field.ts";
import {
  along,
  circleAt,
  distance,
  HOURS,
  heading,
  isWithin,
  nearest,
  type Point,
  pointAt,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { straightPath } from "../../../boards/open/routes.ts";
import { canSee } from "../../../boards/open/sight.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { shootingArm, strikingArm, whyNotAt } from "../base/arms.ts";
import { BLAST_RING, burst, mayBlast } from "../base/explosions.ts";
import { type PointWanted, pointQuestion, unitQuestion } from "../base/picking.ts";
import { note, relocate } from "../base/placing.ts";
import { moved } from "../base/travel.ts";
import { volley } from "../base/volleys.ts";
import type { Arm, Order } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  enemiesOf,
  groundOf,
  hasMark,
  isGrappling,
  nameOf,
  supposing,
  unitsWithin,
} from "../model/units.ts";
import { surroundingsOf } from "../model/walking.ts";
import type { Feat } from "../terms/profile.ts";

export const FEAT_RANGE = 8;
const MENDING_RANGE = 2;
const MOST_SWEPT = 3;
export const SMITING = "smiting";

export const chooseLanding = pointQuestion<PointWanted>("leap");
export const chooseBlastPoint = pointQuestion<PointWanted>("feat-blast");

export const chooseSwept = unitQuestion<Unit, "done">({
  id: "sweep",
  words: { done: "No more" },
  text: (table, unit) => `Pick up to three enemies for ${nameOf(table, unit)} to sweep`,
  subject: ({ id }) => id,
  narrows: (option) => option !== "done",
});

export const chooseMended = unitQuestion<Unit>({
  id: "mend",
  words: {},
  text: () => "Pick whom to mend",
  subject: ({ id }) => id,
});

type Attempt = () => Procedure<boolean>;
/** Undefined if the feat has nothing to work on. */
type Plan = (table: Table, unit: Unit, tries: Attempt) => Pick<Order, "run" | "narrows"> | undefined;

const leap: Plan = (table, unit, tries) => {
  if (unit.on !== null || isGrappling(table, unit)) return undefined;
  const around = surroundingsOf(table, unit, FEAT_RANGE);
  const allows = (point: Point): boolean =>
    distance(unit, point) <= FEAT_RANGE + SLACK && canStop(around, point);
  const foe = nearest(unit, enemiesOf(table, unit.seat)) ?? unit;
  const way = heading(unit, foe);
  const beside = Math.min(FEAT_RANGE - 0.5, distance(unit, foe) - foe.radius - unit.radius - 0.25);
  const places = HOURS.map((hours) => along(unit, turned(way, hours), FEAT_RANGE - SLACK));
  places.push(along(unit, way, beside));
  function* run(): Procedure {
    const text = `Choose where ${nameOf(table, unit)} leaps`;
    const wanted = { unit, text, range: FEAT_RANGE - unit.radius, shape: { base: unit.radius }, allows };
    const to = yield* chooseLanding.ask(unit.seat, places.filter(allows), wanted);
    if (!(yield* tries())) return;
    const { points, cost } = straightPath(unit, to);
    moved.emit(table, "feats", unit.seat, {
      name: nameOf(table, unit),
      verb: "leaps",
      inches: cost,
      legs: [{ unit: unit.id, path: points }],
    });
    unit.travelled += cost;
    relocate(table, unit, to);
  }
  return places.some(allows) ? { narrows: true, run } : undefined;
};

const smite: Plan = (_table, unit, tries) =>
  unit.actions === 0 || hasMark(unit, SMITING)
    ? undefined
    : {
        *run() {
          if (yield* tries()) addMark(unit, SMITING);
        },
      };

const sweep: Plan = (table, unit, tries) => {
  const ready = unit.actions > 0 && unit.fired === 0 ? unit : supposing(unit, { actions: 1, fired: 0 });
  const arms = [strikingArm(table, ready), shootingArm(table, ready)]
    .filter((arm) => arm !== undefined)
    .map(
      ({ items, manner, effect, limit }): Arm => ({
        unit,
        from: unit,
        items: items.slice(0, 1),
        manner,
        effect,
        limit,
      }),
    );
  const armFor = (foe: Unit): Arm | undefined => arms.find((arm) => !whyNotAt(table, arm, foe));
  const enemies = enemiesOf(table, unit.seat);
  function* run(): Procedure {
    const foes = enemies.filter(armFor);
    const swept: Unit[] = [];
    while (swept.length < Math.min(MOST_SWEPT, foes.length)) {
      const left = foes.filter((foe) => !swept.includes(foe));
      const foe = yield* chooseSwept.ask(unit.seat, swept.length > 0 ? [...left, "done"] : left, unit);
      if (foe === "done") break;
      swept.push(foe);
    }
    if (!(yield* tries())) return;
    for (const foe of swept) {
      const arm = armFor(foe);
      if (arm) yield* volley(table, [arm], foe, { fixed: true, single: true });
    }
  }
  return enemies.some(armFor) ? { narrows: true, run } : undefined;
};

const blast: Plan = (table, unit, tries) => {
  const allows = (point: Point): boolean =>
    isWithin(unit, circleAt(point), FEAT_RANGE) &&
    canSee(groundOf(table), unit, circleAt(point)) &&
    mayBlast(table, unit, point, BLAST_RING);
  const foes = unitsWithin(table, unit, FEAT_RANGE + BLAST_RING).filter(
    ({ seat, hidden }) => seat !== unit.seat && !hidden,
  );
  const aims = foes.map((foe) =>
    allows(foe) ? pointAt(foe.x, foe.y) : along(unit, heading(unit, foe), FEAT_RANGE + unit.radius - SLACK),
  );
  const places = aims.filter(
    (point, at) => allows(point) && aims.findIndex((other) => distance(point, other) === 0) === at,
  );
  function* run(): Procedure {
    const wanted = {
      unit,
      text: "Choose where the blast goes off",
      range: FEAT_RANGE,
      shape: { blast: BLAST_RING },
      allows,
    };
    const at = yield* chooseBlastPoint.ask(unit.seat, places, wanted);
    if (yield* tries()) yield* burst(table, unit, at);
  }
  return places.length > 0 ? { narrows: true, run } : undefined;
};

export function needsMending(unit: Unit, other: Unit): boolean {
  return other.seat === unit.seat && other.wounds > 0;
}

export function* tryToMend(table: Table, patient: Unit, tries: Attempt): Procedure {
  if (!(yield* tries()) || patient.status === "out") return;
  patient.wounds--;
  note(table, "feats", patient, "is mended");
}

const mend: Plan = (table, unit, tries) => {
  const hurt = unitsWithin(table, unit, MENDING_RANGE).filter((other) => needsMending(unit, other));
  function* run(): Procedure {
    yield* tryToMend(table, yield* chooseMended.ask(unit.seat, hurt, unit), tries);
  }
  return hurt.length > 0 ? { narrows: true, run } : undefined;
};

export const PLANS: Record<Exclude<Feat, "dodge">, Plan> = { leap, smite, sweep, blast, mend };
