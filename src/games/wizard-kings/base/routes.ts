import type { Hex, Link } from "../../../boards/hex/grid.ts";
import { type Passage, passesThrough, type Route, routesFrom } from "../../../boards/hex/reach.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Kind } from "../content/army.ts";
import { isWater } from "../content/terrain.ts";
import { kindOf, realmOf } from "../model/blocks.ts";
import {
  hasRoom,
  hexName,
  holderOf,
  isNative,
  portAt,
  type Survey,
  survey,
  terrainAcross,
  terrainAt,
} from "../model/land.ts";
import { move } from "../model/points.ts";
import type { Block, War } from "../model/state.ts";
import { roomOver, type Traffic, whyNotOver } from "./hexsides.ts";
import { attackedFrom } from "./pinning.ts";
import { movementRule } from "./sections.ts";

export const seaMoves = movementRule({
  id: "sea-moves",
  name: "Sea moves",
  summary:
    "As its whole move, a land block may sail from a friendly port to a friendly or empty one, over at most 6 sea hexsides and past no enemy. A port is a city with a sea hexside. A player's departures and arrivals there in one turn may not exceed the city's value.",
  rulings: [
    "A voyage may hug the coast through a land hex, so long as it enters and leaves by sea hexsides.",
  ],
  unconfirmed: "That ports have a capacity is confirmed. The figures and the rest are our reading.",
});

/** Something about to move, and all that its routes depend on. None of it is another player's secret. */
export interface Traveller extends Survey {
  kind: Kind;
  start: Hex;
  range: number;
  traffic: Traffic;
  /** Hexes that it may not leave towards. */
  barred: readonly Hex[];
}

export interface Journey {
  route: Route;
  by: "land" | "sea";
  /** The hex can be attacked from several sides, and this is not the direct one. */
  roundabout: boolean;
}

export function travellerOf(war: War, block: Block, around = survey(war, block.owner)): Traveller {
  const kind = kindOf(war, block);
  return {
    foreign: around.foreign,
    stacked: around.stacked,
    kind,
    start: block.hex,
    range: move.of(war, kind.move, { block }),
    traffic: realmOf(war, block.owner),
    barred: attackedFrom(war, block),
  };
}

function passage(war: War, { kind, start, traffic, barred, foreign }: Traveller, link: Link): Passage {
  if (roomOver(war, traffic, kind, link.side) <= 0) return "closed";
  if (link.from === start && barred.includes(link.to)) return "closed";
  if (kind.type === "flyer") return "open";
  if (foreign[link.to]) return kind.isTreasure ? "closed" : "halts";
  const { chart, board } = war.content;
  const stops =
    chart[terrainAt(war, link.to)].stop && !board.roads[link.side] && !isNative(war, kind, link.to);
  return stops ? "halts" : "open";
}

export function landRoutes(war: War, traveller: Traveller): Route[] {
  return routesFrom(war.content.board.grid, traveller.start, traveller.range, (link) =>
    passage(war, traveller, link),
  );
}

/** One to each port within a voyage of `start`, whatever the ports' capacity. */
export function seaRoutes(war: War, start: Hex, { foreign }: Survey): Route[] {
  const { board, chart } = war.content;
  if (!portAt(war, start)) return [];
  const routes = routesFrom(board.grid, start, chart.voyage, ({ side, to }) =>
    isWater(terrainAcross(war, side)) && !foreign[to] ? "open" : "closed",
  ).filter(({ link }) => board.cityAt[link.to]);
  return routes.filter(({ link }, at) => routes.findIndex((other) => other.link.to === link.to) === at);
}

function hasBerth(war: War, seat: Seat, port: Hex): boolean {
  return (realmOf(war, seat).sailed[port] ?? 0) < (war.content.board.cityAt[port]?.value ?? 0);
}

function voyages(war: War, seat: Seat, traveller: Traveller): Route[] {
  const { kind, start } = traveller;
  const sails = kind.type !== "flyer" && kind.type !== "aquatic" && hasBerth(war, seat, start);
  return sails && holderOf(war, start) === seat ? seaRoutes(war, start, traveller) : [];
}

/** A shortest way to each hex where the move can end, and into an enemy's hex one for each side. */
export function journeysOf(war: War, seat: Seat, traveller: Traveller): Journey[] {
  const { kind, foreign } = traveller;
  const routes = landRoutes(war, traveller);
  const journeys: Journey[] = [];
  const reached: Hex[] = [];
  for (const route of routes) {
    const { to } = route.link;
    if ((!foreign[to] && reached.includes(to)) || !hasRoom(war, traveller, kind, to)) continue;
    reached.push(to);
    const roundabout =
      foreign[to] !== 0 &&
      route.length > 1 &&
      routes.some((other) => other !== route && other.link.to === to);
    journeys.push({ route, by: "land", roundabout });
  }
  for (const route of voyages(war, seat, traveller)) {
    const { to } = route.link;
    if (hasBerth(war, seat, to) && hasRoom(war, traveller, kind, to))
      journeys.push({ route, by: "sea", roundabout: false });
  }
  return journeys;
}

