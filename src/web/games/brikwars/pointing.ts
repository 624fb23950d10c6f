/** What pointing at the open table would do. */

import {
  type Circle,
  circleAt,
  distance,
  isWithin,
  type Point,
  pointAt,
  pointName,
} from "../../../boards/open/geometry.ts";
import { endOf } from "../../../boards/open/routes.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { OptionView, PromptView } from "../../../engine/play/prompt-view.ts";
import { keepsDuty, LEAST_MOVE, type MoveData } from "../../../games/brikwars/base/moving.ts";
import type { RangeData } from "../../../games/brikwars/base/orders.ts";
import { isInZone, postsFor } from "../../../games/brikwars/base/set-up.ts";
import { zoneOf } from "../../../games/brikwars/files/ground.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { anchorOf, groupOf, hasBase } from "../../../games/brikwars/model/units.ts";
import { canStandAt, followLead, runAbreast, Walker } from "../../../games/brikwars/model/walking.ts";
import type { Decision } from "../../table/contract.ts";
import type { Offer } from "./offers.ts";
import { findUnit } from "./scene.ts";

/** What would come of a point. */
export interface Plan {
  /** The answer; undefined if there is none. */
  key: string | undefined;
  ruler: Point[];
  label: string;
  ghosts: Circle[];
  blast?: Circle;
  /** How far its guns would carry from there. */
  range?: Circle;
}

export interface Pointing {
  /** The unit that the point is measured from. */
  anchor: Unit;
  depth: number;
  /** The keys that go before the point's own. */
  keys: string[];
  /** Whether the middle of the anchor's base can get to a point, and how far off that can be. */
  area?: { radius: number; holds(point: Point): boolean };
  /** A ring to draw, in inches from the anchor's edge. */
  range?: number;
  /** Points that the keys can go to, where the prompt lists none. */
  landmarks?: Point[];
  plan(point: Point): Plan;
}

type Aimer = Omit<Pointing, "depth" | "keys">;

function inches(length: number): string {
  return `${length.toFixed(1)}"`;
}

function moversIn(scene: Scene, { movers }: MoveData): Unit[] {
  return movers.flatMap((id) => findUnit(scene, id) ?? []);
}

function moving(scene: Scene, data: MoveData): Aimer {
  const { gait, duty } = data;
  const movers = moversIn(scene, data);
  const anchor = anchorOf(movers);
  const walker = new Walker(scene, anchor, gait, movers);
  const isDutiful = (point: Point): boolean => keepsDuty(duty ?? undefined, anchor, point);
  return {
    anchor,
    area: { radius: gait.walk, holds: (point) => isDutiful(point) && walker.legTo(point) !== undefined },
    plan(point) {
      const lead = walker.legTo(point) ?? walker.legTowards(point);
      if (!lead || lead.path.cost < LEAST_MOVE) return { key: undefined, ruler: [], label: "", ghosts: [] };
      const end = endOf(lead.path);
      return {
        key: isDutiful(end) ? pointName(end) : undefined,
        ruler: lead.path.points,
        label: isDutiful(end) ? `${inches(lead.path.cost)} of ${inches(gait.walk)}` : `It must ${duty?.text}`,
        ghosts: followLead(scene, movers, gait, lead).map(({ unit, path }) =>
          circleAt(endOf(path), unit.radius),
        ),
        range: data.range > 0 ? circleAt(end, anchor.radius + data.range) : undefined,
      };
    },
  };
}

function sprinting(scene: Scene, data: MoveData): Aimer {
  const { gait, duty } = data;
  const movers = moversIn(scene, data);
  const anchor = anchorOf(movers);
  return {
    anchor,
    range: gait.walk - anchor.radius,
    plan(point) {
      const legs = runAbreast(scene, movers, { walk: gait.walk + 6, fly: gait.fly && gait.fly + 6 }, point);
      const cost = legs.find(({ unit }) => unit === anchor)?.path.cost ?? 0;
      const needs = Math.ceil(cost - gait.walk);
      const isDutiful = keepsDuty(duty ?? undefined, anchor, point);
      return {
        key: isDutiful && distance(anchor, point) >= LEAST_MOVE ? pointName(point) : undefined,
        ruler: [anchor, point],
        label: !isDutiful
          ? `It must ${duty?.text}`
          : needs > 1
            ? `${inches(cost)} on a ${needs}+`
            : inches(cost),
        ghosts: legs.map(({ unit, path }) => circleAt(endOf(path), unit.radius)),
      };
    },
  };
}

