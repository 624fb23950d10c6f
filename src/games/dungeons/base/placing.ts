/** Putting things into the dungeon. */
import {
  distance,
  type Edge,
  edgeBetween,
  edgeName,
  type Square,
  squareName,
  whereInWords,
} from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Furniture } from "../files/scenario-file.ts";
import { Ground, isDoorway, STRAIGHT, type Tile, tileAt, withGround } from "../layout/dungeon.ts";
import { eventKind } from "../model/events.ts";
import { enemiesOf } from "../model/figures.ts";
import { keeperOf } from "../model/keepers.ts";
import { boardOf, isVacant, vacanciesBeside } from "../model/map.ts";
import type { Chest, Figure, Table } from "../model/state.ts";
import { type Choice, chooser, sortedBy, squareChoice } from "./choices.ts";

export const FURNITURE_NAMES: Record<Furniture, string> = {
  "wooden-door": "a wooden door",
  "iron-door": "an iron door",
  hindering: "rubble",
  water: "a pool",
  artifact: "an artifact",
};

export const placed = eventKind<{ what: string; place: string }>(
  "placed",
  ({ rule, what, place }, tell) => say`${tell.rule(rule)}: ${what} ${whereInWords(place)}.`,
);

const chooseNeighbour = chooser("beside");

/** The figure must have a vacant square beside it. */
export function* squareBeside(table: Table, figure: Figure, name: string): Procedure<Square> {
  const enemies = enemiesOf(table, figure);
  const safestFirst = sortedBy(
    vacanciesBeside(table, figure.at),
    (square) => -Math.min(99, ...enemies.map(({ at }) => distance(at, square))),
  );
  return yield* chooseNeighbour(keeperOf(table, figure), safestFirst.map(squareChoice), {
    text: `Place ${name}`,
    subject: figure.id,
  });
}

/** Clear squares of a tile that a piece can have without stopping up a way in. */
export function roomOn(table: Table, tile: Tile): Square[] {
  const { ground, besideDoor } = boardOf(table);
  const { openings } = table.state.dungeon;
  return tile.squares.filter(
    (square) =>
      ground[square] === Ground.clear &&
      !besideDoor[square] &&
      !tile.mouths.includes(square) &&
      !openings.includes(square) &&
      isVacant(table, square),
  );
}

/** The ways off a tile that could take a door, and have none. */
function doorwaysOf(table: Table, tile: Tile): Edge[] {
  const board = boardOf(table);
  return tile.mouths.flatMap((mouth) =>
    STRAIGHT.map((step) => mouth + step)
      .filter((next) => tileAt(board, next) !== tile && !board.besideDoor[mouth] && !board.besideDoor[next])
      .map((next) => edgeBetween(mouth, next))
      .filter((edge) => isDoorway(board, edge)),
  );
}

function isDoorKind(kind: Furniture): boolean {
  return kind === "wooden-door" || kind === "iron-door";
}

/** Each value is an edge for a door, and otherwise a square. */
export function placesFor(table: Table, kind: Furniture, tiles: readonly Tile[]): Array<Choice<number>> {
  if (!isDoorKind(kind)) return tiles.flatMap((tile) => roomOn(table, tile)).map(squareChoice);
  return [...new Set(tiles.flatMap((tile) => doorwaysOf(table, tile)))].map((edge) => {
    const name = edgeName(edge);
    return { key: name, label: name, kind: "edge", place: name, value: edge };
  });
}

export function placeArtifact({ state }: Table, at: Square): void {
  state.artifacts.push({ id: `artifact-${++state.serial}`, at, usedBy: [] });
}

export function furnish(table: Table, kind: Furniture, place: number): void {
  const { state } = table;
  const { dungeon } = state;
  if (kind === "artifact") {
    placeArtifact(table, place);
    return;
  }
  state.serial++;
  state.dungeon =
    kind === "hindering" || kind === "water"
      ? withGround(dungeon, [[place, Ground[kind]]])
      : {
          ...dungeon,
          doors: [...dungeon.doors, { edge: place, kind: kind === "iron-door" ? "iron" : "wooden" }],
        };
}

export function tellFurnishing(
  table: Table,
  rule: string,
  seat: Seat | null,
  kind: Furniture,
  place: number,
): void {
  placed.emit(table, rule, seat, {
    what: FURNITURE_NAMES[kind],
    place: isDoorKind(kind) ? edgeName(place) : squareName(place),
  });
}

/** The next chest from the pool, which must have one. */
export function placeChest({ state, content }: Table, at: Square, treasure: number | null = null): Chest {
  const card = must(state.supply.chests.shift(), "chest in the pool");
  const chest: Chest = {
    id: must(content.chests[card], "chest").id,
    card,
    at,
    trap: "hidden",
    tumbler: 0,
    treasure,
  };
  state.chests.push(chest);
  state.serial++;
  return chest;
}
