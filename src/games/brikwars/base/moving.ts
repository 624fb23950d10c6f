import {
  along,
  circleAt,
  distance,
  gap,
  HOURS,
  heading,
  inchesText,
  nearest,
  type Point,
  parsePoint,
  pointName,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { isNear, turningPoints } from "../../../boards/open/shapes.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Duty, Order } from "../model/combat.ts";
import { duties } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  anchorOf,
  chestsOf,
  enemiesOf,
  groundOf,
  groupName,
  heldBy,
  isOnTable,
  ridersOf,
  withRiders,
} from "../model/units.ts";
import { followLead, type Gait, type Leg, Walker } from "../model/walking.ts";
import { rangeOf } from "./modifiers.ts";
import { canMove, gaitOf, moveOf, spendMove, steer } from "./readiness.ts";
import { offerFire } from "./responses.ts";
import { tableRule } from "./sections.ts";
import { type Journey, travel } from "./travel.ts";

/** Less than this is not worth an order. */
export const LEAST_MOVE = 0.25;

/** Those of a group who can move, and how. */
export interface March {
  movers: Unit[];
  anchor: Unit;
  gait: Gait;
  duty: Duty | undefined;
  walker: Walker;
}

export function marchOf(table: Table, group: readonly Unit[]): March | undefined {
  const movers = group.filter((unit) => canMove(table, unit));
  const gait = movers.length > 0 ? gaitOf(table, movers) : undefined;
  if (!gait || gait.walk < LEAST_MOVE) return undefined;
  const anchor = anchorOf(movers);
  return {
    movers,
    anchor,
    gait,
    duty: dutyOf(table, group),
    walker: new Walker(table, anchor, gait, movers),
  };
}

export function dutyOf(table: Table, group: readonly Unit[]): Duty | undefined {
  for (const unit of group) {
    const duty = duties.first(table, { unit });
    if (duty) return duty;
  }
  return undefined;
}

export function isMet(duty: Duty, unit: Unit, at: Point = unit): boolean {
  return gap(circleAt(at, unit.radius), circleAt(duty)) <= duty.within + SLACK;
}

export function keepsDuty(duty: Duty | undefined, unit: Unit, to: Point): boolean {
  if (!duty || isMet(duty, unit, to)) return true;
  const goal = circleAt(duty);
  return distance(to, goal) < distance(unit, goal) - SLACK;
}

/** Some sensible moves: towards what matters, up to cover, and all round. Made only as they are wanted. */
function* sampleLegs(table: Table, march: March): Generator<Leg | undefined> {
  const { walker, anchor, gait, duty } = march;
  const enemy = nearest(anchor, enemiesOf(table, anchor.seat));
  const ahead = enemy ? heading(anchor, enemy) : { x: 1, y: 0 };
  for (const hours of HOURS) yield walker.legAlong(turned(ahead, hours));
  yield walker.legAlong(ahead, gait.walk / 2);
  if (enemy) yield walker.legTowards(enemy, enemy.radius + anchor.radius + 0.4);
  const gold = nearest(anchor, chestsOf(table));
  if (gold) yield walker.legTowards(gold, anchor.radius);
  if (duty) yield walker.legTowards(circleAt(duty), anchor.radius + duty.within - 0.1);
  for (const shape of groundOf(table).low) {
    if (!isNear(shape, anchor, gait.walk)) continue;
    const middle = { x: (shape.left + shape.right) / 2, y: (shape.top + shape.bottom) / 2 };
    const corners = turningPoints(shape, anchor.radius + 0.2);
    const sides = corners.map((corner, at) => {
      const next = corners.at(at - 1) ?? corner;
      return along(corner, heading(corner, next), distance(corner, next) / 2);
    });
    const lee = nearest(along(middle, ahead, -groundOf(table).width), sides);
    if (lee) yield walker.legAlong(heading(anchor, lee), distance(anchor, lee));
  }
}

function isWorthwhile({ duty, anchor }: March, leg: Leg | undefined): leg is Leg {
  return leg !== undefined && leg.path.cost >= LEAST_MOVE / 2 && keepsDuty(duty, anchor, endOf(leg.path));
}

export function suggestedLegs(table: Table, march: March): Leg[] {
  const legs: Leg[] = [];
  for (const leg of sampleLegs(table, march)) {
    if (isWorthwhile(march, leg) && legs.every(({ path }) => distance(endOf(path), endOf(leg.path)) > SLACK))
      legs.push(leg);
  }
  return legs;
}

function hasRoom(table: Table, march: March): boolean {
  for (const leg of sampleLegs(table, march)) if (isWorthwhile(march, leg)) return true;
  return false;
}

