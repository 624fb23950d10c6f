/** What the clix games' cases have in common. */
import * as z from "zod";
import { type Grid, hasWall, type Layout, squaresOn, Terrain, terrainAt } from "../../boards/square/grid.ts";
import { isOnLayout } from "../../boards/square/layout-file.ts";
import { edgeName, NOWHERE, parseSquare, squareName } from "../../boards/square/squares.ts";
import { STATS, type Stat } from "./dial.ts";

export const OPEN_GROUND = Array<string>(8).fill(".".repeat(12));

/** A figure in a case may leave out any field of its file, which is checked once the rest is filled in. */
export function leftOptional(file: z.ZodObject): Record<string, z.ZodOptional<z.ZodUnknown>> {
  return Object.fromEntries(Object.keys(file.shape).map((field) => [field, z.unknown().optional()]));
}

/** In place of a dial: `clicks` clicks, all alike. */
export const dialSketch = {
  clicks: z.int().min(1).max(100).optional(),
  speed: z.unknown().default(8),
  attack: z.unknown().default(10),
  defense: z.unknown().default(16),
  damage: z.unknown().default(2),
};

export function sketchedDial(clicks: number, slots: Record<Stat, unknown>): unknown[][] {
  return Array.from({ length: clicks }, () => STATS.map((stat) => slots[stat]));
}

interface Sketched {
  at?: string;
  click: number;
  printed: { dial: readonly unknown[] };
}

/** What is wrong with where and how one of a case's figures stands. */
export function standingProblems(map: Layout, figure: Sketched, all: readonly Sketched[]): string[] {
  const { at, click, printed } = figure;
  return [
    at !== undefined && !isOnLayout(map, parseSquare(at) ?? NOWHERE) && `${at} is off the map.`,
    at !== undefined && all.find((other) => other.at === at) !== figure && `${at} is taken.`,
    click > printed.dial.length && `Its dial has no click ${click}.`,
  ].filter((problem) => problem !== false);
}

export function groundFacts(grid: Grid): Record<"terrain" | "walls", unknown> {
  const kinds = Object.fromEntries(Object.entries(Terrain).map(([name, terrain]) => [terrain, name]));
  return {
    terrain: Object.fromEntries(
      squaresOn(grid).map((square) => [squareName(square), kinds[terrainAt(grid, square)]]),
    ),
    walls: [...grid.walls.keys()].filter((edge) => hasWall(grid, edge)).map(edgeName),
  };
}
