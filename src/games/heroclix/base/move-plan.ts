import { explore, type Reach, type Route, startAt } from "../../../boards/square/paths.ts";
import { DIRECTIONS, distance, type Square } from "../../../boards/square/squares.ts";
import type { MoveStyle } from "../model/combat.ts";
import { enemiesOf, heldObject, printedValue, suppose } from "../model/figures.ts";
import { hasRoomForObject, isWithinArm, objectsOnMap, spanOf, squaresOf } from "../model/map.ts";
import { speedValue } from "../model/points.ts";
import type { Figure, GameObject, Table } from "../model/state.ts";
import { landingsAround } from "./carrying.ts";
import { canHold } from "./dropping.ts";
import { Footing } from "./footing.ts";
import { aimsOf } from "./targeting.ts";

/** An object to pick up or put down along the way. */
export type Errand =
  { object: GameObject; deed: "pick-up" } | { object: GameObject; deed: "put-down"; at: Square };

/** A move as far as it has been decided. Nothing has happened yet. */
export interface MovePlan {
  figure: Figure;
  style: MoveStyle;
  passengers: readonly Figure[];
  footing: Footing;
  /** How many squares it may go. */
  limit: number;
  reach: Reach;
  errand?: Errand;
  /** A square that it has been told to go by. */
  via?: Square;
}

export function planMove(
  table: Table,
  figure: Figure,
  style: MoveStyle,
  passengers: readonly Figure[] = [],
): MovePlan {
  const footing = new Footing(table, figure, style, passengers);
  const context = {
    figure,
    move: style,
    hindered: footing.isHinderedAt(figure.at),
    passengers: passengers.length,
  };
  const speed = style.squares ?? speedValue.of(table, printedValue(table, figure, "speed"), context);
  const limit = style.after ? Math.max(0, Math.min(speed, style.after.of) - style.after.spent) : speed;
  return {
    figure,
    style,
    passengers,
    footing,
    limit,
    reach: explore([startAt(figure.at)], limit, footing.step),
  };
}

/** Where the move can end. */
export function destinationsOf(table: Table, { figure, footing, passengers, reach }: MovePlan): Route[] {
  const hasRoom = (at: Square): boolean =>
    passengers.length === 0 ||
    landingsAround(table, figure, at, (square) => footing.isFree(square)).length >= passengers.length;
  return reach.shortest.filter(({ square }) => footing.canEndAt(square) && hasRoom(square));
}

/** Whom the attack that follows the move could target, were the move to end here. Undefined if none follows. */
export function targetsFrom(table: Table, { figure, style }: MovePlan, at: Square): Figure[] | undefined {
  if (!style.followedBy) return undefined;
  const [supposed, moved] = suppose(table, figure, at);
  const aims = style
    .followedBy(supposed, moved)
    .flatMap(({ strike }) =>
      strike ? (strike.area?.(supposed, moved) ?? aimsOf(supposed, moved, strike)) : [],
    );
  return enemiesOf(table, figure).filter((enemy) => aims.some((aim) => aim.figure === enemy));
}

/** Keeps only the routes that pass through one of these. */
function by(plan: MovePlan, routes: readonly Route[]): MovePlan {
  return { ...plan, reach: explore(routes, plan.limit, plan.footing.step) };
}

function routesBeside(table: Table, { figure, reach }: MovePlan, square: Square): Route[] {
  const span = spanOf(table, figure);
  return reach.all.filter(
    (route) => distance(route.square, square) <= span && isWithinArm(table, figure, square, route.square),
  );
}

export function withErrand(table: Table, plan: MovePlan, errand: Errand): MovePlan {
  const square = errand.deed === "pick-up" ? errand.object.at : errand.at;
  return { ...by(plan, routesBeside(table, plan, square)), errand };
}

export function withWaypoint(plan: MovePlan, via: Square): MovePlan {
  const routes = plan.reach.all.filter(({ square }) => square === via);
  return { ...by(plan, routes), via };
}

export function objectsInReach(table: Table, plan: MovePlan): GameObject[] {
  const { figure, footing } = plan;
  if (heldObject(table, figure)) return [];
  return objectsOnMap(table).filter((object) => {
    if (
      distance(figure.at, object.at) > plan.limit + spanOf(table, figure) ||
      !canHold(table, figure, object)
    )
      return false;
    const routes = routesBeside(table, plan, object.at);
    if (routes.some(({ square }) => footing.canEndAt(square))) return true;
    return routes.length > 0 && destinationsOf(table, by(plan, routes)).length > 0;
  });
}

/** The places where the move could end, and those that it could only pass through on the way to one. */
function placesOnPath(table: Table, plan: MovePlan): Route[] {
  const passed = plan.reach.shortest.filter(
    ({ square }) =>
      !plan.footing.canEndAt(square) && destinationsOf(table, withWaypoint(plan, square)).length > 0,
  );
  return [...destinationsOf(table, plan), ...passed];
}

/** The squares in or beside any path of the move that have room for an object. */
export function dropSquares(table: Table, plan: MovePlan): Square[] {
  const squares = new Set<Square>();
  for (const { square: at } of placesOnPath(table, plan)) {
    for (const own of squaresOf(table, plan.figure, at)) {
      for (const square of [own, ...DIRECTIONS.map((direction) => own + direction)]) {
        if (squares.has(square) || !hasRoomForObject(table, square)) continue;
        if (isWithinArm(table, plan.figure, square, at)) squares.add(square);
      }
    }
  }
  return [...squares];
}
