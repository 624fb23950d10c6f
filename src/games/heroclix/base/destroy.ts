import { hasWall, squaresNear, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { edgeBetween, NOWHERE, type Square, STRIDE, sidesOf } from "../../../boards/square/squares.ts";
import { question } from "../../../engine/question.ts";
import type { ActionOffer, Obstacle, Strike } from "../model/combat.ts";
import { nameOf } from "../model/figures.ts";
import { gridOf, isWithinArm, objectsOnMap, spanOf, squaresOf } from "../model/map.ts";
import { actionsOffered, cannotStrike } from "../model/points.ts";
import type { Figure, GameObject, Table } from "../model/state.ts";
import { PLAIN_RANGE } from "./attack.ts";
import { handleObject, showObject } from "./objects.ts";
import type { Acting } from "./picking.ts";
import { mapRule } from "./sections.ts";
import { eyeOf, seesSquare } from "./sight.ts";
import { whyNoRangeAttack } from "./targeting.ts";
import { damageOf } from "./values.ts";
import { describeObstacle, placeOf, wreck } from "./wreckage.ts";

type Breakable = Obstacle | GameObject;

const DAMAGE_NEEDED = 3;

export const chooseBreakable = question<Table, Breakable, Acting>({
  id: "destroy",
  key: (option) => ("weight" in option ? option.id : placeOf(option)),
  text: (table, { figure }) => `Choose what ${nameOf(table, figure)} destroys`,
  show: (_table, option) =>
    "weight" in option
      ? showObject(option, "Destroy")
      : { label: `Destroy ${describeObstacle(option)}`, kind: "obstacle", place: placeOf(option) },
  subject: ({ figure }) => figure.id,
});

/** Those within `reach` that `isReached`; or only the first, if that `isEnough`. */
function breakablesNear(
  table: Table,
  figure: Figure,
  reach: number,
  isReached: (thing: Breakable) => boolean,
  isEnough: boolean,
): Breakable[] {
  const grid = gridOf(table);
  const found: Breakable[] = objectsOnMap(table).filter(isReached);
  const consider = (thing: Obstacle): void => {
    if (isReached(thing)) found.push(thing);
  };
  for (const square of squaresNear(grid, figure.at, reach + spanOf(table, figure))) {
    if (isEnough && found.length > 0) break;
    if (terrainAt(grid, square) === Terrain.blocking) consider({ square });
    if (hasWall(grid, edgeBetween(square, square + 1))) consider({ edge: edgeBetween(square, square + 1) });
    if (hasWall(grid, edgeBetween(square, square + STRIDE)))
      consider({ edge: edgeBetween(square, square + STRIDE) });
  }
  return found;
}

function squareOf(thing: GameObject | { square: Square }): Square {
  return "weight" in thing ? thing.at : thing.square;
}

function breakablesOf(table: Table, figure: Figure, kind: Strike["kind"], isEnough = false): Breakable[] {
  if (damageOf(table, figure) < DAMAGE_NEEDED) return [];
  if (kind === "close") {
    const own = squaresOf(table, figure);
    const isAtHand = (thing: Breakable): boolean =>
      "edge" in thing
        ? sidesOf(thing.edge).some((side) => own.includes(side))
        : isWithinArm(table, figure, squareOf(thing));
    return breakablesNear(table, figure, 0, isAtHand, isEnough);
  }
  const eye = eyeOf(table, figure);
  if (whyNoRangeAttack(table, figure, eye) ?? cannotStrike.first(table, { figure, strike: PLAIN_RANGE }))
    return [];
  const isSeen = (thing: Breakable): boolean =>
    ("edge" in thing ? sidesOf(thing.edge) : [squareOf(thing)]).some((square) =>
      seesSquare(table, eye, square),
    );
  return breakablesNear(table, figure, eye.range, isSeen, isEnough);
}

function destroyAction(kind: Strike["kind"], name: string): ActionOffer {
  return {
    key: `destroy-${kind}`,
    rule: "destroying",
    name,
    type: kind,
    isPossible: (table, figure) => breakablesOf(table, figure, kind, true).length > 0,
    *perform(table, { figure }) {
      const thing = yield* chooseBreakable.ask(figure.side, breakablesOf(table, figure, kind), { figure });
      if ("weight" in thing) handleObject(table, figure, thing, "destroy", NOWHERE, "destroying");
      else wreck(table, figure, thing, "destroying");
    },
  };
}

const DESTROY_ACTIONS = [destroyAction("close", "Smash terrain"), destroyAction("range", "Shoot terrain")];

export const destroying = mapRule({
  id: "destroying",
  name: "Destroying terrain",
  summary:
    "A figure with a damage of 3 or more may destroy one blocking square, wall or object: as a CLOSE action if adjacent, or a RANGE action if in range and line of fire. It needs no roll and is not an attack. Debris, which is hindering terrain, fills the blocking square, or the squares on both sides of the wall.",
  rulings: [
    "A wall is smashed from a square that it borders, and shot by a line of fire to either such square.",
    "Like a range attack, shooting terrain is barred while next to an enemy, and by Battle Fury.",
    "A destroyed object leaves no debris.",
  ],
  unconfirmed: "Debris is confirmed only in the 2014 and later editions.",
  hooks: () => DESTROY_ACTIONS.map((offer) => actionsOffered.give("always", () => offer)),
});
