import { isOpenGround } from "../../../boards/square/grid.ts";
import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { DIRECTIONS, type Square } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { abilitiesOf, cardOf, heldObject, nameOf } from "../model/figures.ts";
import { adjacentFriends, figureAt, gridOf, hasLargeBase, squaresOf } from "../model/map.ts";
import { passengerRoom, refusesCarrying, speedValue } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { squareQuestion } from "./picking.ts";
import { place } from "./placing.ts";
import { mapRule } from "./sections.ts";

export const chooseLanding = squareQuestion<{ figure: Figure; carrier: Figure }>({
  id: "set-down",
  text: (table, { figure, carrier }) => `Set ${nameOf(table, figure)} down next to ${nameOf(table, carrier)}`,
  whyNot: () => ({ "*": "A passenger goes on an empty square adjacent to its carrier." }),
});

/** The friends that could still be picked up. */
export function possiblePassengers(table: Table, carrier: Figure, aboard: readonly Figure[]): Figure[] {
  const friends = adjacentFriends(table, carrier);
  if (friends.length === 0 || heldObject(table, carrier)) return [];
  const { size, printed } = cardOf(table, carrier);
  const room = passengerRoom.of(table, printed.passengers, { figure: carrier });
  if (aboard.length >= Math.max(1, room)) return [];
  return friends.filter((figure) => {
    if (aboard.includes(figure) || heldObject(table, figure) || hasLargeBase(table, figure)) return false;
    const fits =
      cardOf(table, figure).size < size ||
      (room > 0 && cardOf(table, figure).size === size && !flies(table, figure));
    return fits && !refusesCarrying.first(table, { figure });
  });
}

function flies(table: Table, figure: Figure): boolean {
  return abilitiesOf(table, figure).includes("flight");
}

/** The open squares adjacent to a carrier's base at `at`, for which `isFree` holds. */
export function landingsAround(
  table: Table,
  carrier: Figure,
  at: Square,
  isFree: (square: Square) => boolean,
): Square[] {
  const grid = gridOf(table);
  const own = squaresOf(table, carrier, at);
  const around = own.flatMap((from) =>
    DIRECTIONS.map((direction) => from + direction).filter(
      (square) => isOpenGround(grid, square) && isFree(square) && squaresAreAdjacent(grid, from, square),
    ),
  );
  return [...new Set(around)].filter((square) => !own.includes(square));
}

export function* setDown(table: Table, carrier: Figure, passengers: readonly Figure[]): Procedure {
  for (const figure of passengers) {
    const squares = landingsAround(table, carrier, carrier.at, (square) => !figureAt(table, square));
    place(
      table,
      figure,
      yield* chooseLanding.ask(carrier.side, squares, { figure, carrier }),
      "carrying",
      carrier,
    );
    figure.turn.wasCarried = true;
  }
}

export const carrying = mapRule({
  id: "carrying",
  name: "Carrying",
  summary:
    "Before it moves, a figure may pick up one smaller adjacent friend, at -1 speed, and set it down adjacent afterwards. With Passenger:X it takes up to X, at -1 each, and they may be its own size unless they fly. A passenger can be given no costed action for the rest of the turn. Neither may hold or pick up an object.",
  rulings: [
    "A figure on a large base cannot be carried, and a carrier must stop where there is room to set everyone down.",
  ],
  hooks: () => [speedValue.add("always", (_table, { passengers }) => (passengers ? -passengers : undefined))],
});
