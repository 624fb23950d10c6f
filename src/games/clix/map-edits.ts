/** The referee's changes that every clix game on a square map has. */
import * as z from "zod";
import { type Grid, Terrain, terrainAt } from "../../boards/square/grid.ts";
import { edgesField, squareField } from "../../boards/square/layout-file.ts";
import {
  NOWHERE,
  parseEdges,
  parseSquare,
  type Square,
  sidesOf,
  whereInWords,
} from "../../boards/square/squares.ts";
import { shortText } from "../../engine/content/schemas.ts";
import { InputError } from "../../engine/errors.ts";
import { counted } from "../../engine/sentence.ts";
import type { Teller } from "../../engine/teller.ts";
import { MOST_TOKENS } from "./dial.ts";
import { addMarker, type Changeable, removeMarkers, setWall } from "./terrain.ts";

const figure = shortText;

export const COMMON_EDITS = [
  /** Also brings a figure on that is off the map. */
  z.strictObject({ type: z.literal("place"), figure, at: squareField }),
  z.strictObject({ type: z.literal("click"), figure, click: z.int().min(1) }),
  z.strictObject({ type: z.literal("tokens"), figure, tokens: z.int().min(0).max(MOST_TOKENS) }),
  z.strictObject({
    type: z.literal("terrain"),
    at: squareField,
    terrain: z.enum(["clear", "hindering", "water", "blocking"]),
  }),
  z.strictObject({ type: z.literal("wall"), edge: edgesField, standing: z.boolean() }),
] as const;

export type CommonEdit = z.output<(typeof COMMON_EDITS)[number]>;

/** What follows "The referee" in the log. */
export function describeCommonEdit(edit: CommonEdit, tell: Teller): string {
  switch (edit.type) {
    case "place":
      return `places ${tell.name(edit.figure)} on ${edit.at}`;
    case "click":
      return `turns ${tell.name(edit.figure)} to click ${edit.click}`;
    case "tokens":
      return `leaves ${tell.name(edit.figure)} with ${counted(edit.tokens, "action token")}`;
    case "terrain":
      return `makes ${edit.at} ${edit.terrain} terrain`;
    case "wall":
      return `${edit.standing ? "builds a" : "removes the"} wall ${whereInWords(edit.edge)}`;
  }
}

export function squareOnMap(grid: Grid, name: string): Square {
  const square = parseSquare(name) ?? NOWHERE;
  if (terrainAt(grid, square) === Terrain.offMap) throw new InputError(`${name} is off the map.`);
  return square;
}

export function editGround(
  table: Changeable,
  grid: Grid,
  edit: Exclude<CommonEdit, { figure: string }>,
): void {
  if (edit.type === "terrain") {
    const square = squareOnMap(grid, edit.at);
    removeMarkers(table, (marker) => marker.square === square);
    addMarker(table, { square, kind: edit.terrain, seat: null });
    return;
  }
  for (const edge of parseEdges(edit.edge) ?? []) {
    const offMap = sidesOf(edge).some((side) => terrainAt(grid, side) === Terrain.offMap);
    if (offMap) throw new InputError(`${edit.edge} must lie between squares of the map.`);
    setWall(table, edge, edit.standing);
  }
}
