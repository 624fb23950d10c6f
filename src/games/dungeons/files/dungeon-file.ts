import * as z from "zod";
import { areaField, drawing, edgesField, squareField } from "../../../boards/square/layout-file.ts";
import {
  NOWHERE,
  parseArea,
  parseEdges,
  parseSquare,
  rectangle,
  type Square,
  squareAt,
  squareName,
} from "../../../boards/square/squares.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { longText, shortText, tracingField } from "../../../engine/content/schemas.ts";
import {
  boardFor,
  type Dungeon,
  GROUND_SYMBOLS,
  isDoorway,
  isFloor,
  isWall,
  type TileArea,
  tileAt,
} from "../layout/dungeon.ts";

const areas = z.array(areaField).max(1000).default([]);
const edges = z.array(edgesField).max(1000).default([]);

const dungeonFields = z.strictObject({
  name: shortText.default("A dungeon"),
  summary: longText.default(""),
  tracing: tracingField,
  terrain: drawing([...GROUND_SYMBOLS]),
  /** The central one first. With no tiles listed, the whole drawing is one chamber. */
  chambers: areas,
  hallways: areas,
  "wooden-doors": edges,
  "iron-doors": edges,
  entrances: z.array(squareField).max(20).default([]),
});

export type DungeonFile = z.output<typeof dungeonFields>;

export function squareOf(name: string): Square {
  return parseSquare(name) ?? NOWHERE;
}

function lastSquare({ terrain }: DungeonFile): Square {
  return squareAt(terrain[0]?.length ?? 1, terrain.length);
}

export function dungeonFrom(file: DungeonFile): Dungeon {
  const tiles = (["chamber", "hallway"] as const).flatMap((kind) =>
    file[`${kind}s`].map((area): TileArea => {
      const squares = parseArea(area) ?? [];
      return { kind, from: squares[0] ?? NOWHERE, to: squares.at(-1) ?? NOWHERE };
    }),
  );
  return {
    terrain: file.terrain,
    tiles: tiles.length > 0 ? tiles : [{ kind: "chamber", from: squareAt(1, 1), to: lastSquare(file) }],
    doors: (["wooden", "iron"] as const).flatMap((kind) =>
      file[`${kind}-doors`].flatMap((run) => parseEdges(run) ?? []).map((edge) => ({ edge, kind })),
    ),
    openings: file.entrances.map(squareOf),
  };
}

function problemsIn(file: DungeonFile): Problem[] {
  const board = boardFor(dungeonFrom(file));
  const problems: Problem[] = [];
  const drawn = new Set(rectangle(squareAt(1, 1), lastSquare(file)));
  const covered = new Set<Square>();
  for (const field of ["chambers", "hallways"] as const) {
    for (const [at, area] of file[field].entries()) {
      const squares = parseArea(area) ?? [];
      const path = [field, at];
      if (squares.some((square) => !drawn.has(square)))
        problems.push({ path, message: `${area} runs off the map.` });
      if (squares.some((square) => covered.has(square)))
        problems.push({ path, message: `${area} overlaps another tile.` });
      for (const square of squares) covered.add(square);
    }
  }
  const stray = [...drawn].find((square) => !isWall(board, square) && !tileAt(board, square));
  if (stray)
    problems.push({ path: ["terrain"], message: `${squareName(stray)} is in no chamber or hallway.` });
  const hung = new Set<number>();
  for (const field of ["wooden-doors", "iron-doors"] as const) {
    for (const [at, run] of file[field].entries()) {
      for (const edge of parseEdges(run) ?? []) {
        const path = [field, at];
        if (!isDoorway(board, edge))
          problems.push({ path, message: `The door at ${run} needs wall on both sides.` });
        if (hung.has(edge)) problems.push({ path, message: `There are two doors at ${run}.` });
        hung.add(edge);
      }
    }
  }
  for (const [at, name] of file.entrances.entries()) {
    if (!isFloor(board, squareOf(name)))
      problems.push({ path: ["entrances", at], message: `${name} is not floor.` });
  }
  return problems;
}

export const dungeonFile: z.ZodType<DungeonFile> = dungeonFields.transform(checkedFor(problemsIn));
