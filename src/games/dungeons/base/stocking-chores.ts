/** Putting furniture, chests and tokens in the dungeon. */

import { type Square, squareName } from "../../../boards/square/squares.ts";
import { hashText } from "../../../engine/random.ts";
import type { Seat } from "../../../engine/table.ts";
import { FURNITURE } from "../files/scenario-file.ts";
import { STRAIGHT, type Tile, tileAt } from "../layout/dungeon.ts";
import { boardOf, tileOf } from "../model/map.ts";
import type { Table } from "../model/state.ts";
import { type Choice, sortedBy, squareChoice, wordChoice } from "./choices.ts";
import { doing, type Errand } from "./errand.ts";
import {
  FURNITURE_NAMES,
  furnish,
  placeChest,
  placed,
  placesFor,
  roomOn,
  tellFurnishing,
} from "./placing.ts";
import { placeWanderer } from "./tokens.ts";

/** An order without a pattern, so that a bot that takes the first does not crowd one corner. */
function scattered<T extends { key: string }>({ state }: Table, choices: readonly T[]): T[] {
  return sortedBy(choices, ({ key }) => hashText(key, state.serial + state.plan.length));
}

/** Every tile but the entrance hallways and the chambers that they lead to. */
function innerTiles(table: Table): Tile[] {
  const board = boardOf(table);
  const halls = table.state.dungeon.openings.flatMap((opening) => tileAt(board, opening) ?? []);
  const beyond = halls
    .flatMap(({ mouths }) => mouths)
    .flatMap((mouth) => STRAIGHT.map((step) => tileAt(board, mouth + step)));
  return board.tiles.filter((tile) => !halls.includes(tile) && !beyond.includes(tile));
}

export function placeFurniture(table: Table, seat: Seat): Errand {
  const { furniture } = table.state.supply;
  const kind = FURNITURE.find((each) => furniture[each] > 0);
  if (!kind) return { text: "", choices: [] };
  const inner = innerTiles(table);
  const isInner = ({ key }: Choice<number>): boolean =>
    key
      .split("|")
      .every((name) => inner.some(({ squares }) => squares.some((square) => squareName(square) === name)));
  const places = placesFor(table, kind, inner);
  const legal = kind.endsWith("door") ? places.filter(isInner) : places;
  const choices = doing(scattered(table, legal), (place) => {
    furniture[kind]--;
    furnish(table, kind, place);
    tellFurnishing(table, "stocking", seat, kind, place);
  });
  const giveUp = wordChoice("skip", "There is no room for it", (): void => void furniture[kind]--);
  return { text: `Place ${FURNITURE_NAMES[kind]}`, choices: choices.length > 0 ? choices : [giveUp] };
}

function countOn(table: Table, pieces: ReadonlyArray<{ at: Square }>, tile: Tile): number {
  return pieces.filter(({ at }) => tileOf(table, at) === tile).length;
}

function squaresOn(table: Table, tiles: readonly Tile[]): Array<Choice<Square>> {
  return scattered(table, tiles.flatMap((tile) => roomOn(table, tile)).map(squareChoice));
}

export function placeAChest(table: Table, seat: Seat): Errand {
  const { chests, supply, order } = table.state;
  const isFit = (tile: Tile): boolean =>
    countOn(table, chests, tile) === 0 && (order.length > 1 || tile.kind === "chamber");
  const all = boardOf(table).tiles;
  const inner = innerTiles(table).filter(isFit);
  // A small dungeon may have too few inner tiles, and chests matter more than where they stand.
  const tiles =
    chests.length === 0
      ? all.slice(0, 1)
      : inner.length > 0
        ? inner
        : all.filter((tile) => tile.kind === "chamber" && isFit(tile));
  const choices = doing(supply.chests.length > 0 ? squaresOn(table, tiles) : [], (at) => {
    placeChest(table, at);
    placed.emit(table, "stocking", seat, { what: "a chest", place: squareName(at) });
  });
  return { text: "Place a chest", choices };
}

export const TOKENS_EACH = 3;

export function placeAToken(table: Table, seat: Seat): Errand {
  const { chests, tokens, supply, order, chores } = table.state;
  const isAlone = order.length === 1;
  const isFirst =
    chores.filter((chore) => chore.task === "token" && chore.seat === seat).length === TOKENS_EACH;
  const inner = innerTiles(table);
  const tiles = boardOf(table).tiles.filter((tile) => {
    const hasChest = countOn(table, chests, tile) > 0;
    if (!hasChest && (isAlone || isFirst || !inner.includes(tile))) return false;
    return countOn(table, tokens, tile) < (hasChest && !isAlone ? 2 : 1);
  });
  const choices = doing(supply.tokens > 0 ? squaresOn(table, tiles) : [], (at) => {
    supply.tokens--;
    placeWanderer(table, at);
    placed.emit(table, "stocking", seat, { what: "a token, face down,", place: squareName(at) });
  });
  const pass = { ...wordChoice("skip", "Place none", (): void => {}), kind: "end" };
  return {
    text: "Place a token, unseen",
    choices: isAlone || choices.length === 0 ? choices : [...choices, pass],
  };
}