/** What the board needs to draw a move. */
export interface MoveData {
  movers: string[];
  gait: Gait;
  duty: Duty | null;
  /** The longest Range among the guns of those who move; 0 if they have none. */
  range: number;
}

export function moveData(table: Table, { movers, gait, duty }: March): MoveData {
  const ranges = survivorsOf(table, movers).flatMap((unit) =>
    heldBy(table, unit).map((item) => (item.range > 0 ? rangeOf(table, unit, item) : 0)),
  );
  return { movers: movers.map(({ id }) => id), gait, duty: duty ?? null, range: Math.max(0, ...ranges) };
}

export const chooseDestination = question<Table, Leg, March>({
  id: "move",
  key: ({ path }) => pointName(endOf(path)),
  text: (table, { anchor }) => `Choose where ${groupName(table, anchor)} moves`,
  detail: (_table, { gait, duty }) => `Up to ${inchesText(gait.walk)}${duty ? `. It must ${duty.text}` : ""}`,
  subject: ({ anchor }) => anchor.id,
  show: (_table, { path }) => ({
    label: `Move ${inchesText(path.cost)}`,
    kind: "point",
    place: pointName(endOf(path)),
  }),
  accept(_table, key, march) {
    const point = parsePoint(key);
    const leg = point && march.walker.legTo(point);
    return isWorthwhile(march, leg) ? leg : undefined;
  },
});

/** Everyone pays for the longest leg, since a squad moves as one. */
export function* setOff(
  table: Table,
  movers: readonly Unit[],
  legs: readonly Leg[],
  journey: Journey,
): Procedure {
  let cost = 0;
  for (const { path } of legs) cost = Math.max(cost, path.cost);
  for (const unit of movers) {
    steer(table, unit);
    spendMove(table, unit, cost);
    for (const rider of ridersOf(table, unit)) {
      spendMove(table, rider, (moveOf(table, rider) * cost) / Math.max(cost, 1, moveOf(table, unit)));
    }
  }
  for (const { unit, path, flown } of legs) if (flown) unit.flown += path.cost;
  yield* travel(table, legs, journey);
}

export function survivorsOf(table: Table, movers: readonly Unit[]): Unit[] {
  const survivors: Unit[] = [];
  for (const unit of movers) if (isOnTable(unit)) survivors.push(...withRiders(table, unit));
  return survivors;
}

function* marchTo(table: Table, { movers, gait }: March, lead: Leg, rule = "movement"): Procedure {
  yield* setOff(table, movers, followLead(table, movers, gait, lead), {
    rule,
    verb: lead.flown ? "flies" : "moves",
  });
  yield* offerFire(table, survivorsOf(table, movers), "moves");
}

export function moveOrder(table: Table, march: March): Order | undefined {
  function* run(): Procedure {
    yield* marchTo(
      table,
      march,
      yield* chooseDestination.ask(march.anchor.seat, suggestedLegs(table, march), march),
    );
  }
  return hasRoom(table, march)
    ? { key: "move", label: "Move", rule: "movement", kind: "move", narrows: true, run }
    : undefined;
}

/** At the end of the turn, a group that has neglected a duty uses the rest of its Move on it. */
export function* meetDuty(table: Table, group: readonly Unit[]): Procedure {
  const duty = dutyOf(table, group);
  const march = duty && !group.some((unit) => isMet(duty, unit)) ? marchOf(table, group) : undefined;
  if (!duty || !march) return;
  const leg = march.walker.legTowards(circleAt(duty), march.anchor.radius + duty.within - 0.1);
  if (leg && leg.path.cost >= LEAST_MOVE) yield* marchTo(table, march, leg, duty.rule);
}

export const MOVING_RULES = [
  tableRule({
    id: "movement",
    name: "Movement",
    summary:
      "A unit may take any path up to its Move, in as many parts as it likes. It can pass through friends but not enemies, and bases, which are circles as wide as their Size, never overlap. Everything is measured from edge to edge, and units have no facing. A flyer crosses terrain and bases, but must come down on open ground.",
    rulings: ["The cheapest path to the point that you pick is taken. To go another way, move in parts."],
    unconfirmed: "Round bases, what blocks a path, and how flyers move are our own decisions.",
  }),
  tableRule({
    id: "terrain",
    name: "Terrain",
    summary:
      "Rough ground costs double to cross. So does deep ground, where a unit has to swim, crawl or climb, and cannot attack. Low terrain can be jumped for nothing, and gives cover. Tall terrain, and a door until it is opened, blocks both movement and sight.",
    rulings: [
      "Nobody can stop on top of low terrain. Ground slows a unit while the middle of its base is in it.",
    ],
    unconfirmed: "The kinds of terrain are our own way of putting a table of bricks on a screen.",
  }),
];
