import * as z from "zod";
import { buildGrid, type Grid, isOpenGround, squaresOn } from "../../../boards/square/grid.ts";
import { isOnLayout, squareField } from "../../../boards/square/layout-file.ts";
import {
  NOWHERE,
  parseSquare,
  rectangle,
  type Square,
  squareAt,
  squareName,
} from "../../../boards/square/squares.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { oneOf, scenarioFields } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { MapSwap } from "../../../engine/contract/map-swap.ts";
import { sum } from "../../../engine/lists.ts";
import { type ForceFile, forceFile, forceProblems, USUAL_BUILD_TOTAL } from "./force-file.ts";
import { type MapFile, mapFile } from "./map-file.ts";

export const weightField = oneOf("weight", ["light", "heavy"]);

export const scenarioSettings = z.strictObject({
  ...scenarioFields,
  /** The build total. */
  points: z.int().min(1).max(10_000).default(USUAL_BUILD_TOTAL),
  /** How many figures each sideline holds, if not the usual number for the build total. */
  sideline: z.int().min(0).max(250).optional(),
  rounds: z.int().min(1).max(1000).default(30),
  /** The seat that goes first, if it is not rolled for. */
  first: z.int().min(0).max(1).optional(),
  /** How many objects each player may place. */
  "objects-each": z.int().min(0).max(20).default(3),
  objects: z
    .array(z.strictObject({ weight: weightField, at: squareField }))
    .max(100)
    .default([]),
});

export interface Scenario extends z.output<typeof scenarioSettings> {
  /** The first player picks one. */
  maps: MapFile[];
  /** `squares` deploys the force's figures, in order, and fixes the seat's starting area. */
  seats: Array<{ force: ForceFile; squares: string[] }>;
}

export function scenarioFile(shelf: Shelf): z.ZodType<Scenario> {
  const seat = z.strictObject({
    force: shelved(shelf, "forces", "force", forceFile(shelf)),
    squares: z.array(squareField).max(250).default([]),
  });
  return scenarioSettings
    .extend({
      maps: z
        .array(shelved(shelf, "maps", "map", mapFile))
        .min(1)
        .max(20),
      seats: z.array(seat).length(2, "HeroClix has two seats."),
    })
    .transform(checkedFor(scenarioProblems));
}

export function scenarioProblems(scenario: Scenario): Problem[] {
  const forces = scenario.seats.flatMap(({ force }, seat) =>
    forceProblems(force, scenario.points, scenario.sideline).map((message) => ({
      path: ["seats", seat, "force"],
      message,
    })),
  );
  return [...forces, ...scenario.maps.flatMap((map, at) => mapProblems(scenario, map, ["maps", at]))];
}

function mapProblems({ seats, objects }: Scenario, map: MapFile, path: Problem["path"]): Problem[] {
  const problems: Problem[] = [];
  const grid = buildGrid(map);
  if (map.starts.length === 0) problems.push({ path, message: `${map.name} has no starting areas.` });

  const room = squaresOn(grid).filter((square) => isOpenGround(grid, square)).length;
  const needed = sum(seats.flatMap(({ force }) => force.figures.map(({ base }) => base[0] * base[1])));
  if (needed > room) problems.push({ path, message: `The forces do not fit on ${map.name}.` });

  const figures = seats.flatMap(({ force, squares }, seat) =>
    squares.map((at, index) => ({
      at,
      base: force.figures[index]?.base,
      path: ["seats", seat, "squares", index],
    })),
  );
  const lying = objects.map(({ at }, index) => ({ at, path: ["objects", index] }));
  return [...problems, ...placeProblems(map, grid, lying), ...placeProblems(map, grid, figures)];
}

interface Placed {
  at: string;
  base?: [number, number];
  path: Problem["path"];
}

/** For things that cannot share a square with each other. */
function placeProblems(map: MapFile, grid: Grid, placed: readonly Placed[]): Problem[] {
  const taken = new Set<Square>();
  const faultOf = (square: Square): string | undefined => {
    if (!isOnLayout(map, square)) return `${squareName(square)} is off ${map.name}.`;
    if (!isOpenGround(grid, square)) return `${squareName(square)} is blocking terrain.`;
    return taken.has(square) ? `${squareName(square)} is taken.` : undefined;
  };
  return placed.flatMap(({ at, base: [across, down] = [1, 1], path }) => {
    const corner = parseSquare(at) ?? NOWHERE;
    const squares = rectangle(corner, corner + squareAt(across - 1, down - 1));
    const message = squares.map(faultOf).find(Boolean);
    for (const square of squares) taken.add(square);
    return message ? [{ path, message }] : [];
  });
}

export const mapSwap: MapSwap<MapFile> = {
  kind: "maps",
  changes: ({ seats }, map) => ({
    maps: [map],
    objects: undefined,
    seats: seats.map(({ force }) => ({ force })),
  }),
};