export interface Leg {
  route: Route;
  canStop: boolean;
  leadsOn: boolean;
}

/** The ways to lengthen a route by one hex that can still come to a legal end; or one, if that `isEnough`. */
export function legsAfter(war: War, traveller: Traveller, before: Route | null, isEnough = false): Leg[] {
  const { start, range, kind } = traveller;
  const legs: Leg[] = [];
  for (const link of war.content.board.grid.linksOf(before?.link.to ?? start)) {
    const way =
      link.to === start || passesThrough(before, link.to) ? "closed" : passage(war, traveller, link);
    if (way === "closed") continue;
    const route = { link, length: (before?.length ?? 0) + 1, before };
    const canStop = hasRoom(war, traveller, kind, link.to);
    const leadsOn =
      way === "open" && route.length < range && legsAfter(war, traveller, route, true).length > 0;
    if (canStop || leadsOn) legs.push({ route, canStop, leadsOn });
    if (isEnough && legs.length > 0) break;
  }
  return legs;
}

export function whyNoRoom(war: War, kind: Kind, hex: Hex): string {
  const terrain = terrainAt(war, hex);
  if (isWater(terrain) && kind.type !== "aquatic") return `${kind.name} cannot stop on water.`;
  return `You already have the ${war.content.chart[terrain].stack} blocks that a ${terrain} hex holds.`;
}

/** Why nearby hexes and ports are not among a block's journeys, by hex name. */
export function obstaclesOf(war: War, seat: Seat, traveller: Traveller): Record<string, string> {
  const { kind, start, traffic, barred, foreign, range } = traveller;
  const { grid } = war.content.board;
  const reasons = new Map<Hex, string>();
  const routes = landRoutes(war, traveller);
  for (const before of [...routes.filter(({ length }) => length < range).reverse(), null]) {
    const halted = before && passage(war, traveller, before.link) === "halts" ? before.link.to : undefined;
    for (const { to, side } of grid.linksOf(before?.link.to ?? start)) {
      if (halted !== undefined) {
        const cause = foreign[halted] ? "among enemies" : `on entering the ${terrainAt(war, halted)}`;
        reasons.set(to, `${kind.name} must stop ${cause} at ${hexName(war, halted)}.`);
      } else if (!before && barred.includes(to)) reasons.set(to, "The attackers came over this hexside.");
      else if (foreign[to] && kind.isTreasure) reasons.set(to, "Treasure cannot attack.");
      else reasons.set(to, whyNotOver(war, traffic, kind, side));
    }
  }
  for (const { link } of voyages(war, seat, traveller))
    reasons.set(link.to, "This port can take no more ships this turn.");
  for (const { link } of [...routes, ...voyages(war, seat, traveller)]) {
    if (!hasRoom(war, traveller, kind, link.to)) reasons.set(link.to, whyNoRoom(war, kind, link.to));
  }
  for (const { route } of journeysOf(war, seat, traveller)) reasons.delete(route.link.to);
  reasons.delete(start);
  const named = [...reasons].map(([hex, reason]) => [hexName(war, hex), reason]);
  return { ...Object.fromEntries(named), "*": `Too far: ${kind.name} has Move ${range}.` };
}

/** The links over which a block could shift one hex, as in a retreat or a regroup, into no enemy. */
export function shiftsOf(war: War, block: Block, around: Survey): Link[] {
  const kind = kindOf(war, block);
  if (kind.isFort) return [];
  const traffic = realmOf(war, block.owner);
  return war.content.board.grid
    .linksOf(block.hex)
    .filter(
      ({ to, side }) =>
        !around.foreign[to] && hasRoom(war, around, kind, to) && roomOver(war, traffic, kind, side) > 0,
    );
}

/** The link by which a block in an uncontested hex next door could come into `hex`. */
export function approachOf(
  war: War,
  block: Block,
  hex: Hex,
  around: Survey,
  traffic: Traffic,
): Link | undefined {
  const link = war.content.board.grid.link(block.hex, hex);
  const kind = kindOf(war, block);
  if (!link || kind.isFort || around.foreign[block.hex] || !hasRoom(war, around, kind, hex)) return undefined;
  return roomOver(war, traffic, kind, link.side) > 0 ? link : undefined;
}
