import * as z from "zod";
import type { Problem } from "../../engine/content/problems.ts";
import { parseWithin } from "../../engine/content/schemas.ts";
import { type Layout, TERRAIN_SYMBOLS } from "./grid.ts";
import {
  columnOf,
  distance,
  LONGEST_SIDE,
  parseArea,
  parseEdges,
  parseSquare,
  rowOf,
  type Square,
  sidesOf,
  squareName,
} from "./squares.ts";

function place(parse: (name: string) => unknown, example: string): z.ZodType<string> {
  return z
    .string()
    .trim()
    .refine((name) => parse(name) !== undefined, { error: ({ input }) => `"${input}" is not ${example}.` });
}

export const squareField = place(parseSquare, "a square, such as C4").transform((name) => name.toUpperCase());
export const areaField = place(parseArea, "a square or a rectangle, such as C4 or A1:D2");
export const edgesField = place(parseEdges, 'an edge or a run of them, such as "E2|F2" or "E2:E5 east"');

/** A picture of the map, a character to a square. Spaces between squares are only for the eye. */
export function drawing(symbols: readonly string[]): z.ZodType<string[]> {
  const rows = z.array(z.string()).min(1).max(LONGEST_SIDE);
  return z.unknown().transform((written, context) => {
    const lines = typeof written === "object" ? written : String(written ?? "").split("\n");
    const cleaned = Array.isArray(lines) ? lines.map((line) => String(line).replace(/\s/g, "")) : lines;
    const picture = Array.isArray(cleaned) ? cleaned.filter((line) => line !== "") : cleaned;
    const problem = Array.isArray(picture) && drawingProblem(picture, symbols);
    if (problem) context.addIssue(problem);
    return parseWithin(context, rows, picture);
  });
}

function drawingProblem(rows: readonly string[], symbols: readonly string[]): string | undefined {
  const width = rows[0]?.length ?? 0;
  if (Math.max(width, rows.length) > LONGEST_SIDE)
    return `A map is at most ${LONGEST_SIDE} by ${LONGEST_SIDE}.`;
  for (const [at, row] of rows.entries()) {
    const stray = [...row].find((symbol) => !symbols.includes(symbol));
    if (stray) return `Row ${at + 1} has "${stray}"; a square is one of ${symbols.join(" ")}`;
    if (row.length !== width) return `Row ${at + 1} has ${row.length} squares, but row 1 has ${width}.`;
  }
  return undefined;
}

/** What every square map's file has; spread it into the game's own schema, and check `layoutProblems`. */
export const layoutFields = {
  terrain: drawing(Object.keys(TERRAIN_SYMBOLS)),
  elevation: drawing([..."123456789"]).optional(),
  indoor: z.array(areaField).max(1000).default([]),
  walls: z.array(edgesField).max(10_000).default([]),
  stairs: z
    .array(z.tuple([squareField, squareField]))
    .max(1000)
    .default([]),
};

/** The further fields of a map that has buildings to walk into. */
export const buildingFields = {
  doors: layoutFields.walls,
  windows: layoutFields.walls,
  gray: layoutFields.indoor,
};

export function isOnLayout({ terrain }: Layout, square: Square): boolean {
  return terrain[rowOf(square) - 1]?.[columnOf(square) - 1] !== undefined;
}

/** Names the areas of a list that run off the map. */
export function areasOffLayout(layout: Layout, field: string, areas: readonly string[]): Problem[] {
  return areas.flatMap((area, at) => {
    const stray = parseArea(area)?.find((square) => !isOnLayout(layout, square));
    return stray ? [{ path: [field, at], message: `${squareName(stray)} is off the map.` }] : [];
  });
}

export function layoutProblems(layout: Layout): Problem[] {
  const { terrain, elevation, stairs } = layout;
  const problems = (["indoor", "gray"] as const).flatMap((field) =>
    areasOffLayout(layout, field, layout[field] ?? []),
  );
  if (elevation && (elevation.length !== terrain.length || elevation[0]?.length !== terrain[0]?.length)) {
    problems.push({ path: ["elevation"], message: "The elevation must be the same size as the terrain." });
  }
  for (const field of ["walls", "doors", "windows"] as const) {
    for (const [at, run] of layout[field]?.entries() ?? []) {
      if (parseEdges(run)?.every((edge) => sidesOf(edge).every((side) => isOnLayout(layout, side)))) continue;
      problems.push({ path: [field, at], message: `"${run}" must lie between squares of the map.` });
    }
  }
  const levelOf = (square: Square): string | undefined =>
    elevation?.[rowOf(square) - 1]?.[columnOf(square) - 1];
  for (const [at, pair] of stairs.entries()) {
    const [a = 0, b = 0] = pair.map(parseSquare);
    const climbs = levelOf(a) !== levelOf(b);
    if (isOnLayout(layout, a) && isOnLayout(layout, b) && distance(a, b) === 1 && climbs) continue;
    problems.push({
      path: ["stairs", at],
      message: "Stairs join two neighbouring squares of the map, on different levels.",
    });
  }
  return problems;
}