function deploying(scene: Scene, unit: Unit): Aimer {
  const bases = groupOf(scene, unit).filter(hasBase);
  const anchor = anchorOf(bases);
  const zone = zoneOf(scene.content.table, anchor.seat);
  return {
    anchor,
    plan(point) {
      const fault = !isInZone(zone, point)
        ? "Outside your zone"
        : canStandAt(scene, anchor, point, bases)
          ? ""
          : "No room";
      const ghosts = fault
        ? [circleAt(point, anchor.radius)]
        : postsFor(scene, bases, point).map(({ unit, at }) => circleAt(at, unit.radius));
      return { key: fault ? undefined : pointName(point), ruler: [], label: fault, ghosts };
    },
  };
}

interface Reach {
  range: number | null;
  base?: number;
  blast?: number | null;
}

/** The server has the last word on these: only the distance is checked here. */
function placing(anchor: Unit, { range, base, blast }: Reach): Aimer {
  return {
    anchor,
    range: range ?? undefined,
    plan: (point) => ({
      key: range === null || isWithin(anchor, circleAt(point), range) ? pointName(point) : undefined,
      ruler: range === null ? [] : [anchor, point],
      label: range === null ? "" : inches(distance(anchor, point) - (blast ? anchor.radius : 0)),
      ghosts: base ? [circleAt(point, base)] : [],
      blast: blast ? circleAt(point, blast) : undefined,
    }),
  };
}

export function moveIn(prompt: PromptView | undefined): OptionView | undefined {
  return prompt?.id === "order" ? prompt.options.find(({ kind }) => kind === "move") : undefined;
}

/** For a click on the table. */
export function pointingOf(scene: Scene, decision: Decision | null): Pointing | undefined {
  if (!decision) return undefined;
  const { prompt, trail } = decision;
  const here = { depth: trail.length, keys: [] };
  const move = moveIn(prompt);
  if (move) return { ...moving(scene, move.data as MoveData), ...here, keys: [move.key] };
  const subject = findUnit(scene, prompt.subject);
  const data = trail.at(-1)?.option.data;
  if (!prompt.open || !subject) return undefined;
  if (prompt.id === "move") return { ...moving(scene, data as MoveData), ...here };
  if (prompt.id === "sprint") return { ...sprinting(scene, data as MoveData), ...here };
  if (prompt.id === "deploy-at") return { ...deploying(scene, subject), ...here };
  if (prompt.id !== "blast-target") return { ...placing(subject, prompt.options[0]?.data as Reach), ...here };
  const { limit, blast } = data as RangeData;
  const aimer = placing(subject, { range: limit, blast });
  const targets = prompt.options.flatMap(({ key }) => findUnit(scene, key) ?? []);
  const landmarks = groundNear(scene, targets, blast ?? 0).filter(
    (point) => aimer.plan(point).key !== undefined,
  );
  return { ...aimer, ...here, range: undefined, landmarks };
}

const LANDMARK_SPACING = 2;

/** The points of a grid that are on none of these units, and within so many inches of one. */
function groundNear({ content: { table } }: Scene, units: readonly Unit[], reach: number): Point[] {
  const lines = (length: number): number[] =>
    Array.from({ length: Math.floor(length / LANDMARK_SPACING) }, (_, at) => (at + 0.5) * LANDMARK_SPACING);
  const isNear = (point: Point, inches: number): boolean =>
    units.some((unit) => isWithin(unit, circleAt(point), inches));
  return lines(table.height)
    .flatMap((y) => lines(table.width).map((x) => pointAt(x, y)))
    .filter((point) => isNear(point, reach) && !isNear(point, 0));
}

/** For dragging a unit of one's own, which need not have been picked first. */
export function draggingOf(scene: Scene, unit: Unit, offer: Offer | undefined): Pointing | undefined {
  if (offer?.next?.id === "deploy-at") return { ...deploying(scene, unit), depth: 0, keys: offer.keys };
  const move = moveIn(offer?.next);
  return (
    offer && move && { ...moving(scene, move.data as MoveData), depth: 0, keys: [...offer.keys, move.key] }
  );
}

export function onTable({ content: { table } }: Scene, { x, y }: Point): Point {
  return pointAt(clamp(x, 0, table.width), clamp(y, 0, table.height));
}
