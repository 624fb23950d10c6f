import { hasWall, squaresNear, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { edgeBetween, NOWHERE, type Square, STRIDE, sidesOf } from "../../../boards/square/squares.ts";
import { question } from "../../../engine/question.ts";
import type { ActionOffer, Obstacle, Strike } from "../model/combat.ts";
import { cardOf, nameOf } from "../model/figures.ts";
import { gridOf, isWithinArm, objectsOnMap, squaresOf } from "../model/map.ts";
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

function breakablesNear(table: Table, figure: Figure, reach: number): Breakable[] {
  const grid = gridOf(table);
  const found: Breakable[] = objectsOnMap(table);
  for (const square of squaresNear(
    grid,
    figure.at,
    reach + Math.max(...cardOf(table, figure).printed.base),
  )) {
    if (terrainAt(grid, square) === Terrain.blocking) found.push({ square });
    for (const edge of [edgeBetween(square, square + 1), edgeBetween(square, square + STRIDE)]) {
      if (hasWall(grid, edge)) found.push({ edge });
    }
  }
  return found;
}

/** What is near enough to consider, and the test of whether it can really be reached. */
function survey(
  table: Table,
  figure: Figure,
  kind: Strike["kind"],
): [Breakable[], (thing: Breakable) => boolean] {
  if (damageOf(table, figure) < DAMAGE_NEEDED) return [[], () => false];
  const squareOf = (thing: GameObject | { square: Square }): Square =>
    "weight" in thing ? thing.at : thing.square;
  if (kind === "close") {
    const own = squaresOf(table, figure);
    return [
      breakablesNear(table, figure, 0),
      (thing) =>
        "edge" in thing
          ? sidesOf(thing.edge).some((side) => own.includes(side))
          : isWithinArm(table, figure, squareOf(thing)),
    ];
  }
  const eye = eyeOf(table, figure);
  const barred =
    whyNoRangeAttack(table, figure, eye) ?? cannotStrike.first(table, { figure, strike: PLAIN_RANGE });
  return [
    barred ? [] : breakablesNear(table, figure, eye.range),
    (thing) =>
      ("edge" in thing ? sidesOf(thing.edge) : [squareOf(thing)]).some((square) =>
        seesSquare(table, eye, square),
      ),
  ];
}

function destroyAction(kind: Strike["kind"], name: string): ActionOffer {
  return {
    key: `destroy-${kind}`,
    rule: "destroying",
    name,
    type: kind,
    isPossible(table, figure) {
      const [things, isReached] = survey(table, figure, kind);
      return things.some(isReached);
    },
    *perform(table, { figure }) {
      const [things, isReached] = survey(table, figure, kind);
      const thing = yield* chooseBreakable.ask(figure.side, things.filter(isReached), { figure });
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
